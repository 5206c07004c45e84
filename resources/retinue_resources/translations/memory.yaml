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
