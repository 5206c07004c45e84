welcome: {en: Welcome to Retinue, zh: 欢迎使用 Retinue}
welcome.pitch:
  en: Press the hotkey anywhere and type one sentence. It becomes an expense, a reminder or a note, and stays on this computer.
  zh: 随时按下快捷键，输入一句话，它就会变成一笔账、一个提醒或一条笔记，只保存在这台电脑上。
welcome.check: {en: "Is this right?", zh: 确认一下}
welcome.models: {en: "Models, if you want them", zh: 模型（可选）}
welcome.try: {en: Try a sentence, zh: 试一句}
welcome.done: {en: Done, zh: 完成}

settings: {en: Settings, zh: 设置}
settings.pages: {en: Pages, zh: 设置分类}
settings.page.general: {en: General, zh: 通用}
settings.page.hotkey: {en: Hotkey, zh: 快捷键}
settings.page.notices: {en: Notices, zh: 通知}
settings.page.models: {en: Models, zh: 模型}
settings.page.agents: {en: Agents, zh: 智能体}
settings.page.memory: {en: Memory, zh: 记忆}
settings.page.backups: {en: Backups, zh: 备份}
settings.open_file: {en: Open settings file, zh: 打开设置文件}
settings.browse: {en: Choose…, zh: 选择…}
settings.add: {en: Add…, zh: 添加…}
settings.remove: {en: Remove, zh: 移除}
settings.automatic: {en: Automatic, zh: 自动}
settings.fault: {en: The settings file has a mistake, zh: 设置文件有错误}
settings.broken:
  en: Nothing can be saved until the settings file is mended. Retinue leaves it as it is.
  zh: 改正设置文件之前，无法保存任何内容。Retinue 不会改动这个文件。

settings.language: {en: Language, zh: 界面语言}
settings.language.note: {en: Sentences are understood in both., zh: 两种语言的句子都能理解。}
settings.currency: {en: Home currency, zh: 默认货币}
settings.login: {en: Start at login, zh: 登录时启动}
settings.login.note: {en: Reminders ring only while Retinue runs., zh: Retinue 运行时，提醒才会响。}
settings.time: {en: Dates and times, zh: 日期与时间}
settings.zone: {en: Time zone, zh: 时区}
settings.zone.system: {en: Follow the system, zh: 跟随系统}
settings.month_first: {en: 3/4 means, zh: 3/4 表示}
settings.month_first.true: {en: March 4, zh: 3月4日}
settings.month_first.false: {en: 3 April, zh: 4月3日}
settings.week_start: {en: Weeks start on, zh: 每周的第一天}
settings.morning: {en: Morning hour, zh: 早上的默认时间}
settings.morning.note: {en: When a reminder rings if you name only its day., zh: 只说了日期的提醒在这时响。}
settings.hotkey: {en: Hotkey, zh: 快捷键}
settings.hotkey.none: {en: None, zh: 不使用}
settings.hotkey.note:
  en: Click, then press the new keys. Where the desktop allows no hotkey, as on Wayland, bind a key to the command “retinue”.
  zh: 点击后按下新的组合键。如果桌面不允许全局快捷键（如 Wayland），请把一个按键绑定到命令“retinue”。
settings.reminders: {en: Reminders, zh: 提醒}
settings.lead_minutes: {en: Remind before events (min), zh: 日程提前几分钟提醒}

settings.calendar.region: {en: Region, zh: 地区}
settings.calendar.region.note:
  en: With CN, workdays follow China's holidays. Left empty, that goes by the home currency.
  zh: 填 CN 时，工作日按中国的节假日和调休计算。留空则根据默认货币判断。
settings.calendar.work_starts: {en: Work starts, zh: 上班时间}
settings.calendar.work_starts.note: {en: "00:00 is automatic: the morning hour.", zh: 00:00 表示自动，即早上的默认时间。}
settings.calendar.work_ends: {en: Work ends, zh: 下班时间}
settings.calendar.late_hour: {en: A day is late after, zh: 几点后算加班}
settings.calendar.brief_at: {en: Morning brief at, zh: 早间简报时间}
settings.calendar.export_folder: {en: Keep an .ics copy in, zh: 日历副本（.ics）文件夹}

settings.notices.snooze_minutes: {en: Snooze for (min), zh: 稍后提醒的分钟数}
settings.notices.paused: {en: Pause notices, zh: 暂停通知}
settings.notices.paused.note: {en: Reminders still ring., zh: 提醒仍会照常响起。}
settings.notices.quiet_from: {en: Quiet from, zh: 免打扰开始}
settings.notices.quiet_until: {en: Quiet until, zh: 免打扰结束}
settings.notices.per_day: {en: At most per day, zh: 每天最多几条}
settings.notices.off: {en: Tell me about, zh: 通知内容}

settings.notes.folder: {en: Notes folder, zh: 笔记文件夹}
settings.notes.folder.note:
  en: Such as an Obsidian vault. Left empty, notes are in the data folder.
  zh: 例如 Obsidian 库。留空则保存在数据文件夹里。

settings.tasks.folders: {en: Folders that tasks may use, zh: 任务可用的文件夹}
settings.tasks.folders.note:
  en: Every task may read them, and change their files after a yes.
  zh: 所有任务都可以读取；修改其中的文件前会先征得你的同意。
settings.tasks.shell: {en: Allow a shell, zh: 允许使用命令行}
settings.tasks.shell.note: {en: "With full Python, inside bubblewrap.", zh: 在 bubblewrap 沙箱中运行，带完整的 Python。}
settings.tasks.fetch: {en: Allow fetching web pages, zh: 允许获取网页}
settings.tasks.fetch.note: {en: Their addresses leave this computer., zh: 网址会发送到这台电脑之外。}
settings.tasks.searxng: {en: Web search, zh: 网页搜索}
settings.tasks.searxng.note:
  en: The address of your SearXNG. Left empty, tasks do not search.
  zh: 你的 SearXNG 地址。留空则不搜索。
settings.tasks.seconds: {en: Time limit for code (s), zh: 代码最长运行秒数}
settings.tasks.megabytes: {en: Memory limit for code (MB), zh: 代码最多占用内存（MB）}

settings.models.idle_minutes: {en: Unload when idle (min), zh: 闲置几分钟后卸载}
settings.resources: {en: Memory use, zh: 内存占用}
