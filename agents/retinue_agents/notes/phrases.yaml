create: {en: 'Note: {text}', zh: '笔记：{text}'}
created: {en: 'Noted: {title}', zh: '已记下：{title}'}
what_text: {en: 'What should the note say?', zh: 要记什么？}

search: {en: 'Search notes for “{query}”', zh: '在笔记中搜索“{query}”'}
found.one: {en: '1 note for “{query}”:', zh: '找到 1 条与“{query}”有关的笔记：'}
found: {en: '{count} notes for “{query}”:', zh: '找到 {count} 条与“{query}”有关的笔记：'}
found.none: {en: 'No note fits “{query}”.', zh: '没有找到与“{query}”有关的笔记。'}
what_query: {en: 'What should I look for?', zh: 要找什么？}

list: {en: Notes, zh: 笔记}
listed: {en: '{heading}: {count} in all', zh: '{heading}：共 {count} 条'}
listed.none: {en: '{heading}: none', zh: '{heading}：没有'}
which_days: {en: 'Notes of which days?', zh: 要看哪几天的笔记？}

no_such_note: {en: 'There is no note {path}.', zh: '没有这条笔记：{path}'}
which_note: {en: 'Which note?', zh: 哪一条笔记？}
no_notes: {en: There are no notes yet., zh: 还没有笔记。}
not_utf8:
  en: '{path} is not UTF-8, so it was left alone. Import it to get a copy that can be edited.'
  zh: '{path} 不是 UTF-8 编码，因此没有改动。导入后可以得到能编辑的副本。'
read: {en: 'Open “{title}”', zh: '打开“{title}”'}
related: {en: 'Notes like “{title}”', zh: '与“{title}”相关的笔记'}

append: {en: 'Add to “{title}”: {text}', zh: '添加到“{title}”：{text}'}
append.new: {en: 'Start a note “{title}”: {text}', zh: '新建笔记“{title}”：{text}'}
appended: {en: 'Added to “{title}”: {line}', zh: '已添加到“{title}”：{line}'}
no_tag:
  en: '“{tag}” cannot be a tag. Use letters, with digits, - or / if you like.'
  zh: '“{tag}”不能用作标签。请使用文字，可以带数字、- 或 /。'
edit: {en: 'Save “{title}”', zh: '保存“{title}”'}
edited: {en: 'Saved “{title}”', zh: '已保存“{title}”'}
replace: {en: 'In “{title}”: {old} → {new}', zh: '在“{title}”中：{old} → {new}'}
replace.many: {en: '{count} places', zh: '共 {count} 处'}
replaced: {en: 'Changed “{title}”: {old} → {new}', zh: '已修改“{title}”：{old} → {new}'}
strike: {en: 'Take {item} off “{title}”', zh: '从“{title}”中去掉：{item}'}
struck: {en: 'Took {item} off “{title}”', zh: '已从“{title}”中去掉：{item}'}
not_on_list: {en: '“{title}” has no item “{item}”.', zh: '“{title}”里没有“{item}”这一项。'}
not_in_note: {en: '“{title}” does not say “{old}”.', zh: '“{title}”里没有“{old}”。'}
conflict:
  en: Another program changed this note meanwhile. Its version was kept, and yours is now {name}.
  zh: 这条笔记刚被其他程序改动过。那个版本已保留，你的版本另存为 {name}。
conflict.name: {en: my version, zh: 我的版本}

delete: {en: 'Move “{title}” to the bin', zh: '把“{title}”移到回收站'}
delete.one_by_one:
  en: Name one note. To move all of them to the bin, clear the notes' knowledge in the memory view.
  zh: 请指明一条笔记。要把全部笔记移到回收站，请在记忆页面清空笔记的知识区。
deleted: {en: 'Moved “{title}” to the bin', zh: '已把“{title}”移到回收站'}
restore: {en: 'Take “{title}” out of the bin', zh: '从回收站恢复“{title}”'}
restored: {en: 'Restored “{title}”', zh: '已恢复“{title}”'}
not_in_bin: {en: 'No note in the bin fits “{query}”.', zh: '回收站里没有与“{query}”有关的笔记。'}
bin: {en: Notes in the bin, zh: 回收站里的笔记}

import: {en: 'Import {path} into the notes', zh: '把 {path} 导入笔记'}

index: {en: State of the index, zh: 索引状态}
index.count.one: {en: 1 note, zh: 1 条笔记}
index.count: {en: '{count:,} notes', zh: '{count:,} 条笔记'}
index.keywords: {en: keyword search only, zh: 仅关键词搜索}
index.partial: {en: 'indexing by meaning, {share:.0%}', zh: '正在建立语义索引，{share:.0%}'}
index.ready: {en: all indexed by meaning, zh: 语义索引已就绪}

ask: {en: 'Ask the notes: {question}', zh: '问笔记：{question}'}
ask.nothing: {en: Your notes say nothing about that., zh: 笔记里没有相关的内容。}
ask.passages: {en: 'From your notes:', zh: 笔记里是这样写的：}
ask.closest:
  en: 'Your notes do not seem to answer that. These come closest:'
  zh: 笔记里似乎没有答案。最接近的是：
ask.prompt:
  en: "Passages from my notes:\n\n{passages}\n\n{instruction}\n\nQuestion: {question}"
  zh: "以下是我的笔记片段：\n\n{passages}\n\n{instruction}\n\n问题：{question}"
ask.instruction:
  en: "Answer briefly, from these passages alone, and put a passage's number, such as [1], after what it supports. If they do not hold the answer, say only: {nothing}"
  zh: "只根据这些片段简短作答，并在每句话后标出依据的编号，例如 [1]。如果片段里没有答案，只回答：{nothing}"

summarize: {en: 'Summarise “{title}”', zh: '总结“{title}”'}
summarize.extract: {en: 'Key sentences of “{title}”:', zh: '“{title}”的要点摘录：'}
summarize.instruction:
  en: Summarise the text above in at most five sentences. Keep its names, numbers and dates, and add nothing.
  zh: 用不超过五句话总结上文，保留其中的人名、数字和日期，不要添加内容。
