# Receipts and previews
created.event: {en: 'Scheduled: {entry}', zh: '已安排：{entry}'}
created.reminder: {en: 'Reminder set: {entry}', zh: '已设提醒：{entry}'}
created.todo: {en: 'Todo added: {entry}', zh: '已加待办：{entry}'}
change.one: {en: 'Change to: {entry}', zh: '改为：{entry}'}
change: {en: 'Change {count} entries:', zh: '修改 {count} 项：'}
changed.one: {en: 'Updated: {entry}', zh: '已更新：{entry}'}
changed: {en: 'Updated {count} entries:', zh: '已更新 {count} 项：'}
delete.one: {en: 'Delete: {entry}', zh: '删除：{entry}'}
delete: {en: 'Delete {count} entries:', zh: '删除 {count} 项：'}
deleted.one: {en: 'Deleted: {entry}', zh: '已删除：{entry}'}
deleted: {en: 'Deleted {count} entries:', zh: '已删除 {count} 项：'}
clashes: {en: 'clashes with {names}', zh: '与{names}冲突'}
free_nearby: {en: 'free at {hours}', zh: '{hours} 有空'}
workdays: {en: "follows China's holidays", zh: 随节假日和调休}
lead: {en: 'rings {length} before', zh: '提前{length}提醒'}
is_done: {en: done, zh: 已完成}
app_must_run: {en: 'rings only while `retinue` is running', zh: '需运行 `retinue` 才会提醒'}
too_late: {en: 'that time has passed, so it will not ring', zh: 时间已过，不会提醒}
quoted: {en: '“{title}”', zh: '“{title}”'}
comma: {en: ', ', zh: 、}
days.one: {en: 1 day, zh: 1天}
days: {en: '{count} days', zh: '{count}天'}
hours: {en: '{count} h', zh: '{count}小时'}
minutes: {en: '{count} min', zh: '{count}分钟'}

# Lists
agenda.one: {en: '{period}: 1 entry', zh: '{period}：共 1 项'}
agenda: {en: '{period}: {count} entries', zh: '{period}：共 {count} 项'}
agenda.next: {en: '{period}: next up', zh: '{period}：接下来是'}
agenda.empty: {en: '{period}: nothing scheduled', zh: '{period}：没有安排'}
agenda.none: {en: '{period}: none', zh: '{period}：没有'}
plural.event: {en: events, zh: 日程}
plural.reminder: {en: reminders, zh: 提醒}
plural.todo: {en: todos, zh: 待办}
undated: {en: 'Todos with no day:', zh: 未定日期的待办：}
more: {en: 'and {count} more', zh: '还有 {count} 项'}
free: {en: '{period}: free', zh: '{period}：有空'}
free.none: {en: '{period}: no free time', zh: '{period}：没有空档'}
busy: {en: 'Already planned:', zh: 已有安排：}
reviewed: {en: 'Events: {events}, {hours} h · Todos done: {done} · Overdue: {overdue}', zh: '日程 {events} 项，共 {hours} 小时 · 完成待办 {done} 项 · 逾期 {overdue} 项'}

# Notices
notice.brief: {en: Morning brief, zh: 今日简报}
notice.conflict: {en: Clash ahead, zh: 日程冲突}
notice.late_days: {en: Late days, zh: 连续加班}
brief.overdue.one: {en: 1 todo is overdue, zh: 1 项待办已逾期}
brief.overdue: {en: '{count} todos are overdue', zh: '{count} 项待办已逾期'}
brief.why: {en: You have plans today., zh: 你今天有安排。}
conflict: {en: '“{other}” clashes with “{one}” · {time}', zh: '“{other}”与“{one}”冲突 · {time}'}
conflict.why: {en: Two events overlap today or tomorrow., zh: 今明两天有日程时间重叠。}
late_days: {en: 'You have worked past {hour:%H:%M} on {count} working days in a row. Keep this evening free?', zh: '你已连续 {count} 个工作日忙到 {hour:%H:%M} 以后，今晚早点休息？'}
late_days.why: {en: Your calendar has work on each of those evenings., zh: 这几天晚上的日历里都有工作安排。}

# Files
import: {en: 'Import {path}', zh: '导入 {path}'}
link: {en: 'Link {path}', zh: '关联 {path}'}
linked: {en: 'Following {name}', zh: '已关联 {name}'}
unlink: {en: 'Unlink {path}', zh: '取消关联 {path}'}
unlinked: {en: 'No longer following {path}', zh: '已取消关联 {path}'}
not_linked: {en: '{path} is not linked.', zh: '没有关联 {path}。'}
links: {en: Linked calendars, zh: 关联的日历}
links.none: {en: No calendar is linked., zh: 还没有关联日历。}
merged.one: {en: 1 entry added, zh: 新增 1 项}
merged: {en: '{count} entries added', zh: '新增 {count} 项'}
merged.updated: {en: '{count} updated', zh: '更新 {count} 项'}
merged.duplicates: {en: '{count} already here', zh: '已有 {count} 项'}
merged.removed: {en: '{count} removed', zh: '移除 {count} 项'}
merged.skipped: {en: '{count} skipped', zh: '跳过 {count} 项'}
export: {en: 'Export to {path}', zh: '导出到 {path}'}
exported.one: {en: 'Exported 1 entry to {path}', zh: '已导出 1 项到 {path}'}
exported: {en: 'Exported {count} entries to {path}', zh: '已导出 {count} 项到 {path}'}
export.taken: {en: '{path} exists, and Retinue did not write it. Choose another name.', zh: '{path} 已存在，且不是 Retinue 导出的。请换一个名字。'}
export.failed: {en: 'Could not write {path}: {cause}', zh: '无法写入 {path}：{cause}'}
keep: {en: 'Keep {path} current', zh: '持续更新 {path}'}
keep.off: {en: Stop keeping an exported calendar current, zh: 不再持续导出日历}
kept: {en: '{path} is kept current from now on', zh: '此后会持续更新 {path}'}
kept.off: {en: The exported calendar is no longer kept current, zh: 已停止持续导出日历}
file.missing: {en: 'There is no file {path}.', zh: '找不到文件 {path}。'}
file.no_folder: {en: 'There is no folder {path}.', zh: '找不到文件夹 {path}。'}
file.closed: {en: 'Could not read {path}: {cause}', zh: '无法读取 {path}：{cause}'}
file.large: {en: '{name} is over {most} MB.', zh: '{name} 超过 {most} MB。'}
file.large_event: {en: 'it is over {most} MB', zh: '超过 {most} MB'}
file.too_many: {en: 'That is over {most:,} entries.', zh: '超过 {most:,} 项。'}
file.too_many_files: {en: 'That folder has over {most:,} calendar files.', zh: '这个文件夹里的日历文件超过 {most:,} 个。'}
file.encoding: {en: '{name} is not UTF-8 text, as a calendar file must be. Unpack it, or save it as UTF-8.', zh: '{name} 不是 UTF-8 文本。请先解压，或另存为 UTF-8。'}
file.cut_short: {en: '{name} is cut short: END:VCALENDAR is missing.', zh: '{name} 不完整：缺少 END:VCALENDAR。'}
file.bad_value: {en: 'It cannot be read: {value}', zh: '无法读取：{value}'}
file.no_start: {en: It has no start (DTSTART)., zh: 没有开始时间（DTSTART）。}
file.too_many_exceptions: {en: 'Over {most:,} of its occurrences are added, removed or changed.', zh: '单独增加、删除或改动的次数超过 {most:,}。'}
file.never_occurs: {en: '“{title}” has a repeat that never occurs.', zh: '“{title}”的重复规则永远不会发生。'}
file.no_calendar: {en: '{name} holds no calendar.', zh: '{name} 里没有日历。'}
file.unknown_zone: {en: 'The file has no usable definition of the zone “{zone}”, so its times are taken as local.', zh: '文件没有定义时区“{zone}”，这些时间按本地时间处理。'}
file.cut_off: {en: '“{title}” was added only up to {day}.', zh: '“{title}”只添加到 {day} 为止。'}

# Refusals
read_only: {en: '“{title}” belongs to a linked calendar. Change it in the app that writes that file.', zh: '“{title}”来自关联的日历，请在写入该文件的应用里修改。'}
needs_start: {en: 'This needs a start. Only a plain todo may have none.', zh: 需要开始时间，只有普通待办可以没有。}
mixed_times: {en: 'Start and end must both be days, or both have an hour.', zh: 开始和结束须同为日期，或都带钟点。}
ends_early: {en: The end is before the start., zh: 结束时间早于开始时间。}
needs_hour: {en: A repeat within the day needs a start with an hour., zh: 一天内的重复需要带钟点的开始时间。}
overlaps_itself: {en: 'With that length or lead time, over {most:,} occurrences would overlap.', zh: '按这个时长或提前量，会有超过 {most:,} 次互相重叠。'}
too_full: {en: 'Those days hold over {most:,} events. Choose fewer days.', zh: '这些天的日程超过 {most:,} 项，请缩小范围。'}
never_occurs: {en: That repeat never occurs., zh: 这个重复规则永远不会发生。}
has_no_hour: {en: That entry has no hour to move., zh: 这一项没有具体钟点，无法这样挪动。}
cannot_shift: {en: 'No repeat rule fits that move. Give the new repeat in full.', zh: 这样挪动后无法写成重复规则，请完整说出新的重复时间。}
cannot_begin: {en: 'The repeat does not fall on that day and hour. Move one occurrence, or give the new repeat in full.', zh: 这个重复日程不在那个时间。请只改其中一次，或完整说出新的重复时间。}
ends_nothing: {en: 'No occurrence starts in the 24 hours before that end. To make each one last days, give the start too.', zh: 这个结束时间之前的24小时内没有这项日程。如果每次要持续多天，请同时给出开始时间。}
no_such_id: {en: 'The calendar has no entry {id}.', zh: '日历里没有 {id} 这一项。'}
no_such_occurrence: {en: '“{title}” does not occur then.', zh: '那个时间没有“{title}”。'}
too_many_occurrences: {en: That is too many occurrences. Change the whole repeat instead., zh: 涉及的次数太多，请修改整个重复日程。}
not_found: {en: Nothing on the calendar fits that., zh: 日历里没有符合的安排。}
not_found.named: {en: 'Nothing on the calendar fits “{name}”.', zh: '日历里没有找到“{name}”。'}

# Questions and remarks
ask.when.event: {en: 'When is it?', zh: 安排在什么时候？}
ask.when.reminder: {en: 'When should I remind you?', zh: 什么时候提醒你？}
ask.title.event: {en: 'What is the event?', zh: 是什么安排？}
ask.title.reminder: {en: 'What should I remind you of?', zh: 提醒你什么？}
ask.title.todo: {en: 'What is the todo?', zh: 待办的内容是什么？}
ask.day: {en: 'On which day?', zh: 具体是哪一天？}
ask.hour: {en: 'At what time?', zh: 几点？}
ask.passed: {en: 'That has passed: {time}. When do you mean?', zh: '{time} 已经过了，你指的是什么时候？'}
ask.no_such_day: {en: 'There is no such day as “{words}”. Which day do you mean?', zh: '没有“{words}”这一天，你指的是哪天？'}
ask.no_such_time: {en: 'There is no such time as “{words}”. When do you mean?', zh: '没有“{words}”这个时间，你指的是几点？'}
ask.contradiction: {en: '“{words}” does not add up. When do you mean?', zh: '“{words}”前后对不上，你指的是什么时候？'}
ask.unread: {en: 'I could not read “{words}” as a time. When do you mean?', zh: '没看懂“{words}”这个时间，你指的是什么时候？'}
ask.path: {en: 'Where? Give the full path, such as ~/Downloads/work.ics.', zh: 在哪里？请给出完整路径，例如 ~/下载/工作.ics。}
ask.which: {en: 'Which one?', zh: 你指的是哪一个？}
ask.new_time: {en: 'Move it to when?', zh: 改到什么时候？}
other_day: {en: '(If you meant {day}, say so.)', zh: '（如果指的是{day}，告诉我即可。）'}
hour_assumed: {en: (hour assumed), zh: （钟点为默认值）}

# A question's answer is appended to this, and the whole is read again.
move_to: {en: 'move {subject} to', zh: '{subject} 改到'}

# Default titles
title.none: {en: (no title), zh: （无标题）}
title.alarm: {en: Alarm, zh: 闹钟}
title.wake: {en: Wake up, zh: 起床}
title.timer: {en: Timer, zh: 计时}
