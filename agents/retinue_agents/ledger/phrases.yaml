category.food: {en: Food, zh: 餐饮}
category.groceries: {en: Groceries, zh: 食杂}
category.transport: {en: Transport, zh: 交通}
category.shopping: {en: Shopping, zh: 购物}
category.housing: {en: Housing, zh: 住房}
category.utilities: {en: Utilities, zh: 水电通讯}
category.health: {en: Health, zh: 医疗健康}
category.entertainment: {en: Entertainment, zh: 娱乐}
category.education: {en: Education, zh: 教育}
category.travel: {en: Travel, zh: 旅行}
category.gifts: {en: Gifts, zh: 人情}
category.salary: {en: Salary, zh: 工资}
category.bonus: {en: Bonus, zh: 奖金}
category.reimbursement: {en: Reimbursement, zh: 报销}
category.other: {en: Other, zh: 其他}

kind.expense: {en: Expense, zh: 支出}
kind.income: {en: Income, zh: 收入}
kind.refund: {en: Refund, zh: 退款}
kind.transfer: {en: Transfer, zh: 转账}
kind_and_category: {en: "{kind} ({category})", zh: "{kind}（{category}）"}

entry: {en: "{what} {amount}, {day}", zh: "{what} {amount}，{day}"}
more: {en: "and {count} more", zh: "另有 {count} 笔"}
assumed.currency: {en: " (currency assumed)", zh: （默认币种）}
assumed.date: {en: " (date assumed)", zh: （默认日期）}
assumed.currency_date: {en: " (date and currency assumed)", zh: （默认日期、币种）}

recorded: {en: "Recorded: {entry}", zh: "已记录：{entry}"}
change: {en: "Change {count} transactions to:\n{entries}", zh: "把 {count} 笔改为：\n{entries}"}
change.one: {en: "Change to: {entries}", zh: "改为：{entries}"}
changed: {en: "Changed {count} transactions:\n{entries}", zh: "已修改 {count} 笔：\n{entries}"}
changed.one: {en: "Changed: {entries}", zh: "已修改：{entries}"}
delete: {en: "Delete {count} transactions:\n{entries}", zh: "删除 {count} 笔：\n{entries}"}
delete.one: {en: "Delete: {entries}", zh: "删除：{entries}"}
deleted: {en: "Deleted {count} transactions:\n{entries}", zh: "已删除 {count} 笔：\n{entries}"}
deleted.one: {en: "Deleted: {entries}", zh: "已删除：{entries}"}

set: {en: "Set: {what}", zh: "已设置：{what}"}
claim.owed: {en: to be reimbursed, zh: 待报销}
claim.settled: {en: reimbursed, zh: 已报销}
refund.of: {en: "It refunds: {entry}", zh: "对应的支出：{entry}"}
refund.no_purchase:
  en: Only a refund can be linked, and only to an expense in the same currency.
  zh: 只有退款可以关联，且须关联到同币种的一笔支出。
refund.too_large: {en: A purchase's refunds cannot come to more than it cost., zh: 退款合计不能超过原支出。}
only.transfer: {en: Only a transfer goes to a second account., zh: 只有转账才有转入账户。}
only.expense: {en: Only an expense can be reimbursed., zh: 只有支出可以报销。}
rate: {en: "1 {currency} = {rate} {home}", zh: "1 {currency} = {rate} {home}"}
rate.none: {en: "no rate for {currency}", zh: "{currency} 不再折算"}
rate.home: {en: That is your home currency., zh: 这是你的本币，无需汇率。}

not_found: {en: No such transaction is in the ledger., zh: 账本里没有找到这笔记录。}
amount.not_positive: {en: An amount must be more than zero., zh: 金额必须大于零。}
amount.too_large: {en: That amount is too large to record., zh: 金额太大，无法记录。}
amount.too_fine:
  en: "An amount in {currency} has at most {decimals} decimal places."
  zh: "{currency} 的金额最多有 {decimals} 位小数。"

answer: {en: "{scope}: {answer}", zh: "{scope}：{answer}"}
and: {en: " and ", zh: 、}
semicolon: {en: "; ", zh: ；}
nothing: {en: nothing recorded, zh: 没有记录}
count: {en: "{count} transactions", zh: "{count} 笔"}
count.one: {en: 1 transaction, zh: 1 笔}
total.expense: {en: "spent {amount} in {count}", zh: "支出 {amount}，共 {count}"}
total.income: {en: "received {amount} in {count}", zh: "收入 {amount}，共 {count}"}
total.refund: {en: "refunded {amount} in {count}", zh: "退款 {amount}，共 {count}"}
total.transfer: {en: "transferred {amount} in {count}", zh: "转账 {amount}，共 {count}"}
after_refunds: {en: " ({amount} after refunds)", zh: "（扣除退款后 {amount}）"}
latest: {en: "Most recent: {entry}", zh: "最近一笔：{entry}"}
largest: {en: "Largest: {entry}", zh: "最大一笔：{entry}"}
average: {en: "On average {amount} a day", zh: "平均每天 {amount}"}
average.monthly: {en: "On average {amount} a month", zh: "平均每月 {amount}"}
without: {en: "without {what}", zh: "不含{what}"}
net: {en: "Income less spending: {amount}", zh: "结余 {amount}"}
at_your_rates: {en: " ({amount} at your rates)", zh: "（按你的汇率合 {amount}）"}
compared.more: {en: "{amount} more than {period}", zh: "比 {period} 多 {amount}"}
compared.less: {en: "{amount} less than {period}", zh: "比 {period} 少 {amount}"}
compared.same: {en: "The same as {period}", zh: "与 {period} 持平"}
summary: {en: "spent {spent} after refunds; received {income}", zh: "净支出 {spent}；收入 {income}"}

budget.overall: {en: Overall, zh: 总}
budget.new: {en: "{label} budget {amount} a month", zh: "{label}预算每月 {amount}"}
budget.remove: {en: "Remove the {label} budget", zh: "删除{label}预算"}
budget.removed: {en: "Removed the {label} budget", zh: "已删除{label}预算"}
budget.not_found: {en: "There is no {label} budget.", zh: "没有{label}预算。"}
budget.past_80: {en: "80% used: {budget}", zh: "已用到 80%：{budget}"}
budget.past_100: {en: "Over budget: {budget}", zh: "已超出预算：{budget}"}
budget.per_day: {en: " ({amount} a day)", zh: "（每天可用 {amount}）"}
budget.too_fast: {en: ". At this pace the month ends at {amount}", zh: "。照此速度，月底将花到 {amount}"}
budget.left:
  en: "{label} budget {amount} a month, {spent} spent, {gap} left"
  zh: "{label}预算每月 {amount}，已用 {spent}，还剩 {gap}"
budget.over:
  en: "{label} budget {amount} a month, {spent} spent, {gap} over"
  zh: "{label}预算每月 {amount}，已用 {spent}，超支 {gap}"
budget.none:
  en: no such budget yet. Say "set a food budget of 400", for example.
  zh: 还没有这项预算。可以说“餐饮预算设为 1500”。

ask.amount: {en: "How much was it?", zh: 多少钱？}
ask.which_amount: {en: "Which amount should I record?", zh: 记哪个金额？}
ask.share: {en: "How much was your share?", zh: 你自己出了多少？}
ask.currency: {en: "In which currency?", zh: 是哪种货币？}
ask.no_such_day: {en: "I cannot read “{words}” as a day. Which day do you mean?", zh: "“{words}”不是有效的日期。是哪一天？"}
ask.future_day: {en: "That day is still to come. Which day was it?", zh: 那一天还没到。是哪一天？}
ask.repeats: {en: "I record one payment at a time. Which day was it?", zh: 一次只能记一笔。是哪一天？}
ask.subject: {en: "What was it for?", zh: 这笔钱是做什么的？}
ask.kind: {en: "Where did the money go?", zh: 转给谁？}
moved.transfer: {en: to my own account, zh: 转到自己的账户}
moved.expense: {en: to someone else, zh: 转给别人}
currency.JPY: {en: Japanese yen (JPY), zh: 日元 JPY}
currency.CNY: {en: "Chinese yuan (CNY, RMB)", zh: 人民币 CNY}
ask.one_day: {en: "Which day was it?", zh: 是哪一天？}
ask.which: {en: "Which one?", zh: 哪一笔？}
ask.new_value: {en: "What should it be?", zh: 要改成什么？}
ask.budget: {en: "How much a month?", zh: 每月多少钱？}
ask.monthly: {en: "Budgets are monthly. How much a month?", zh: 预算按月计算。每月多少钱？}

import: {en: "Import {name}", zh: "导入 {name}"}
imported:
  en: "Added {added}, already known {duplicates}, skipped {skipped}."
  zh: "新增 {added} 笔，重复 {duplicates} 笔，跳过 {skipped} 笔。"
imported.preview: {en: "Nothing is saved yet. {outcome}", zh: "尚未保存。{outcome}"}
imported.skipped: {en: "Lines {lines}: {reason}", zh: "第 {lines} 行：{reason}"}
imported.skipped.one: {en: "Line {lines}: {reason}", zh: "第 {lines} 行：{reason}"}
imported.as_before: {en: Read as you answered for an earlier file of this layout., zh: 已按你上次对这种格式的回答读取。}
imported.matches:
  en: "{count} rows may be in the ledger already. Say “merge the duplicates” to keep one of each:"
  zh: "有 {count} 笔可能已经记过。说“合并重复的”即可各留一笔："
imported.matches.one:
  en: "One row may be in the ledger already. Say “merge the duplicates” to keep one:"
  zh: 有 1 笔可能已经记过。说“合并重复的”即可只留一笔：
merge: {en: "Merge {count} imported with earlier transactions", zh: "把 {count} 笔导入记录与已有记录合并"}
merged: {en: "Merged {count} imported with earlier transactions.", zh: "已合并 {count} 笔。"}
merge.no_pair:
  en: An imported row merges only with one of its kind and amount that was typed, or is the wallet's or the card's side of it.
  zh: 导入记录只能与类型、金额都相同的手动记录合并，或在钱包账单与银行卡账单之间合并。
skipped.closed: {en: "closed, cancelled or failed", zh: 交易已关闭、取消或失败}
skipped.closed_refund: {en: the refund of a closed order, zh: 已关闭订单的退款}
skipped.pending: {en: not booked yet, zh: 尚未入账}
skipped.investment: {en: a trade in securities, zh: 证券交易}
skipped.balance: {en: "a balance or a total, not a transaction", zh: 是余额或合计，不是交易}
skipped.no_date: {en: no date, zh: 没有日期}
skipped.no_amount: {en: no amount, zh: 没有金额}
skipped.no_direction: {en: it does not say whether money came in or went out, zh: 看不出是收入还是支出}
skipped.currency: {en: an unknown currency, zh: 无法识别的币种}
skipped.too_large: {en: the amount is too large, zh: 金额太大}
skipped.too_fine: {en: more decimals than the currency has, zh: 小数位多于该币种的精度}
bill.unchanged: {en: " Nothing was imported.", zh: 未导入任何记录。}
bill.no_rows:
  en: "The file holds no rows with a date and an amount. I read CSV, xlsx, xls, OFX, QFX and QIF."
  zh: 文件里没有带日期和金额的行。支持 CSV、xlsx、xls、OFX、QFX 和 QIF。
bill.no_amounts: {en: The column of amounts holds no numbers., zh: 金额列里没有数字。}
bill.no_signs:
  en: The file mixes spending and income, with no signs or column to tell them apart.
  zh: 文件里既有支出也有收入，却没有正负号或收支列可以区分。
bill.cut_short: {en: The file ends in the middle of a transaction. Download it again., zh: 文件不完整，请重新下载。}
bill.too_many_cells:
  en: "Line {line} has more cells than there are columns: a separator in it lacks quotation marks."
  zh: "第 {line} 行的单元格多于列数：其中的分隔符没有加引号。"
bill.bad_date:
  en: "Line {line}: “{cell}” is not a day, month and year that fit the file's other dates."
  zh: "第 {line} 行：“{cell}”不是完整有效的日期。"
bill.bad_amount: {en: "Line {line}: “{cell}” is not an amount.", zh: "第 {line} 行：“{cell}”不是金额。"}
bill.bad_cell: {en: "Line {line}: “{cell}” is not a value of its column.", zh: "第 {line} 行：“{cell}”不是该列的有效值。"}
bill.no_such_column: {en: "The file has {count} columns.", zh: "文件只有 {count} 列。"}
bill.column.amount: {en: "column {column} ({example}) is the amount", zh: "第 {column} 列（{example}）是金额"}
bill.column.debit: {en: "column {column} ({example}) is money out", zh: "第 {column} 列（{example}）是支出"}
bill.column.credit: {en: "column {column} ({example}) is money in", zh: "第 {column} 列（{example}）是收入"}
bill.money_out: {en: money out, zh: 支出}
bill.money_in: {en: money in, zh: 收入}
bill.credit.transfer: {en: a repayment of my card, zh: 信用卡还款}
bill.credit.refund: {en: a refund, zh: 退款}
bill.credit.income: {en: income, zh: 收入}
ask.bill.credits: {en: "What is “{example}”?", zh: "“{example}”是什么？"}
ask.bill.date_order: {en: "Which day is {example} in this file?", zh: "文件里的 {example} 是哪一天？"}
ask.bill.decimal_mark: {en: "How much is {example} in this file?", zh: "文件里的 {example} 是多少？"}
ask.bill.spending: {en: "Is “{example}” money out or money in?", zh: "“{example}”是支出还是收入？"}
ask.bill.columns: {en: "The file has no headings that I know. Which is right?", zh: 文件没有可识别的表头。哪种读法对？}
ask.bill.currency: {en: "Which currency is {sign} in this file?", zh: "文件里的 {sign} 是哪种货币？"}
export: {en: "Export {scope} to {path}", zh: "把 {scope} 导出到 {path}"}
exported: {en: "Exported {count} to {path}", zh: "已导出 {count}到 {path}"}
export.exists: {en: "{path} exists already. Choose another name.", zh: "{path} 已存在，请换个文件名。"}
export.failed: {en: "{path} cannot be written: {cause}.", zh: "无法写入 {path}：{cause}。"}
import.which:
  en: Drop the file on the ledger's window, or give its path, as in “import ~/Downloads/bill.csv”.
  zh: 请把文件拖到记账窗口，或给出路径，例如“导入 ~/Downloads/账单.csv”。

account: {en: "{name}: {amount}", zh: "{name}：{amount}"}
account.unstated: {en: "{name}: {amount} in its records; no balance given", zh: "{name}：记录合计 {amount}，未设余额"}
account.balance: {en: "{name} holds {amount}", zh: "{name} 余额 {amount}"}
account.no_balance: {en: "no balance for {name}", zh: "{name} 不再记余额"}
accounts: {en: Account balances, zh: 账户余额}
accounts.total: {en: "Together: {amount}", zh: "合计 {amount}"}
accounts.none:
  en: No accounts yet. Say "set my checking balance to 2000", for example.
  zh: 还没有账户。可以说“把招行余额设为 5000”。
claims.settled: {en: "It settles:\n{entries}", zh: "已销账：\n{entries}"}

repeat: {en: "{every}; next is {entry}", zh: "{every}，下一笔：{entry}"}
repeat.exists: {en: That already repeats., zh: 这笔定期记账已经存在。}
repeat.none_due: {en: Nothing is due., zh: 没有到期的定期记账。}
repeat.not_found: {en: No such transaction repeats., zh: 没有找到这笔定期记账。}
repeat.too_many: {en: "That would post more than {most} transactions at once.", zh: "这会一次记入超过 {most} 笔。"}
repeat.change: {en: "Change to: {repeat}", zh: "改为：{repeat}"}
repeat.stop: {en: "Stop posting: {repeat}", zh: "停止定期记账：{repeat}"}
repeat.stopped: {en: "Stopped: {repeat}", zh: "已停止：{repeat}"}
repeats: {en: Repeating transactions, zh: 定期记账}
repeats.none:
  en: Nothing repeats yet. Say "rent 1500 every month on the 1st", for example.
  zh: 还没有定期记账。可以说“每月1号房租3000”。

learned: {en: What corrections have taught, zh: 从更正中学到的分类}
learned.none: {en: "Nothing yet. Correct a category, and I remember it.", zh: 还没有。更正分类后我会记住。}
learned.not_found: {en: "Nothing was learned about “{words}”.", zh: "没有学过“{words}”的分类。"}
learned.forget: {en: "Forget the category of “{words}”", zh: "忘掉“{words}”的分类"}
learned.forgotten: {en: "Forgot the category of “{words}”.", zh: "已忘掉“{words}”的分类。"}

notice.budget: {en: Budgets running out, zh: 预算将尽}
notice.bill: {en: Bills coming due, zh: 账单将到期}
bill_due: {en: "Coming up: {entry}", zh: "即将扣款：{entry}"}
why.budget: {en: "This month's spending has passed {percent}% of the budget.", zh: "本月支出已达到预算的 {percent}%。"}
why.bill: {en: "A repeating payment is due within {days} days.", zh: "一笔定期支出将在 {days} 天内到期。"}
