calendar.empty: {en: "Nothing in these six weeks. Try:", zh: 这六周没有安排。试试：}
calendar.try: {en: remind me to call Mum tomorrow at 6pm, zh: 明天下午3点提醒我交周报}
calendar.placeholder: {en: "Add, move or ask about an event, a reminder or a todo", zh: 添加、修改或查询日程、提醒和待办}
calendar.agenda: {en: Agenda, zh: 列表}
calendar.overdue: {en: Overdue, zh: 已逾期}
calendar.todos: {en: To do, zh: 待办}
calendar.today: {en: "Today · {day}", zh: "今天 · {day}"}
calendar.tomorrow: {en: "Tomorrow · {day}", zh: "明天 · {day}"}
calendar.day: {en: "{day}", zh: "{day}"}
calendar.all_day: {en: All day, zh: 全天}
calendar.event: {en: Event, zh: 日程}
calendar.reminder: {en: Reminder, zh: 提醒}
calendar.todo: {en: Todo, zh: 待办}
calendar.repeats: {en: "{kind} · repeats", zh: "{kind} · 重复"}
calendar.linked: {en: Linked, zh: 关联}
calendar.clash: {en: Clashes, zh: 冲突}
calendar.done_today: {en: Done today, zh: 今天完成}
calendar.truncated: {en: These days hold too many entries to show them all., zh: 这些天的日程太多，未能全部显示。}
calendar.week: {en: Week, zh: 周}
calendar.month: {en: Month, zh: 月}
calendar.go_today: {en: Today, zh: 今天}
calendar.earlier: {en: Earlier, zh: 往前}
calendar.later: {en: Later, zh: 往后}
calendar.add: {en: New, zh: 新建}
calendar.day_off: {en: "off", zh: 休}
calendar.make_up: {en: work, zh: 班}

# Files
calendar.files: {en: "Import, link and export", zh: 导入、关联和导出}
calendar.import: {en: Import a calendar file…, zh: 导入日历文件…}
calendar.link_file: {en: Link a calendar file…, zh: 关联日历文件…}
calendar.link_folder: {en: Link a folder of calendars…, zh: 关联日历文件夹…}
calendar.unlink: {en: "Unlink {name}", zh: "取消关联 {name}"}
calendar.export: {en: Export…, zh: 导出…}
calendar.keep: {en: Keep an export current in a folder…, zh: 持续导出到文件夹…}
calendar.keep.off: {en: Stop keeping the export current, zh: 停止持续导出}

# The form
calendar.new: {en: New entry, zh: 新建}
calendar.edit: {en: Edit entry, zh: 编辑}
calendar.save: {en: Save, zh: 保存}
calendar.cancel: {en: Cancel, zh: 取消}
calendar.read_only: {en: From a linked calendar, zh: 来自关联的日历，只读}
calendar.dated: {en: Has a due day, zh: 有截止日期}
calendar.once: {en: never, zh: 不重复}
calendar.one: {en: only this one, zh: 仅这一次}
calendar.onward: {en: this and all later ones, zh: 这一次及以后}
calendar.all: {en: all of them, zh: 全部}
entry.title: {en: Title, zh: 标题}
entry.kind: {en: Kind, zh: 类型}
entry.start: {en: When, zh: 时间}
entry.end: {en: Until, zh: 结束}
entry.repeat: {en: Repeats, zh: 重复}
entry.lead: {en: Rings, zh: 提醒}
entry.location: {en: Place, zh: 地点}
entry.scope: {en: Apply to, zh: 应用于}
lead.usual: {en: as usual, zh: 默认}
lead.none: {en: on time, zh: 准时}
lead.minutes: {en: "{count} min before", zh: "提前{count}分钟"}
lead.hours: {en: "{count} h before", zh: "提前{count}小时"}
lead.days.one: {en: a day before, zh: 提前1天}
lead.days: {en: "{count} days before", zh: "提前{count}天"}
