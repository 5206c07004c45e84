quick_input: {en: Quick input, zh: 快速输入}
menu: {en: Menu, zh: 菜单}
undo: {en: Undo last change, zh: 撤销上一次改动}
quit: {en: Quit, zh: 退出}
delete: {en: Delete, zh: 删除}
open_file: {en: Open file, zh: 打开文件}
open_file.failed: {en: "No program is set up to open {path}", zh: "没有可以打开 {path} 的程序"}
reader: {en: Text of the chosen file, zh: 所选文件的内容}
no_tray:
  en: This desktop has no tray. Retinue keeps running when you close this window. To bring it back, press the hotkey or run “retinue”.
  zh: 这个桌面没有系统托盘。关闭此窗口后 Retinue 仍会运行，按快捷键或运行“retinue”即可唤回。
hotkey.failed: {en: "The hotkey {keys} is not available", zh: "无法注册快捷键 {keys}"}
hotkey.instead:
  en: In your system's keyboard settings, bind a key to the command “retinue”. Or choose another hotkey in settings.toml.
  zh: 请在系统的键盘设置里，把一个按键绑定到命令“retinue”；也可以在 settings.toml 里换一个快捷键。

notice: {en: Notice, zh: 通知}
notice.dismiss: {en: Dismiss, zh: 知道了}
notice.more: {en: "{count} more", zh: "还有 {count} 条"}

input.name: {en: Sentence, zh: 输入一句话}
input.placeholder: {en: "An expense, a reminder, a note or a question", zh: 记一笔账、设个提醒、写条笔记，或者问点什么}
input.readings: {en: Readings and replies, zh: 解析与回复}
input.working: {en: Working, zh: 处理中}
input.too_long: {en: "Too long: a sentence holds at most {most:,} characters.", zh: "太长了：一句话最多 {most} 个字。"}
hints: {en: "Enter save     ↑ earlier     Ctrl+Z undo     Esc close", zh: "Enter 保存     ↑ 上一句     Ctrl+Z 撤销     Esc 关闭"}
hints.waiting: {en: Esc stop, zh: Esc 停止}

conversation: {en: Conversation, zh: 对话}
you: {en: You, zh: 你}
conversation.empty: {en: "Nothing said yet. Try:", zh: 还没有对话。试试：}
conversation.try: {en: "What can you do?", zh: 你能做什么？}
conversation.placeholder: {en: Say something, zh: 说点什么}

ledger.empty: {en: "Nothing recorded this month. Try:", zh: 这个月还没有记录。试试：}
ledger.try: {en: lunch 12.50, zh: 午饭花了 35 块}
ledger.placeholder: {en: "Record, correct or ask about money", zh: 记账、改账或查账}
ledger.table: {en: Transactions, zh: 账目}
ledger.earlier: {en: Previous month, zh: 上个月}
ledger.later: {en: Next month, zh: 下个月}
ledger.this_month: {en: This month, zh: 回到本月}
ledger.date: {en: Date, zh: 日期}
ledger.note: {en: Note, zh: 备注}
ledger.category: {en: Category, zh: 分类}
ledger.kind: {en: Type, zh: 类型}
ledger.amount: {en: Amount, zh: 金额}
ledger.currency: {en: Currency, zh: 币种}

calendar.empty: {en: "Nothing in the next six weeks. Try:", zh: 未来六周没有安排。试试：}
calendar.try: {en: remind me to call Mum tomorrow at 6pm, zh: 明天下午3点提醒我交周报}
calendar.placeholder: {en: "Add, move or ask about an event, a reminder or a todo", zh: 添加、修改或查询日程、提醒和待办}
calendar.agenda: {en: Next six weeks, zh: 未来六周}
calendar.overdue: {en: Overdue, zh: 已逾期}
calendar.undated: {en: To do, zh: 待办}
calendar.today: {en: "Today · {day}", zh: "今天 · {day}"}
calendar.tomorrow: {en: "Tomorrow · {day}", zh: "明天 · {day}"}
calendar.day: {en: "{day}", zh: "{day}"}
calendar.any_time: {en: Any time, zh: 不限时间}
calendar.all_day: {en: All day, zh: 全天}
calendar.event: {en: Event, zh: 日程}
calendar.reminder: {en: Reminder, zh: 提醒}
calendar.todo: {en: Todo, zh: 待办}
calendar.repeats: {en: "{kind} · repeats", zh: "{kind} · 重复"}

notes.empty: {en: "No notes yet. Try:", zh: 还没有笔记。试试：}
notes.try: {en: "note: the spare key is with Dana", zh: 记一下：备用钥匙在小林那里}
notes.placeholder: {en: Write a note, zh: 写一条笔记}
notes.list: {en: Notes, zh: 笔记}
notes.search: {en: Search notes, zh: 搜索笔记}
notes.no_match: {en: No note matches., zh: 没有找到相关的笔记。}

report.empty: {en: "No reports yet. Try:", zh: 还没有报告。试试：}
report.try: {en: make a report of this month's spending, zh: 把这个月的支出整理成报告}
report.placeholder: {en: Ask for a report, zh: 要一份报告}
report.list: {en: Reports, zh: 报告}
