comma: {en: ", ", zh: 、}

run.start: {en: "Plan a task: {goal}", zh: "规划任务：{goal}"}
run.resume: {en: "Run the task: {goal}", zh: "执行任务：{goal}"}
run.replay: {en: "Replay: {goal}", zh: "重放：{goal}"}
run.cancel: {en: "Stop the task: {goal}", zh: "停止任务：{goal}"}
run.plan: {en: "The plan:", zh: 计划如下：}
run.new_plan: {en: "{cause}\nA new plan:", zh: "{cause}\n新的计划："}
run.reads: {en: "It may read {path}", zh: "可读取 {path}"}
run.running: {en: The task is running., zh: 任务正在执行。}
run.asking: {en: The task has a question., zh: 任务有一个问题。}
run.confirming: {en: The task wants to make a change., zh: 任务要做一项修改。}
run.interrupted: {en: "The task was interrupted, and can be resumed. {cause}", zh: "任务中断了，可以继续。{cause}"}
run.cancelled: {en: "Stopped. Say “resume the task” to go on.", zh: 已停止。说“继续任务”可以接着做。}
run.failed: {en: "The task failed. {cause}", zh: "任务失败。{cause}"}
run.deleted: {en: The task's record is deleted., zh: 任务记录已删除。}
run.doubted: {en: "The reviewer did not pass this: {cause}", zh: "结果未通过检查：{cause}"}
run.rejected: {en: The answer does not meet the goal., zh: 回答没有达到目标。}
run.nothing_saved: {en: Your records and files were not changed., zh: 你的记录和文件没有改动。}
run.kept: {en: "The task's files are in {path}", zh: "任务的文件在 {path}"}
run.no_model:
  en: "This needs a base model, and none is installed. Without one I can analyse a table (“analyse ~/orders.csv”) and plan a trip (“plan 3 days in Porto for 500 euros”)."
  zh: 这需要基础模型，但还没有安装。没有模型时，我可以分析表格（“分析 ~/订单.csv”）和规划旅行（“规划苏州两日游，预算800”）。
run.no_plan: {en: "The model made no usable plan: {cause}", zh: "模型没能给出可用的计划：{cause}"}
run.no_answer: {en: "The model gave no usable answer: {cause}", zh: "模型没能给出可用的回答：{cause}"}
run.too_long: {en: "It was stopped after {count} calls of the model.", zh: "已调用模型 {count} 次，任务被终止。"}
run.unknown: {en: "There is no task {run}.", zh: "没有编号为 {run} 的任务。"}
run.damaged: {en: "The record in {path} cannot be read.", zh: "{path} 里的记录无法读取。"}
run.busy: {en: This task is running already., zh: 这个任务正在执行。}
run.over: {en: This task is over., zh: 这个任务已经结束。}
run.nothing_waits: {en: That change is no longer waiting for a yes., zh: 这项修改已经不在等待确认了。}
runs: {en: Past tasks, zh: 以往的任务}
runs.none: {en: No tasks yet., zh: 还没有任务。}
runs.none_open: {en: No task is unfinished., zh: 没有未完成的任务。}
replay.same: {en: "Replayed with no model: every step gave what it gave before.", zh: 已重放（未使用模型）：每一步的结果都和上次相同。}
replay.changed: {en: "Replayed with no model. These steps now give something else: {steps}", zh: "已重放（未使用模型）。这些步骤的结果变了：{steps}"}
replay.unfinished: {en: Only a finished task can be replayed., zh: 只有已完成的任务才能重放。}

is.planned: {en: Planned, zh: 已规划}
is.waiting: {en: Waiting, zh: 等待中}
is.running: {en: Running, zh: 执行中}
is.asking: {en: Needs an answer, zh: 等你回答}
is.confirming: {en: Needs a yes, zh: 等你确认}
is.interrupted: {en: Interrupted, zh: 已中断}
is.cancelled: {en: Stopped, zh: 已停止}
is.done: {en: Done, zh: 已完成}
is.failed: {en: Failed, zh: 失败}
is.skipped: {en: Skipped, zh: 已跳过}

step.no_model: {en: It needs a base model., zh: 需要基础模型。}
step.no_tool: {en: "The tool {tool} is not available.", zh: "工具 {tool} 不可用。"}
step.not_understood: {en: "{tool} could not read that as one request.", zh: "{tool} 没能把这句话理解为一个请求。"}
step.endless: {en: "It was not done after {count} rounds.", zh: "{count} 轮之后仍未完成。"}
step.repeated: {en: The same call was made again., zh: 重复了同一个调用。}
step.declined: {en: The user declined this step., zh: 用户跳过了这一步。}
step.failed: {en: "The step “{title}” failed: {cause}", zh: "“{title}”这一步失败了：{cause}"}

file.outside: {en: "{path} is outside the workspace and the granted folders.", zh: "{path} 不在工作区或已授权的文件夹内。"}
file.missing: {en: "There is no file {path}.", zh: "找不到文件 {path}。"}
file.unwritable: {en: "{path} may not be written.", zh: "不能写入 {path}。"}
file.none: {en: There are no files., zh: 没有文件。}
file.more: {en: …and more, zh: ……还有更多}
file.part: {en: "Part {part} of {parts}", zh: "第 {part} 部分，共 {parts} 部分"}
file.partly_read: {en: "Only part of {path} was read: it is longer than the model takes in.", zh: "{path} 太长，模型只读了其中一部分。"}
file.workbook: {en: "{path} is a workbook. Use analyze_table or python.", zh: "{path} 是工作簿，请用 analyze_table 或 python。"}
file.not_once: {en: "The passage occurs {times} times, and must occur once.", zh: "这段文字出现了 {times} 次，必须恰好出现一次。"}
file.not_editable: {en: "{path} is not a UTF-8 text of at most 5 MB.", zh: "{path} 不是 5 MB 以内的 UTF-8 文本。"}
file.change: {en: "Write {path} (lines removed: {removed}, added: {added})", zh: "写入 {path}（删除 {removed} 行，新增 {added} 行）"}
file.changed: {en: "{path} has changed since, so it was left alone.", zh: "{path} 在此之后被改动过，所以没有写入。"}
file.written: {en: "Written: {path}", zh: "已写入：{path}"}
code.silent: {en: It ran and printed nothing., zh: 已运行，没有输出。}
limit.time: {en: "The code was stopped: it ran for more than {seconds:g} seconds.", zh: "代码已被终止：运行超过了 {seconds:g} 秒。"}
limit.memory: {en: "The code was stopped: it needed too much memory (the limit is {megabytes} MB).", zh: "代码已被终止：占用内存过多（上限 {megabytes} MB）。"}
limit.output: {en: "The code was stopped: it printed too much.", zh: 代码已被终止：输出过多。}
web.not_public: {en: "{url} is not a public web address.", zh: "{url} 不是公开的网址。"}
web.made_up: {en: "{url} is not in the goal, the plan or a page that was found.", zh: "{url} 没有出现在目标、计划或已找到的网页里。"}
web.failed: {en: "{url} could not be fetched: {cause}", zh: "无法获取 {url}：{cause}"}
web.too_much: {en: it is too large or too slow, zh: 内容太大或响应太慢}
web.not_searxng: {en: "{url} gave no results as JSON. Allow that format in SearXNG's settings.", zh: "{url} 没有返回 JSON 结果。请在 SearXNG 的设置里启用该格式。"}
web.nothing: {en: Nothing was found., zh: 没有找到结果。}

stage.remarks: {en: Remarks, zh: 点评}
stage.report: {en: Report, zh: 报告}
stage.planner: {en: Frame of the days, zh: 每日框架}
stage.destination: {en: Sights, zh: 景点}
stage.food: {en: Food, zh: 美食}
stage.budget: {en: Budget, zh: 预算}
stage.reviewer: {en: Review, zh: 检查}
stage.final: {en: Final plan, zh: 最终行程}

table.title: {en: "Analysis of {name}", zh: "分析 {name}"}
table.which: {en: "Which file or folder? Give its full path.", zh: 要分析哪个文件或文件夹？请给出完整路径。}
table.not_found: {en: "I cannot find that file. What is its full path?", zh: 找不到这个文件。它的完整路径是什么？}
table.none: {en: "There is no CSV file or workbook in {path}.", zh: "{path} 里没有 CSV 文件或工作簿。"}
table.too_many: {en: "{path} holds more than {most} tables.", zh: "{path} 里的表格超过了 {most} 个。"}
table.too_many_tables: {en: "{file} holds more than {most:,} tables. Split it first.", zh: "{file} 超过了 {most:,} 个表格，请先拆分。"}
table.too_many_columns: {en: "{file} holds more than {most:,} columns. Split it first.", zh: "{file} 超过了 {most:,} 列，请先拆分。"}
table.too_many_cells: {en: "{file} holds more than {most:,} cells. Split it first.", zh: "{file} 超过了 {most:,} 个单元格，请先拆分。"}
table.no_rows: {en: "{file} has no rows.", zh: "{file} 没有数据行。"}
table.written: {en: "The report: {path}", zh: "报告：{path}"}
table.size: {en: "Rows: {rows} · Columns: {columns}", zh: "{rows} 行 · {columns} 列"}
table.headline: {en: "{name}: total {total}, mean {mean}, outliers {n}", zh: "{name}：合计 {total}，平均 {mean}，异常值 {n} 个"}
table.remarks: {en: "*The model's remarks:* {remarks}", zh: "*模型点评*：{remarks}"}
table.totals: {en: Totals, zh: 汇总}
table.trend: {en: Trend, zh: 趋势}
table.breakdown: {en: Breakdown, zh: 分类}
table.outliers: {en: Outliers, zh: 异常值}
table.cleaned: {en: What was cleaned, zh: 数据清理}
table.by_month: {en: "month of {column}", zh: "{column}的月份"}
table.blank: {en: (blank), zh: （空）}
table.no_numbers: {en: No column holds numbers., zh: 没有数值列。}
table.no_dates: {en: "No column holds dates, so there is no monthly trend.", zh: 没有日期列，因此没有月度趋势。}
table.no_outliers: {en: There are none., zh: 没有异常值。}
table.outlier_rule:
  en: "Values more than 1.5 interquartile ranges beyond the quartiles: {counts}. The furthest are below. They count in all the figures."
  zh: "超出四分位数 1.5 倍四分位距的值：{counts}。下面是偏离最远的几个，它们都已计入各项统计。"
chart.total: {en: "Total {measure} by {by}", zh: "{measure}合计（按{by}）"}
chart.mean: {en: "Mean {measure} by {by}", zh: "{measure}平均值（按{by}）"}
chart.rows: {en: "Rows by {by}", zh: "行数（按{by}）"}
head.column: {en: Column, zh: 列}
head.count: {en: Count, zh: 个数}
head.total: {en: Total, zh: 合计}
head.mean: {en: Mean, zh: 平均}
head.median: {en: Median, zh: 中位数}
head.deviation: {en: Std dev, zh: 标准差}
head.least: {en: Min, zh: 最小}
head.most: {en: Max, zh: 最大}
head.row: {en: Row, zh: 记录}
head.line: {en: Line, zh: 行号}
head.value: {en: Value, zh: 数值}
head.part: {en: Part, zh: 项目}
head.amount: {en: Amount, zh: 金额}
cleaned.nothing: {en: Nothing needed cleaning., zh: 无需清理。}
cleaned.more: {en: "…and {count} more", zh: "……另有 {count} 项"}
cleaned.above: {en: "Lines above the header, left out: {n} (line {lines})", zh: "表头之前的 {n} 行未计入（第 {lines} 行）"}
cleaned.below: {en: "Remarks below the table, left out: {n} (line {lines})", zh: "表格之后的 {n} 行说明未计入（第 {lines} 行）"}
cleaned.sums: {en: "Rows of totals, left out: {n} (line {lines})", zh: "{n} 个合计行未计入（第 {lines} 行）"}
cleaned.header_again: {en: "Repeated headers, left out: {n} (line {lines})", zh: "{n} 个重复的表头未计入（第 {lines} 行）"}
cleaned.too_wide: {en: "Rows with more cells than the header, left out: {n} (line {lines})", zh: "{n} 行的单元格比表头多，未计入（第 {lines} 行）"}
cleaned.no_header: {en: "There is no header, so the columns are numbered.", zh: 没有表头，各列按序号命名。}
cleaned.same: {en: "Rows that repeat an earlier one, kept: {n} (line {lines})", zh: "{n} 行与之前的行完全相同，已保留（第 {lines} 行）"}
cleaned.empty: {en: "{column}: missing values, not counted: {n} (line {lines})", zh: "{column}：{n} 个缺失值未计入（第 {lines} 行）"}
cleaned.not_a_number: {en: "{column}: cells that are no number, such as “{example}”, not counted: {n} (line {lines})", zh: "{column}：{n} 个单元格不是数字（如“{example}”），未计入（第 {lines} 行）"}
cleaned.not_a_date: {en: "{column}: cells that are no date, such as “{example}”, left out of the trend: {n} (line {lines})", zh: "{column}：{n} 个单元格不是日期（如“{example}”），未计入趋势（第 {lines} 行）"}
cleaned.plain_number: {en: "{column}: cells such as “{example}” were read as numbers: {n}", zh: "{column}：{n} 个形如“{example}”的单元格已转为数字"}
cleaned.decimal_point: {en: "{column}: “{example}” can be read in two ways. A point was taken as the decimal mark, and a comma as grouping thousands.", zh: "{column}：“{example}”有两种读法，已把句点当作小数点、逗号当作千位分隔符。"}
cleaned.mdy: {en: "{column}: “{example}” can be read in two ways. The month was taken to come first.", zh: "{column}：“{example}”有两种读法，已按月在前处理。"}
cleaned.dmy: {en: "{column}: “{example}” can be read in two ways. The day was taken to come first.", zh: "{column}：“{example}”有两种读法，已按日在前处理。"}
cleaned.units: {en: "{column}: each of {example} is added up apart.", zh: "{column}：{example} 分别统计，不相加。"}

trip.title: {en: "{count} days in {destination}", zh: "{destination}{count}日游"}
trip.title.one: {en: "A day in {destination}", zh: "{destination}一日游"}
trip.people: {en: "{count} people", zh: "{count} 人"}
trip.people.one: {en: 1 person, zh: 1 人}
trip.which_destination: {en: Where to?, zh: 想去哪里？}
trip.which_days: {en: For how many days?, zh: 去几天？}
trip.which_budget: {en: What is the whole budget?, zh: 总预算是多少？}
trip.which_currency: {en: In which currency?, zh: 是哪种货币？}
trip.too_big: {en: "I plan at most {days} days, for at most {people} people.", zh: "最多规划 {days} 天、{people} 人的行程。"}
trip.day: {en: "Day {number}", zh: "第 {number} 天"}
trip.morning: {en: "Morning: {what}", zh: "上午：{what}"}
trip.afternoon: {en: "Afternoon: {what}", zh: "下午：{what}"}
trip.evening: {en: "Evening: {what}", zh: "晚上：{what}"}
trip.sights: {en: "Suggested: {what}", zh: "推荐：{what}"}
trip.dishes: {en: "To taste: {what}", zh: "可以尝尝：{what}"}
trip.slot.arrive: {en: arrive, zh: 抵达}
trip.slot.check_in: {en: "arrive, and leave the bags", zh: 抵达，寄存行李}
trip.slot.interest: {en: "time for {interest}", zh: "留给{interest}"}
trip.slot.open: {en: open for sightseeing, zh: 自由游览}
trip.slot.dinner: {en: dinner and a stroll, zh: 晚餐，散步}
trip.slot.leave: {en: journey home, zh: 返程}
trip.part.lodging: {en: Lodging, zh: 住宿}
trip.part.food: {en: Food, zh: 餐饮}
trip.part.transport: {en: Transport, zh: 交通}
trip.part.activities: {en: Tickets and activities, zh: 门票与活动}
trip.part.shopping: {en: Shopping, zh: 购物}
trip.part.reserve: {en: Reserve, zh: 备用金}
trip.no_prices:
  en: The sums are shares of your budget, not prices. The days' sums leave out the reserve, and long-distance fares are not allowed for.
  zh: 以上金额是预算的分配，不是实际价格。每天的金额不含备用金，也没有预留往返大交通。
trip.no_sights: {en: No sights are named. A base model can suggest some., zh: 没有列出具体景点。安装基础模型后可以获得推荐。}
trip.unchecked: {en: Sights and dishes are the model's suggestions. Check them before you go., zh: 景点和美食是模型的建议，出发前请核实。}
trip.unbalanced: {en: The budget's parts do not add up., zh: 预算各项之和不等于总额。}
trip.save: {en: "Put “{title}” into the calendar and a note", zh: "把“{title}”加入日历并存为笔记"}
trip.when: {en: On which day do you leave?, zh: 哪天出发？}
trip.later: {en: "Not sure yet: keep it as a todo", zh: 还没定，先记为待办}
trip.saved_already: {en: This trip is saved already., zh: 这个行程已经保存过了。}
trip.not_planned: {en: That task is not a finished plan of a trip., zh: 这个任务不是已完成的旅行计划。}
