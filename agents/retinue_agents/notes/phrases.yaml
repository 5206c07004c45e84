create: {en: 'Note: {text}', zh: '笔记：{text}'}
created: {en: 'Noted: {title}', zh: '已记下：{title}'}
what_text: {en: 'What should the note say?', zh: 要记什么？}

search: {en: 'Search notes for “{query}”', zh: '在笔记中搜索“{query}”'}
found.one: {en: '1 note for “{query}”:', zh: '找到 1 条与“{query}”有关的笔记：'}
found: {en: '{count} notes for “{query}”:', zh: '找到 {count} 条与“{query}”有关的笔记：'}
found.none: {en: 'No note fits “{query}”.', zh: '没有找到与“{query}”有关的笔记。'}
what_query: {en: 'What should I look for?', zh: 要找什么？}

list: {en: Notes, zh: 笔记}
list.period: {en: 'Notes · {period}', zh: '笔记 · {period}'}
listed: {en: '{heading}: {count} in all', zh: '{heading}：共 {count} 条'}
listed.none: {en: '{heading}: none', zh: '{heading}：没有'}
which_days: {en: 'Notes of which days?', zh: 要看哪几天的笔记？}

cannot_delete:
  en: I can’t delete a note by name. Say “undo” for one just written, or delete its file in {folder}
  zh: 还不能按名称删除笔记。刚写的可以说“撤销”，其他的请到 {folder} 删除文件
