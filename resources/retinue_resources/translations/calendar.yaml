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
