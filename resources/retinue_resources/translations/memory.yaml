dialog.no: {en: Cancel, zh: 取消}

memory.title: {en: Memory, zh: 记忆}
memory.agent: {en: Agent, zh: 智能体}
memory.area: {en: Memory area, zh: 记忆区}
memory.text: {en: Text of the item, zh: 条目内容}
memory.preference: {en: Preferences, zh: 偏好}
memory.preference.about: {en: "Your habits, and what your corrections taught. No other agent sees them.", zh: 你的习惯，以及从你的纠正中学到的内容。其他智能体看不到。}
memory.preference.example: {en: "Write a habit, such as: I share the rent with Kim", zh: 写一条习惯，例如：房租是和小金平摊的}
memory.knowledge: {en: Knowledge, zh: 知识}
memory.knowledge.about: {en: "Documents that this agent goes by. No other agent sees them.", zh: 供这个智能体参考的文档。其他智能体看不到。}
memory.knowledge.example: {en: "Write a text, or import a document such as a reimbursement policy", zh: 写一段内容，或导入文档，例如报销制度}
memory.session: {en: Conversation, zh: 会话}
memory.session.about: {en: What you have just said to this agent. It is forgotten after ten idle minutes., zh: 你刚对这个智能体说过的话，闲置十分钟后自动清除。}
memory.session.example: {en: Something to bear in mind for now, zh: 只在本次会话中有用的内容}
memory.some: {en: "The latest {shown} of {count:,} are shown.", zh: "共 {count:,} 条，显示最近的 {shown} 条。"}
memory.new: {en: New, zh: 新建}
memory.save: {en: Save, zh: 保存}
memory.remove: {en: Remove, zh: 移除}
memory.clear: {en: Remove all…, zh: 全部移除…}
memory.clear.ask: {en: "Remove all {count:,} items?", zh: "移除全部 {count:,} 条？"}
memory.clear.bin: {en: "Move all {count:,} documents to the bin?", zh: "把全部 {count:,} 个文档移到回收站？"}
memory.import: {en: Import…, zh: 导入…}
memory.export: {en: Export…, zh: 导出…}
memory.exported: {en: "Exported to {path}", zh: "已导出到 {path}"}
memory.cleanup: {en: Clean up…, zh: 清理过期内容…}
memory.cleanup.nothing: {en: Nothing has expired., zh: 没有过期的内容。}
memory.cleanup.ask: {en: "These have expired:\n\n{names}", zh: "以下内容已过期：\n\n{names}"}
memory.cleanup.verb: {en: Move to the bin, zh: 移到回收站}

erase.button: {en: Erase for good…, zh: 彻底删除…}
erase.placeholder: {en: Words to erase everywhere, zh: 要从所有数据中彻底删除的文字}
erase.looking: {en: Looking…, zh: 正在查找…}
erase.working: {en: Erasing…, zh: 正在删除…}
erase.verb: {en: Erase, zh: 彻底删除}
erase.ask:
  en: "Erase for good? Records: {records}. Files: {files}.\n\n{names}\n\nTheir undo history and all traces go too. This cannot be undone."
  zh: "彻底删除 {records} 条记录和 {files} 个文件？\n\n{names}\n\n相关的撤销历史和全部运行记录也会删除，且无法恢复。"
erase.done: {en: Erased., zh: 已彻底删除。}
erase.left: {en: "{path} holds it too, and is yours to edit.", zh: "{path} 里也有，请自行修改。"}
erase.backups:
  en: "These backups still hold it:\n\n{names}\n\nDelete them? A new backup is made first."
  zh: "以下备份里仍然有这些内容：\n\n{names}\n\n要删除吗？删除前会先做一个新备份。"
erase.backups.done: {en: "Erased, from the backups too.", zh: 已彻底删除，包括备份。}

backups.title: {en: Backups, zh: 备份}
backups.about:
  en: A backup is made every day and before each upgrade. These lie in the data folder, so save a copy to another disk now and then. One file moves everything to another machine.
  zh: 每天以及每次升级前都会自动备份。这些备份都在数据文件夹里，请不时另存一份到其他磁盘。一个文件就能把全部数据搬到另一台电脑。
backups.made: {en: Made, zh: 时间}
backups.kind: {en: Kind, zh: 类型}
backups.size: {en: Size, zh: 大小}
backups.daily: {en: Daily, zh: 每日}
backups.migration: {en: Before an upgrade, zh: 升级前}
backups.restore: {en: Before a restore, zh: 恢复前}
backups.restore_chosen: {en: Restore…, zh: 恢复…}
backups.manual: {en: By you, zh: 手动}
backups.with_notes: {en: Include my own notes folder, zh: 包含我自选的笔记文件夹}
backups.now: {en: Back up now, zh: 立即备份}
backups.copy: {en: Save a copy…, zh: 另存一份…}
backups.from_file: {en: Restore from a file…, zh: 从文件恢复…}
backups.ask:
  en: "Replace all data with this backup?\n\n{name}\n\nWhat is here now is backed up first."
  zh: "用这个备份替换全部数据？\n\n{name}\n\n现有数据会先做一次备份。"
backups.verb: {en: Restore, zh: 恢复}
backups.restoring: {en: Restoring…, zh: 正在恢复…}

recovery.damaged:
  en: "Retinue cannot start, because its database is damaged:\n{path}\n\nYou can go back to a backup. The damaged file is kept."
  zh: "数据库已损坏，Retinue 无法启动：\n{path}\n\n可以从备份恢复。损坏的文件会保留。"
recovery.latest: {en: "Restore {name}", zh: "恢复 {name}"}
recovery.quit: {en: Quit, zh: 退出}
