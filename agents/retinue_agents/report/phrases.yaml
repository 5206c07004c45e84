# Replies
written: {en: "Written: {title}\n{path}", zh: "已生成：{title}\n{path}"}
which_days: {en: Which days should the report cover?, zh: 报告要包含哪几天？}
language.en: {en: in English, zh: 英文}
language.zh: {en: in Chinese, zh: 中文}
comma: {en: ", ", zh: 、}
left_out: {en: "Left out as personal: {titles}", zh: "按私事略去：{titles}"}
history: {en: Earlier reports, zh: 以往的报告}
history.empty: {en: No reports yet., zh: 还没有报告。}
unknown: {en: "There is no report named {name}.", zh: "没有名为 {name} 的报告。"}
too_long: {en: "{path} is too long: a report holds at most {most:,} characters.", zh: "{path} 太长了：报告最多 {most:,} 个字符。"}
edit: {en: "Edit the report {name}", zh: "编辑报告 {name}"}
edited: {en: "Saved: {path}", zh: "已保存：{path}"}
edited.apart:
  en: "The report was changed elsewhere meanwhile, so your text is saved beside it: {path}"
  zh: "报告已在别处改动，你的内容另存为：{path}"
delete: {en: "Delete: {title}", zh: "删除：{title}"}
deleted: {en: "Deleted: {title}", zh: "已删除：{title}"}
export: {en: "Export as {format}: {title}", zh: "导出为 {format}：{title}"}
exported: {en: "Exported: {path}", zh: "已导出：{path}"}
export.exists: {en: "{path} already exists. Choose another name.", zh: "{path} 已存在，请换一个文件名。"}
export.too_long:
  en: "A PDF takes at most {most:,} characters. Export this report as a web page."
  zh: "PDF 最多 {most:,} 个字符，请把这份报告导出成网页。"
export.failed: {en: "Cannot save to {path}: {cause}", zh: "无法保存到 {path}：{cause}"}
export.no_place:
  en: "Cannot save to {path}. Give a file's full path, in a folder that exists."
  zh: "无法保存到 {path}。请给出文件的完整路径，且文件夹须已存在。"
no_font:
  en: >-
    No font on this computer has Chinese characters. Install WenQuanYi Micro Hei
    (the package fonts-wqy-microhei) or Noto Sans CJK SC, and try again.
  zh: >-
    这台电脑没有中文字体。请安装文泉驿微米黑 WenQuanYi Micro Hei
    （软件包 fonts-wqy-microhei）或 Noto Sans CJK SC 后重试。
templates: {en: Copy the report templates, zh: 复制报告模板}
templates.copied: {en: "The templates to edit are in {path}", zh: "可修改的模板在 {path}"}
templates.broken:
  en: "Your template has a fault, so the built-in one was used. {cause}"
  zh: "你的模板有误，已改用内置模板。{cause}"

# Schedules
every.day: {en: "every day at {at}", zh: "每天 {at}"}
every.week: {en: "every {weekday} at {at}", zh: "每{weekday} {at}"}
every.month: {en: "on day {day} of each month at {at}", zh: "每月{day}日 {at}"}
every.last_day: {en: "on the last day of each month at {at}", zh: "每月最后一天 {at}"}
schedule.set: {en: "Scheduled: {what}. The first comes {first}.", zh: "已定时：{what}，首次在{first}。"}
schedule.stop: {en: "Stop: {what}", zh: "停止：{what}"}
schedule.stopped: {en: "Stopped: {what}", zh: "已停止：{what}"}
schedule.none: {en: No such report is scheduled., zh: 没有这样的定时报告。}
schedule.unsupported:
  en: A report can come every day, on one day of each week, or on one day of each month.
  zh: 定时报告可以是每天、每周某一天，或每月某一天。
notice.report: {en: Scheduled reports, zh: 定时报告}
notice.report_offer: {en: The offer of a weekly report, zh: 每周报告的建议}
ready: {en: "Ready: {title}", zh: "已生成：{title}"}
ready.why: {en: "You scheduled it: {what}", zh: "你设置了定时报告：{what}"}
offer:
  en: Would you like a review of your week every Friday afternoon? Turn it on under Schedule in Reports.
  zh: 要在每周五下午收到一周回顾吗？可在报告窗口的“定时”里开启。
offer.why:
  en: It is Friday afternoon, and no report is scheduled. This is asked only once.
  zh: 现在是周五下午，而你还没有定时报告。只问这一次。

# The summary
summary.prompt:
  en: |-
    {title}
    {facts}

    Sum this up in two or three plain English sentences. Copy numbers exactly, work out no others, and name no dates.
  zh: |-
    {title}
    {facts}

    用两三句平实的中文概括以上内容。数字照抄，不要另行计算，不要写日期。
summary.none: {en: The model wrote nothing that could be checked., zh: 模型没有写出可核实的内容。}
summary.not_now:
  en: A summary needs a base model, and a report that has records, no edits and no summary yet.
  zh: 写摘要需要基础模型，且报告有内容、未经编辑、尚无摘要。
summary.overtaken: {en: The report changed while its summary was being written., zh: 写摘要期间报告已被改动。}
fact.before: {en: "{label} in the period before: {figure}", zh: "上期{label}：{figure}"}
fact.share: {en: "{figure} of spending", zh: "占支出 {figure}"}
fact.unusual: {en: "an unusual expense of {amount}, where {usual} is usual", zh: "异常支出 {amount}，同类通常 {usual}"}
fact.budget: {en: "Monthly budget ({label}): {limit}, {gap}", zh: "月预算（{label}）：{limit}，{gap}"}
fact.notes: {en: "Written: {count}", zh: "写了 {count}"}

# The report
title.review: {en: Review, zh: 回顾}
title.review.day: {en: Daily review, zh: 每日回顾}
title.review.week: {en: Weekly review, zh: 一周回顾}
title.review.month: {en: Monthly review, zh: 月度回顾}
title.review.quarter: {en: Quarterly review, zh: 季度回顾}
title.review.year: {en: Year in review, zh: 年度回顾}
title.spending: {en: Spending report, zh: 支出报告}
title.work: {en: Work report, zh: 工作报告}
title.work.day: {en: Daily work report, zh: 工作日报}
title.work.week: {en: Weekly work report, zh: 工作周报}
title.work.month: {en: Monthly work report, zh: 工作月报}
as_of: {en: "As of {day}.", zh: "截至{day}。"}
empty: {en: Nothing was recorded in this period., zh: 这段时间没有记录。}
missing.ledger: {en: "Money is missing: the ledger could not be read.", zh: 缺少收支部分：未能读取账本。}
missing.calendar: {en: "Time and todos are missing: the calendar could not be read.", zh: 缺少日程和待办部分：未能读取日历。}
missing.notes: {en: "Notes are missing: they could not be read.", zh: 缺少笔记部分：未能读取笔记。}
change.up: {en: "up {percent}", zh: "增加 {percent}"}
change.down: {en: "down {percent}", zh: "减少 {percent}"}
change.none: {en: unchanged, zh: 持平}
more: {en: "and {count} more", zh: "另有 {count} 项"}

money: {en: Money, zh: 收支}
spent: {en: "Spending came to **{amount}**.", zh: "共支出 **{amount}**。"}
spent.compared:
  en: "Spending came to **{amount}**, {change} from {period}."
  zh: "共支出 **{amount}**，与{period}相比{change}。"
spent.most: {en: " The largest category was {label}, at {share}.", zh: "{label}最多，占 {share}。"}
total.expense: {en: Purchases, zh: 消费}
total.refund: {en: Refunds, zh: 退款}
total.spending: {en: Spending, zh: 支出}
total.after_refunds: {en: Spending after refunds, zh: 支出（扣除退款）}
total.income: {en: Income, zh: 收入}
total.net: {en: Income less spending, zh: 结余}
total.transfer: {en: Moved between accounts, zh: 账户间转账}
totals: {en: Totals, zh: 项目}
change: {en: Change, zh: 环比}
category: {en: Category, zh: 类别}
categories: {en: By category, zh: 分类支出}
payee: {en: Payee, zh: 商家}
payees: {en: Top payees, zh: 主要商家}
amount: {en: Spent, zh: 支出}
share: {en: Share, zh: 占比}
count: {en: Entries, zh: 笔数}
budgets: {en: Monthly budgets, zh: 月度预算}
budget: {en: Budget, zh: 预算}
budget.all: {en: All spending, zh: 全部支出}
budget.status: {en: Status, zh: 状态}
budget.left: {en: "{gap} left", zh: "剩余 {gap}"}
budget.over: {en: "{gap} over", zh: "超支 {gap}"}
unusual: {en: Unusual expenses, zh: 异常支出}
unusual.usual: {en: "the category's average is {amount}", zh: "同类平均 {amount}"}
largest: {en: Largest expenses, zh: 最大的几笔}
chart.categories: {en: Spending by category, zh: 分类支出}
chart.spending.day: {en: Spending by day, zh: 每日支出}
chart.spending.month: {en: Spending by month, zh: 每月支出}
chart.spending.year: {en: Spending by year, zh: 每年支出}
chart.hours.day: {en: Hours in events by day, zh: 每日日程时长}
chart.hours.month: {en: Hours in events by month, zh: 每月日程时长}
chart.hours.year: {en: Hours in events by year, zh: 每年日程时长}

events: {en: Meetings and events, zh: 会议与日程}
events.count: {en: "The calendar holds {count}.", zh: "共 {count}。"}
events.hours: {en: "The calendar holds {count}, **{hours}** in all.", zh: "共 {count}，合计 **{hours}**。"}
events.planned: {en: " Those still to come are included.", zh: 尚未开始的也计算在内。}
events.compared: {en: " That is {change} from {period} ({hours}).", zh: "与{period}（{hours}）相比{change}。"}
truncated: {en: "There are more events than can be counted, so these figures fall short.", zh: 日程太多，以上数字未能全部计入。}
hours: {en: "{hours} h", zh: "{hours} 小时"}
count.events: {en: "{count:,} events", zh: "{count:,} 项日程"}
count.events.one: {en: 1 event, zh: 1 项日程}
count.todos: {en: "{count:,} todos", zh: "{count:,} 项"}
count.todos.one: {en: 1 todo, zh: 1 项}
count.times: {en: "{count:,} times", zh: "{count:,} 次"}
count.notes: {en: "{count:,} notes", zh: "{count:,} 篇笔记"}
count.notes.one: {en: 1 note, zh: 1 篇笔记}
todos: {en: Todos, zh: 待办}
done: {en: Done, zh: 已完成}
open: {en: In progress, zh: 进行中}
overdue: {en: Overdue, zh: 已逾期}
due: {en: "due {day}", zh: "{day} 截止"}
was_due: {en: "was due {day}", zh: "原定{day}"}
notes: {en: Notes, zh: 笔记}
notes.count: {en: "{count} written or changed.", zh: "新写或修改了 {count}。"}
ahead: {en: Coming up, zh: 接下来}
ahead.day: {en: Next day, zh: 次日安排}
ahead.week: {en: Next week, zh: 下周安排}
