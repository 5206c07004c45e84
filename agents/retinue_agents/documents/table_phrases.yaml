no_file: {en: "There is no file at {path}.", zh: "找不到文件 {path}。"}
unreadable: {en: "The file cannot be opened: {cause}.", zh: "无法打开文件：{cause}。"}
too_large:
  en: "The file holds more than {megabytes} MB. Split it first."
  zh: "文件内容超过 {megabytes} MB，请先拆分。"
too_long:
  en: "The table is too large: the most is {rows:,} rows. Split it first."
  zh: "表格太大，最多 {rows:,} 行，请先拆分。"
too_many_cells:
  en: "The table is too large: the most is {cells:,} cells. Split it first."
  zh: "表格太大，最多 {cells:,} 个单元格，请先拆分。"
not_a_table: {en: This is neither a text file nor a workbook., zh: 这既不是文本文件，也不是工作簿。}
open_quote:
  en: "The file is damaged: a quotation mark on line {line} is never closed."
  zh: "文件已损坏：第 {line} 行的引号没有闭合。"
bad_workbook: {en: The workbook is damaged or has a password., zh: 工作簿已损坏或设有密码。}
huge_workbook:
  en: "The workbook is damaged or too large: the most is {cells:,} cells, up to the farthest filled one."
  zh: "工作簿已损坏或太大：算到最远的非空单元格，最多 {cells:,} 个。"
archive: {en: This is an archive. Unpack it first., zh: 这是压缩包，请先解压。}
cut_short: {en: The file ends in the middle of a table., zh: 文件不完整，表格没有结束。}
