quick_input: {en: Quick input, zh: 快速输入}
menu: {en: Menu, zh: 菜单}
menu.opener: {en: F10 menu, zh: F10 菜单}
undo: {en: Undo last change, zh: 撤销上一次改动}
quit: {en: Quit, zh: 退出}
tray.spent: {en: "Spent today: {sums}", zh: "今日支出：{sums}"}
tray.pause: {en: Pause notices, zh: 暂停通知}
tray.resume: {en: Resume notices, zh: 恢复通知}
cancel: {en: Cancel, zh: 取消}
delete: {en: Delete, zh: 删除}
open_file: {en: Open file, zh: 打开文件}
open_file.failed: {en: "No program is set up to open {path}", zh: "没有可以打开 {path} 的程序"}
no_tray:
  en: This desktop has no tray. Retinue keeps running when you close this window. To bring it back, press the hotkey or run “retinue”.
  zh: 这个桌面没有系统托盘。关闭此窗口后 Retinue 仍会运行，按快捷键或运行“retinue”即可唤回。
demo:
  en: This is a demo with sample data. Try anything. It is all deleted when you quit.
  zh: 这是带示例数据的演示，可以随意尝试。退出后一切都会删除。
agent.skipped: {en: One of your agents was skipped, zh: 有一个自定义智能体没有加载}
hotkey.failed: {en: "The hotkey {keys} is not available", zh: "无法注册快捷键 {keys}"}
hotkey.unsafe:
  en: A hotkey needs Ctrl, Alt or Super, unless it is a function key.
  zh: 快捷键需要带 Ctrl、Alt 或 Super，功能键除外。
hotkey.instead:
  en: In your system's keyboard settings, bind a key to the command “retinue”. Or choose another hotkey in Settings.
  zh: 请在系统的键盘设置里，把一个按键绑定到命令“retinue”；也可以在「设置」里换一个快捷键。

start.fault: {en: Retinue cannot start, zh: Retinue 无法启动}
start.try_again: {en: Try again, zh: 重试}
start.damaged:
  en: "The database is damaged:\n{path}\n\nYou can go back to a backup. The damaged file is kept."
  zh: "数据库已损坏：\n{path}\n\n可以从备份恢复。损坏的文件会保留。"
start.restore: {en: "Restore {name}", zh: "恢复 {name}"}

input.name: {en: Sentence, zh: 输入一句话}
input.placeholder: {en: "An expense, a reminder, a note or a question", zh: 记一笔账、设个提醒、写条笔记，或者问点什么}
input.readings: {en: Readings and replies, zh: 解析与回复}
input.working: {en: Working, zh: 处理中}
input.too_long: {en: "Too long: a sentence holds at most {most:,} characters.", zh: "太长了：一句话最多 {most} 个字。"}
input.sample:
  en: spent $12.50 on lunch, remind me to call Ana tomorrow at 3pm
  zh: 午饭花了35元，明天下午3点提醒我交周报
input.choices: {en: Answers, zh: 可选的回答}
input.open: {en: "Open\u00a0›", zh: "打开\u00a0›"}
"yes": {en: "Yes", zh: 是}
"no": {en: "No", zh: 否}
hint.save: {en: Enter save, zh: Enter 保存}
hint.send: {en: Enter send, zh: Enter 发送}
hint.confirm: {en: Enter confirms, zh: Enter 确认}
hint.answer: {en: Enter answer, zh: Enter 回答}
hint.choose: {en: ↑↓ choose, zh: ↑↓ 选择}
hint.agent: {en: Tab other agent, zh: Tab 换个智能体}
hint.earlier: {en: ↑ earlier, zh: ↑ 上一句}
hint.open: {en: "{open} open", zh: "{open} 打开"}
hint.undo: {en: "{undo} undo", zh: "{undo} 撤销"}
hint.close: {en: Esc close, zh: Esc 关闭}
hint.stop: {en: Esc stop, zh: Esc 停止}

conversation: {en: Conversation, zh: 对话}
you: {en: You, zh: 你}
conversation.empty: {en: "Nothing said yet. Try:", zh: 还没有对话。试试：}
conversation.try: {en: "What can you do?", zh: 你能做什么？}
conversation.placeholder: {en: Say something, zh: 说点什么}
