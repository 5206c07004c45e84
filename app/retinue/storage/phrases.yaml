restored: {en: Restored., zh: 已恢复。}
replaced: {en: 'What was here before is in {path}', zh: '原有数据已备份到 {path}'}
damaged: {en: 'The damaged database was kept as {path}', zh: '损坏的数据库保留为 {path}'}
copied:
  en: 'The folder that you had chosen was left alone. Its copy from the backup is now in use: {path}'
  zh: '你原先选择的文件夹没有改动。现在使用的是备份里的副本：{path}'
missing:
  en: '{path} is neither in the backup nor on this machine. Choose that folder again once it is here.'
  zh: '{path} 不在备份里，也不在这台电脑上。复制过来后请重新选择该文件夹。'
beside_link:
  en: 'A linked folder was left alone. Its files that differ in the backup are in {path}'
  zh: '链接的文件夹没有改动。备份里与它不同的文件在 {path}'
code_left_out:
  en: Its own agents and MCP commands were left out, since they would run. If you trust them, use “retinue restore --with-code”.
  zh: 备份里的自定义智能体和 MCP 命令会被运行，因此没有恢复。如果信任它们，请使用“retinue restore --with-code”。
files_kept:
  en: Notes, other files and settings were unharmed, and stay as they are. To take those back too, restore once more.
  zh: 笔记、其他文件和设置没有损坏，因此保持原样。如果也要恢复它们，请再恢复一次。
