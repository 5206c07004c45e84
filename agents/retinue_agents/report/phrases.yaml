title.review: {en: "Review · {period}", zh: "回顾 · {period}"}
title.spending: {en: "Spending report · {period}", zh: "支出报告 · {period}"}
title.work: {en: "Work report · {period}", zh: "工作报告 · {period}"}
dates: {en: "{first} to {last}", zh: "{first} 至 {last}"}
written: {en: "Written: {title}\n{path}", zh: "已生成：{title}\n{path}"}
which_days: {en: Which days should the report cover?, zh: 报告要包含哪几天？}
history: {en: Earlier reports, zh: 以往的报告}
history.empty: {en: No reports yet., zh: 还没有报告。}

money: {en: Money, zh: 收支}
money.empty: {en: No transactions in this period., zh: 这段时间没有账目。}
total.expense: {en: "Spent: {amount}", zh: "支出：{amount}"}
total.income: {en: "Income: {amount}", zh: "收入：{amount}"}
total.refund: {en: "Refunded: {amount}", zh: "退款：{amount}"}
total.transfer: {en: "Moved between accounts: {amount}", zh: "转账：{amount}"}
category: {en: Category, zh: 类别}
amount: {en: Spent, zh: 支出}
share: {en: Share, zh: 占比}
count: {en: Entries, zh: 笔数}
events: {en: Events, zh: 日程}
events.empty: {en: No events in this period., zh: 这段时间没有日程。}
todos: {en: Todos, zh: 待办}
truncated: {en: There are more entries than can be listed here., zh: 条目太多，未能全部列出。}
