missing: {en: there is no such file, zh: 文件不存在}
folder: {en: it is a folder, zh: 这是文件夹}
unknown_kind: {en: 'not Markdown, text, PDF, docx or HTML', zh: 不是 Markdown、文本、PDF、docx 或 HTML}
damaged: {en: 'it is damaged, or not what its name says', zh: 文件已损坏，或内容与扩展名不符}
locked: {en: it needs a password, zh: 文件有密码}
not_text: {en: it is not text. Save it as UTF-8, zh: 不是文本文件，请另存为 UTF-8}
empty: {en: it holds no text, zh: 没有文字内容}
scanned: {en: 'it holds only pictures, as a scan does', zh: 只有图片（可能是扫描件），没有文字}
too_large:
  en: it is over 200 MB, 20 MB of text or 10,000 pages
  zh: 超过了 200 MB、20 MB 文字或 10,000 页的上限
too_intricate:
  en: it has over a million tags, or takes too much memory or time to read. Save it as text
  zh: 标签超过一百万个，或读取所需的内存、时间过多。请另存为文本
too_many:
  en: '{path} holds over 50,000 files or 100 MB of text. Import it in parts.'
  zh: '{path} 超过了 50,000 个文件或 100 MB 文字的上限，请分批导入。'
changed:
  en: '{name} has changed since you opened it, so it was left alone. Open it again.'
  zh: '{name} 在你打开之后又被改动过，因此没有保存。请重新打开。'

imported: {en: 'Imported: {count}', zh: '已导入 {count} 个'}
duplicates: {en: 'already there: {count}', zh: '{count} 个已存在'}
skipped: {en: 'not read: {count}', zh: '{count} 个未能读取'}
more: {en: 'and {count} more', zh: '还有 {count} 个'}
