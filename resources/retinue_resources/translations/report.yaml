report.empty: {en: "No reports yet. Try:", zh: 还没有报告。试试：}
report.try: {en: make a report of this month's spending, zh: 把这个月的支出整理成报告}
report.placeholder: {en: Ask for a report, zh: 要一份报告}
report.list: {en: Reports, zh: 报告}
report.edited: {en: "{title} (edited)", zh: "{title}（已编辑）"}

report.new: {en: New report, zh: 新报告}
report.schedule: {en: Schedule, zh: 定时}
report.review: {en: Personal review, zh: 个人回顾}
report.spending: {en: Spending report, zh: 支出报告}
report.work: {en: Work report, zh: 工作报告}
report.this_day: {en: Today, zh: 今天}
report.last_day: {en: Yesterday, zh: 昨天}
report.this_week: {en: This week, zh: 本周}
report.last_week: {en: Last week, zh: 上周}
report.this_month: {en: This month, zh: 本月}
report.last_month: {en: Last month, zh: 上个月}
report.this_year: {en: This year, zh: 今年}
report.last_year: {en: Last year, zh: 去年}
report.other_days: {en: Other days…, zh: 其他日期…}
report.from: {en: From, zh: 从}
report.to: {en: To, zh: 到}
report.write: {en: Write the report, zh: 生成报告}

report.preview: {en: Preview of the report, zh: 报告预览}
report.editor: {en: Markdown of the report, zh: 报告的 Markdown}
report.edit: {en: Edit, zh: 编辑}
report.done: {en: Done, zh: 完成}
report.regenerate: {en: Regenerate, zh: 重新生成}
report.export: {en: Export, zh: 导出}
report.as_pdf: {en: PDF…, zh: PDF…}
report.as_html: {en: Web page…, zh: 网页…}
report.as_md: {en: Markdown…, zh: Markdown…}
report.copy: {en: Copy as text, zh: 复制为文本}
report.more: {en: More, zh: 更多}
report.in_en: {en: Regenerate in English, zh: 生成英文版}
report.in_zh: {en: Regenerate in Chinese, zh: 生成中文版}
report.templates: {en: Copy the templates for editing, zh: 复制模板以便修改}

report.hint: {en: Click a figure to see the records behind it., zh: 点击数字，可查看它背后的记录。}
report.editing: {en: Your changes are saved as you type., zh: 修改会自动保存。}
report.summarizing: {en: Writing a summary…, zh: 正在写摘要…}
report.no_summary: {en: "No summary: {cause}", zh: "未能写出摘要：{cause}"}
report.copied: {en: "Copied, ready to paste into a chat.", zh: 已复制，可直接粘贴到聊天软件。}
report.no_font:
  en: No font here has Chinese characters. Install WenQuanYi Micro Hei (fonts-wqy-microhei).
  zh: 没有中文字体。No Chinese font. Install WenQuanYi Micro Hei (fonts-wqy-microhei).

report.records: {en: Records behind the figure, zh: 数字背后的记录}
report.close: {en: Close, zh: 关闭}
report.behind: {en: "{figure} · {count:,} records", zh: "{figure} · {count:,} 条记录"}
report.behind.one: {en: "{figure} · 1 record", zh: "{figure} · 1 条记录"}
report.behind.some:
  en: "{figure} · the latest {shown:,} of {count:,} records"
  zh: "{figure} · 共 {count:,} 条记录，显示最近 {shown:,} 条"
report.minutes: {en: "{minutes:,} min", zh: "{minutes:,} 分钟"}
report.expense: {en: "{amount}", zh: "{amount}"}
report.refund: {en: "Refund {amount}", zh: "退款 {amount}"}
report.income: {en: "Income {amount}", zh: "收入 {amount}"}
report.transfer: {en: "Transfer {amount}", zh: "转账 {amount}"}
