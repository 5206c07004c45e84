notes.empty: {en: "No notes yet. Try:", zh: 还没有笔记。试试：}
notes.try: {en: "note: the spare key is with Dana", zh: 记一下：备用钥匙在小林那里}
notes.placeholder: {en: Write a note, zh: 写一条笔记}
notes.list: {en: Notes, zh: 笔记}
notes.search: {en: Search notes, zh: 搜索笔记}
notes.no_match: {en: No note matches., zh: 没有找到相关的笔记。}
