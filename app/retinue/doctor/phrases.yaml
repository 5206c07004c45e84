# `<subject>` names a check, `.<case>` is what it found, and `.<case>.remedy` what to do.
ok: {en: ok, zh: 正常}
limited: {en: note, zh: 注意}
broken: {en: FAIL, zh: 故障}

folder: {en: Data folder, zh: 数据文件夹}
folder.fine: &room {en: "{path}, with {free:.1f} GB free", zh: "{path}，可用 {free:.1f} GB"}
folder.full: *room
folder.full.remedy: {en: Make room on that disk., zh: 请清理这块磁盘。}

database: {en: Database, zh: 数据库}
database.new: {en: Nothing has been recorded yet., zh: 还没有任何记录。}
database.fine: {en: It passes SQLite's check., zh: 通过了 SQLite 的检查。}
database.damaged: {en: "{path} is damaged.", zh: "{path} 已损坏。"}
database.damaged.remedy:
  en: Run `retinue restore "{backup}"`. The damaged file is kept.
  zh: 请运行 `retinue restore "{backup}"`。损坏的文件会保留。
database.unreadable: {en: "{path}: {cause}", zh: "{path}：{cause}"}
database.unreadable.remedy: {en: Check that you may read and write it., zh: 请确认你有这个文件的读写权限。}

agents: {en: Agents, zh: 智能体}
agents.skipped: &cause {en: "{cause}", zh: "{cause}"}
agents.skipped.remedy: {en: "Mend its folder, or move it away.", zh: 请修正它的文件夹，或把它移走。}

settings: {en: Settings, zh: 设置}
settings.fine: &path {en: "{path}", zh: "{path}"}
settings.faulty: *cause
settings.faulty.remedy:
  en: Mend that line, or move the file away to start from the defaults.
  zh: 请改正这一行，或把文件移走以恢复默认设置。

base: {en: Base model, zh: 基础模型}
base.fine: *path
base.served: {en: "It is served by {url}, which was not called.", zh: "由 {url} 提供，未尝试连接。"}
base.none:
  en: None is chosen. Everyday sentences work, but not chat or free wording.
  zh: 未选择。日常的句子可以用，但不能聊天，也不能理解随意的说法。
base.none.remedy: {en: See `retinue models`., zh: 参见 `retinue models`。}
base.missing:
  en: "{name} is not installed. Everyday sentences work, but not chat or free wording."
  zh: "{name} 尚未安装。日常的句子可以用，但不能聊天，也不能理解随意的说法。"
base.missing.remedy: {en: "Run `retinue models pull {name}`.", zh: "请运行 `retinue models pull {name}`。"}
base.no_server: {en: "A server is chosen, but none is set.", zh: 选择了模型服务器，但没有填写地址。}
base.no_server.remedy: &choose
  en: Choose another in Settings, or with `retinue models use NAME`.
  zh: 请在「设置」里或用 `retinue models use 名称` 另选一个。
base.unusable: *cause
base.unusable.remedy: *choose
base.no_gguf: {en: "{path} is not a GGUF file.", zh: "{path} 不是 GGUF 文件。"}
base.no_gguf.remedy: *choose

search: {en: Search model, zh: 搜索模型}
search.fine: {en: llama.cpp loads and runs it., zh: llama.cpp 可以加载并运行。}
search.missing: {en: "It is not installed, so notes are found by their words alone.", zh: 尚未安装，只能按字面搜索笔记。}
search.missing.remedy: {en: Run `retinue models pull embedding`., zh: 请运行 `retinue models pull embedding`。}
search.unusable: *cause
search.unusable.remedy:
  en: Run `retinue models remove embedding`, then `retinue models pull embedding`.
  zh: 请先运行 `retinue models remove embedding`，再运行 `retinue models pull embedding`。

desktop: {en: Desktop, zh: 桌面}
desktop.unusable: {en: The windows cannot open., zh: 无法打开窗口。}
desktop.unusable.remedy: *cause

app: {en: App, zh: 应用}
app.running: {en: "It is running, on {platform}.", zh: "正在 {platform} 上运行。"}
app.stopped: {en: "It is not running, so no reminder rings.", zh: 没有运行，提醒不会响。}
app.stopped.remedy: {en: Run `retinue`., zh: 请运行 `retinue`。}

tray: {en: Tray, zh: 托盘}
tray.fine: {en: There is one., zh: 可用。}
tray.none: {en: "There is none, so a small window stands in.", zh: 没有系统托盘，由一个小窗口代替。}
tray.none.remedy:
  en: On GNOME, install the AppIndicator extension. Elsewhere, add a tray to the panel.
  zh: GNOME 请安装 AppIndicator 扩展；其他桌面请在面板上添加托盘。

hotkey: {en: Hotkey, zh: 快捷键}
hotkey.held: {en: "The app has {keys}.", zh: "应用已注册 {keys}。"}
hotkey.free: {en: "{keys} is free.", zh: "{keys} 未被占用。"}
hotkey.none: {en: None is set., zh: 未设置。}
hotkey.none.remedy: &bind
  en: Choose keys in Settings, or bind a key to the command `retinue` in the system's keyboard settings.
  zh: 请在「设置」里选一个快捷键，或在系统的键盘设置里把一个按键绑定到命令 `retinue`。
hotkey.taken:
  en: "{keys} is another program's, or this desktop allows no hotkey."
  zh: "{keys} 已被其他程序占用，或这个桌面不允许全局快捷键。"
hotkey.taken.remedy: *bind

notifications: {en: Notifications, zh: 通知}
notifications.unknown: {en: "If the system shows none, allow them for Retinue.", zh: 如果系统不显示通知，请允许 Retinue 发送通知。}
notifications.fine: {en: A daemon answers., zh: 通知服务有响应。}
notifications.none:
  en: No daemon answers, so reminders appear in a popup of Retinue's own.
  zh: 没有通知服务，提醒会显示在 Retinue 自己的弹窗里。
notifications.none.remedy: {en: "Start one, such as dunst or mako.", zh: 请启动一个通知服务，例如 dunst 或 mako。}

fonts: {en: Fonts, zh: 字体}
fonts.fine: {en: "Chinese can be shown, in {family}.", zh: "可以用 {family} 显示中文。"}
fonts.none: {en: No font has Chinese characters., zh: 没有中文字体。}
fonts.none.remedy:
  en: "Install one. On Debian or Ubuntu: `sudo apt install fonts-wqy-microhei`."
  zh: 请安装一款。Debian 或 Ubuntu：`sudo apt install fonts-wqy-microhei`。

input: {en: Input method, zh: 输入法}
input.fine: {en: "It is reached through {method}.", zh: "通过 {method} 连接。"}
