confirm: {en: "{preview}\nGo ahead? (yes/no)", zh: "{preview}\n确认吗？（是/否）"}
dropped: {en: "All right, nothing was changed.", zh: 好的，没有改动。}
cancelled: {en: "Cancelled. Nothing was changed.", zh: 已取消，没有改动。}
still_training: {en: "Getting ready. Enter already works.", zh: 正在准备，可以直接按 Enter。}
missing: {en: "Still needed: {fields}.", zh: "还缺少：{fields}。"}
not_my_job:
  en: "That is not a job for {agent}. Say it in the quick input, without naming an agent."
  zh: "这件事不归「{agent}」管。请在快速输入框里直接说。"

undo.nothing: {en: There is nothing to undo., zh: 没有可以撤销的操作。}
undo.preview: {en: "Undo “{text}”", zh: "撤销「{text}」"}
undo.changed:
  en: "Undo “{text}”. It has been changed since, and those changes go too."
  zh: "撤销「{text}」。它之后被改动过，那些改动也会一并撤销。"
undo.needs_force:
  en: "“{text}” has been changed since. To undo it all the same, say “undo”."
  zh: "「{text}」之后被改动过。如仍要撤销，请输入「撤销」。"
undo.overtaken:
  en: Something else has been saved since, so nothing was undone.
  zh: 这之后又保存了别的内容，因此没有撤销。
undo.anyway: {en: Undo all the same, zh: 仍然撤销}
undo.done: {en: "Undone: {text}", zh: "已撤销：{text}"}
redo.nothing: {en: There is nothing to bring back., zh: 没有可以恢复的操作。}
redo.changed: {en: "“{text}” cannot be redone: its records have been changed since.", zh: "「{text}」涉及的记录之后被改动过，无法重做。"}
redo.preview: {en: "Redo “{text}”", zh: "重做「{text}」"}
redo.done: {en: "Redone: {text}", zh: "已重做：{text}"}

setting.done: {en: "Saved. {settings}", zh: "已设置。{settings}"}
setting.language: {en: "Language: {value}", zh: "语言：{value}"}
setting.currency: {en: "Home currency: {value}", zh: "默认货币：{value}"}
setting.zone: {en: "Time zone: {value}", zh: "时区：{value}"}
setting.month_first: {en: "Dates: {value}", zh: "日期顺序：{value}"}
setting.week_start: {en: "Weeks start on {value}", zh: "每周从{value}开始"}
setting.morning: {en: "Morning hour: {value}", zh: "早上的默认时间：{value}"}
setting.lead_minutes: {en: "Events ring {value} min ahead", zh: "日程提前 {value} 分钟提醒"}
setting.hotkey: {en: "Hotkey: {value}", zh: "快捷键：{value}"}
setting.model: {en: "Base model: {value}", zh: "基础模型：{value}"}
setting.reset: {en: "Back to the default: {value}", zh: "已恢复默认：{value}"}
value.en: {en: English, zh: 英文}
value.zh: {en: Chinese, zh: 中文}
value.true: {en: month first, zh: 月在前}
value.false: {en: day first, zh: 日在前}

memory.session: {en: Conversation, zh: 会话}
memory.preference: {en: Preferences, zh: 偏好}
memory.knowledge: {en: Knowledge, zh: 知识}
memory.list: {en: "Show {place}", zh: "查看 {place}"}
memory.listed: {en: "{place}: {count} in all", zh: "{place}：共 {count} 条"}
memory.empty: {en: "{place}: nothing yet", zh: "{place}：还没有内容"}
memory.remember: {en: "{place}: remember “{text}”", zh: "{place}：记住「{text}」"}
memory.remembered: {en: "{place}: remembered “{text}”", zh: "{place}：已记住「{text}」"}
memory.forget: {en: "{place}: remove {count}", zh: "{place}：移除 {count} 条"}
memory.clear: {en: "{place}: remove everything", zh: "{place}：全部清空"}
memory.forgotten: {en: "{place}: removed {count}", zh: "{place}：已移除 {count} 条"}
memory.import: {en: "{place}: import {path}", zh: "{place}：导入 {path}"}
memory.no_such_key: {en: "{place} has no item {key}.", zh: "{place} 里没有 {key}。"}
memory.no_export: {en: "{path} is not an export of this kind of area.", zh: "{path} 不是这类记忆区导出的文件。"}
memory.bad_name: {en: "{key} is no name for a document. One ends in .md.", zh: "{key} 不能用作文档名，文档名应以 .md 结尾。"}
memory.not_utf8: {en: "{key} is not UTF-8, so it was left alone.", zh: "{key} 不是 UTF-8 编码，因此没有改动。"}

notice.cleanup: {en: Monthly clean-up, zh: 每月清理}
cleanup.nothing: {en: Nothing has expired., zh: 没有过期的内容。}
cleanup.found:
  en: "Expired documents: {documents}. In the bin for over 30 days: {in_bin}.\nReview them in Settings, under Memory."
  zh: "过期的文档 {documents} 个，在回收站超过 30 天的 {in_bin} 个。\n可在设置的“记忆”页面查看。"
cleanup.why: {en: "Proposed once a month. Nothing is deleted without your yes.", zh: 每月提示一次，未经你确认不会删除任何内容。}

notice.backup: {en: Backups, zh: 备份}
backup.preview: {en: Back up all data, zh: 备份全部数据}
backup.done: {en: "Backed up to {path}", zh: "已备份到 {path}"}
backup.left_out: {en: "Not included: your folder {path}", zh: "未包含你的文件夹 {path}"}
backup.failed: {en: "The daily backup failed. Is the disk full? Details are in {log}", zh: "每日备份失败，请检查磁盘空间。详情见 {log}"}
backup.damaged: {en: "The database is damaged. Restore a backup in Settings, under Backups.", zh: 数据库已损坏。请在设置的“备份”页面恢复。}
backup.why: {en: "The database is checked and backed up every day.", zh: 每天都会检查并备份数据库。}
setting.notices.paused.True: {en: "Notices are paused", zh: "通知已暂停"}
setting.notices.paused.False: {en: "Notices are on", zh: "通知已恢复"}
setting.notices.quiet_from: {en: "Quiet from {value}", zh: "{value} 起免打扰"}
setting.notices.quiet_until: {en: "Quiet until {value}", zh: "{value} 前免打扰"}
setting.notices.off.brief: {en: "The morning brief is off", zh: "今日简报已关闭"}
setting.notices.off.none: {en: "No kind of notice is turned off", zh: "各类通知均已开启"}
setting.still_ringing: {en: "{done}. Reminders still ring", zh: "{done}，提醒照常"}
