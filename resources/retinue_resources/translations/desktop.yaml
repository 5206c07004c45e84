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
