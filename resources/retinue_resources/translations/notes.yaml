notes.empty: {en: "No notes yet. Try:", zh: 还没有笔记。试试：}
notes.try: {en: "note: the spare key is with Dana", zh: 记一下：备用钥匙在小林那里}
notes.placeholder: {en: "Write a note, or ask your notes a question", zh: 写一条笔记，或者向笔记提问}
notes.list: {en: Notes, zh: 笔记}
notes.search: {en: Search notes, zh: 搜索笔记}
notes.no_match: {en: No note matches., zh: 没有找到相关的笔记。}
notes.tag: {en: Tag, zh: 标签}
notes.any_tag: {en: Any tag, zh: 全部标签}
notes.date: {en: Last changed, zh: 修改时间}
notes.days.0: {en: Any time, zh: 不限时间}
notes.days.1: {en: Today, zh: 今天}
notes.days.7: {en: Past 7 days, zh: 近 7 天}
notes.days.30: {en: Past 30 days, zh: 近 30 天}
notes.days.365: {en: Past year, zh: 近一年}
notes.back: {en: Back to all notes, zh: 返回全部笔记}
notes.new: {en: New note, zh: 新建笔记}
notes.more: {en: More, zh: 更多}
notes.import_files: {en: Import files…, zh: 导入文件…}
notes.import_folder: {en: Import a folder…, zh: 导入文件夹…}
notes.folder: {en: Use another notes folder…, zh: 改用其他笔记文件夹…}
notes.bin: {en: Bin, zh: 回收站}
notes.bin.empty: {en: The bin is empty., zh: 回收站是空的。}
notes.editor: {en: Text of the note, zh: 笔记内容}
notes.write: {en: "The first line is the title. #tags go anywhere.", zh: "第一行是标题，#标签 可以写在任何地方。"}
notes.unsaved: {en: not saved yet, zh: 尚未保存}
notes.preview: {en: Preview, zh: 预览}
notes.summarize: {en: Summarise, zh: 总结}
notes.restore: {en: Restore, zh: 恢复}
notes.related: {en: Related, zh: 相关}
