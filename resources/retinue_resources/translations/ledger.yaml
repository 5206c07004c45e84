ledger.empty: {en: "Nothing recorded here. Drop a bill on this window, or try:", zh: 这里还没有记录。把账单文件拖进来，或者试试：}
ledger.try: {en: lunch 12.50, zh: 午饭花了 35 块}
ledger.placeholder: {en: "Record, correct or ask about money", zh: 记账、改账或查账}
ledger.table: {en: Transactions, zh: 账目}
ledger.earlier: {en: Earlier, zh: 往前}
ledger.later: {en: Later, zh: 往后}
ledger.date: {en: Date, zh: 日期}
ledger.note: {en: Note, zh: 备注}
ledger.category: {en: Category, zh: 分类}
ledger.kind: {en: Type, zh: 类型}
ledger.amount: {en: Amount, zh: 金额}
ledger.currency: {en: Currency, zh: 币种}
ledger.payee: {en: Payee, zh: 商家}
ledger.account: {en: Account, zh: 账户}
ledger.to_account: {en: To account, zh: 转入账户}
ledger.tags: {en: Tags, zh: 标签}
ledger.count: {en: "{count:,} transactions", zh: "共 {count:,} 笔"}
ledger.count.one: {en: 1 transaction, zh: 共 1 笔}
ledger.chosen: {en: "{count:,} selected", zh: "已选 {count:,} 笔"}
ledger.change: {en: Change, zh: 修改}
ledger.claim.owed: {en: To be reimbursed, zh: 待报销}
ledger.claim.settled: {en: Reimbursed, zh: 已报销}
ledger.claim.none: {en: Not to be reimbursed, zh: 不报销}
ledger.link: {en: Link the refund to this purchase, zh: 把退款关联到这笔支出}

ledger.back: {en: Back to this month, zh: 回到本月}
ledger.without: {en: "without {what}", zh: "不含{what}"}
ledger.search: {en: "Search payees, notes and tags", zh: 搜索商家、备注和标签}
ledger.span: {en: Period, zh: 时间范围}
ledger.span.month: {en: Month, zh: 按月}
ledger.span.year: {en: Year, zh: 按年}
ledger.span.all: {en: All time, zh: 全部}
ledger.all_kinds: {en: All types, zh: 全部类型}
ledger.all_categories: {en: All categories, zh: 全部分类}
ledger.order: {en: Order, zh: 排序}
ledger.order.newest: {en: Newest first, zh: 最新在前}
ledger.order.oldest: {en: Oldest first, zh: 最早在前}
ledger.order.largest: {en: Largest first, zh: 金额从大到小}

ledger.page.table: {en: Transactions, zh: 明细}
ledger.page.charts: {en: Charts, zh: 图表}
ledger.page.accounts: {en: Accounts and rules, zh: 账户与规则}
ledger.budget: {en: "{name} budget", zh: "{name}预算"}
ledger.left: {en: "{amount} left", zh: "还剩 {amount}"}
ledger.over: {en: "{amount} over", zh: "超支 {amount}"}
ledger.per_day: {en: "{amount} a day", zh: "每天可用 {amount}"}
ledger.chart.categories: {en: "By category, after refunds", zh: 分类支出（已扣退款）}
ledger.chart.day: {en: By day, zh: 每日支出}
ledger.chart.month: {en: By month, zh: 每月支出}
ledger.no_spending: {en: No spending in this period., zh: 这段时间没有支出。}
ledger.group.accounts: {en: Accounts, zh: 账户}
ledger.group.accounts.none: {en: "Try: set my checking balance to 2000", zh: 试试：把招行余额设为5000}
ledger.group.budgets: {en: Monthly budgets, zh: 每月预算}
ledger.group.budgets.none: {en: "Try: set my food budget to 400", zh: 试试：餐饮预算1500}
ledger.group.repeats: {en: Repeating, zh: 定期记账}
ledger.group.repeats.none: {en: "Try: rent 1500 every month on the 1st", zh: 试试：每月1号房租3000}
ledger.group.rates: {en: Exchange rates, zh: 汇率}
ledger.group.rates.none: {en: "Try: set the euro rate to 1.08", zh: 试试：日元汇率设为0.048}
ledger.group.lessons: {en: Learned categories, zh: 学到的分类}
ledger.group.lessons.none: {en: "Correct a category, and it is remembered here.", zh: 更正分类后会记在这里。}
ledger.unstated: {en: "{name} (no balance given: the sum of its records)", zh: "{name}（未设余额，仅为记录合计）"}
ledger.next: {en: "next on {day}", zh: "下次 {day}"}

ledger.files: {en: File, zh: 文件}
ledger.import: {en: Import a bill…, zh: 导入账单…}
ledger.export: {en: Export everything…, zh: 导出全部…}
ledger.export_shown: {en: Export what is shown…, zh: 导出当前显示的…}
ledger.bills: {en: Bills, zh: 账单}
ledger.import.title: {en: "Import {name}", zh: "导入 {name}"}
ledger.import.reading: {en: Reading…, zh: 正在读取…}
ledger.import.counts:
  en: "{added:,} to add, {duplicates:,} already known, {skipped:,} skipped"
  zh: "将新增 {added:,} 笔，重复 {duplicates:,} 笔，跳过 {skipped:,} 笔"
ledger.import.newest: {en: "the newest {count} are shown", zh: "仅显示最新的 {count} 笔"}
ledger.import.matches:
  en: These may be in the ledger already. Tick each that is the same.
  zh: 这些可能已经记过。是同一笔的请勾选。
ledger.import.skipped: {en: Skipped, zh: 跳过的行}
ledger.import.line: {en: "Line {line}: {reason} · {text}", zh: "第 {line} 行：{reason} · {text}"}
ledger.import.account: {en: Account (optional), zh: 账户（可不填）}
ledger.import.again: {en: Read it another way…, zh: 换一种读法…}
ledger.import.save: {en: Import, zh: 导入}
ledger.import.cancel: {en: Cancel, zh: 取消}
