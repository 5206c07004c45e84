terms:
  daily: \bdaily\b|\bmy day\b|日报
  monthly: \bmonthly\b|\bmonth\b|月报|月度
  quarterly: \bquarterly\b|季报|季度
  yearly: \b(?:yearly|annual|year)\b|年报|年度|年终
  spending: \b(?:spend\w*|spent|expenses?|money|financ\w+|budget|income)\b|支出|开销|花销|消费|收支|财务|账|花费|开支|收入
  work: \b(?:work|status|progress)\b|工作|周报|日报

  topic: '{spending}|\b(?:work|review)\b|工作|回顾'
  each_day: \b(?:daily|day)\b|日报|每[天日]
  each_week: \b(?:weekly|week|(?:mon|tues|wednes|thurs|fri|satur|sun)days?)\b|周|星期
  each_month: \bmonth(?:ly)?\b|月
  language_en: \bin english\b|\benglish (?:version|report)\b|英[文语]
  language_zh: \bin chinese\b|\bchinese (?:version|report)\b|中文
  format_pdf: \bpdf\b
  format_html: \b(?:html|web ?page)\b|网页
  format_md: \b(?:export|save)\b.{0,60}\bmarkdown\b|(?:导出|存).{0,20}markdown
  format_txt: \b(?:txt|plain text|as text)\b|纯文本|文本文件
  format: '{format_pdf}|{format_html}|{format_txt}|\bmarkdown\b'
  repeatedly: \b(?:every|each)\b|\b(?:mon|tues|wednes|thurs|fri|satur|sun)days\b|每
  stop: \b(?:stop|cancel|turn off|disable|unschedule|no more)\b|停止|停掉|取消|关[闭掉]|(?:不要|别|不用)再|(?:不要|别|不用)(?:给我)?(?:发|生成)
  bare_format: ^(?:please |帮我)?(?:export|save|convert|导出|存|转)?(?:\sit| that)?(?:\sas| to|成|为)?(?:\san?)? ?{format}(?:\splease|吧)?{blank}*$

  report: \b(?:report|summary|recap|round.?up|write.?up|wrap.?up|digest|in review|retrospective)\b|[日周月季年]报|报告|报表|总结|小结|汇总|复盘|回顾|简报
  make:
    - \b(?:make|generate|create|write|prepare|build|produce|compile|draft|run|export|put together|pull together|whip up|open|give me|gimme|get me|show me|i need|i want|i'?d like|can i (?:get|have|see)|turn|do (?:a|my|the))\b
    - 生成|打开|整理|汇总|导出|制作|(?:写|做|出|来|弄|整|搞|拉|要|看看?)(?:一?[个份下张篇]|{time}|[日周月季年]报)|给我|帮我
  sum_up: \b(?:summari[sz]e|sum up|recap|write up|wrap up)\b|(?:总结|复盘|回顾|汇总)(?:一?下|我|{time})
  request: (?:^|(?<=[,;。]))[^,;。]{0,100}?(?:{report}|{sum_up})[^;。]*
  modifier: (?:\b(?:my|the|a|an|for|of|on|from|please|pls|daily|weekly|monthly|quarterly|yearly|annual|year|week|month|work|status|personal)\b|'s|{spending}|{time}|{format}|{language_en}|{language_zh}|\b(?:as|in)\b|工作|个人|[年月季]度|年终|我|的|版|[\s,.!?。])
  users_own_work: '^(?:did|have) (?:i|we) (?:finish|submit|sen[dt]|hand|writ|do\b|done)|报告?(?:写完|交|做完)了[吗没]|报告?还没'
  elsewhere:
    - \b(?:weather|traffic|news|credit|police|lab|medical|book|article|movie|meeting|remind|reminder|todo|due|notes?)\b
    - 天气|路况|新闻|体检|征信|文章|电影|提醒|记得|别忘|待办|笔记|会议|开会|[结盘]会|之前|截止|{time}前|[提上]交|交[日周月]报

rules:
  - name: asks for a report
    tool: generate_report
    strength: 65
    moods: [statement, question, wish]
    when: ['{make}', '{report}']
    unless: ['{elsewhere}', '\b(?:at|by) {time}', '\b(?:how|when)\b|怎么|什么时候']
    examples: [turn last week's expenses into a report, 给我出个上周的周报]

  - name: wants a report of some days
    tool: generate_report
    strength: 65
    moods: [statement, wish]
    when: ['^(?:just )?(?:want|need|would like)\b[^,.;]{0,30}{report} (?:covering |of |for |from |on |over |between |{time})', '{time}']
    unless: ['{elsewhere}', '\b(?:at|by) {time}|\bneed to\b']
    examples: [want a report covering jan 3 thru jan 20]

  - name: asks to sum up a period
    tool: generate_report
    strength: 65
    moods: [statement, question]
    when: ['{sum_up}', '{time}|\bmy (?:day|week|month|year)\b']
    unless: ['{elsewhere}', '\b(?:calendar|schedule|agenda)\b|日程|安排']
    examples: [sum up my week, 总结一下上个月]

  - name: names a report
    tool: generate_report
    strength: 65
    moods: [statement, question]
    when: ['^{modifier}{0,12}(?:{report}|\breview\b(?<=ly review)){modifier}{0,12}$']
    examples: [monthly spending report, 上周周报]

  - name: schedules a report
    tool: schedule_report
    strength: 72
    moods: [statement, wish]
    in_words: true
    when:
      - '{repeatedly}'
      - '{report}|\breview of my\b|\bme a review\b|(?:ly|my week) review\b'
      - \b(?:generate|automatically|(?:send|give|make|write|get) me|i want|i'?d like|make an?|schedule (?:a|my|the) (?:\w+ ){0,2}report)\b|生成|自动|定时|给我|发我|帮我(?:写|做|出)|出一?[份个]
    unless: ['{elsewhere}']
    examples: [send me a work report every friday at 5pm, 每周五下午给我生成周报]

  - name: stops a scheduled report
    tool: schedule_report
    strength: 72
    moods: [statement, negation]
    in_words: true
    when:
      - '{stop}'
      - \breports?\b|\b(?:dai|week|month)ly review\b|[日周月]报|报告|回顾
      - \b(?:scheduled|automatic|daily|weekly|monthly|sending|generating)\b|{repeatedly}|定时|自动|生成|(?:[要别用再]|给我)发|(?:停[止掉]|关[闭掉]).{0,4}[日周月]报
    unless: ['{elsewhere}', \bcancel\b.*\breview\b]
    examples: [stop the weekly report, 取消定时周报]

  - name: exports the latest report
    tool: export_report
    strength: 67
    moods: [statement, question]
    when:
      - '\b(?:export|save|convert|download)\b (?:the|that|this|my)(?: last| latest)? report\b|^(?:请|帮我)?(?:把(?:刚才的|这[份个]|那[份个])?(?:报告|[日周月]报)(?:导出|存|转)|导出(?:刚才的|这[份个]|那[份个])?报告)'
    unless: ['{time}', '{elsewhere}']
    examples: [export the report as pdf, 把报告导出成网页]

  - name: names a format
    tool: export_report
    strength: 66
    when: ['{bare_format}']
    examples: [export as pdf, 导出PDF]

  - name: asks for earlier reports
    tool: list_reports
    strength: 67
    when: ['\b(?:list|show|see|open)(?: me)?(?: all)?(?: my| the)?(?: past| earlier| previous| old)? reports\b|\breport history\b|(?:以往|以前|之前|历史|所有)的?报告|哪些报告|^(?:看看|查看|打开)?我的报告{blank}*$|^(?:open (?:the|my)(?:\slast| latest)? report|打开报告){blank}*$']
    examples: [list my reports, 看看以前的报告]

  - name: asks what is scheduled
    tool: list_schedules
    strength: 73
    moods: [statement, question]
    when: ['\b(?:what|which) reports (?:are|do i have|have i) scheduled\b|\b(?:list|show)(?: me)?(?: my| the)? (?:scheduled reports|report schedules?)\b|(?:哪些|什么|查看|看看|列出)(?:我的)?定时报告']
    examples: [which reports are scheduled, 有哪些定时报告]

  - name: deletes the latest report
    tool: delete_report
    strength: 73
    when: ['^(?:please )?(?:delete|remove) (?:(?:the|my) (?:last|latest)|that|this) report{blank}*$|^删[除掉](?:刚才的|最[新近]的|上一?份|这份|那份)报告{blank}*$']
    examples: [delete the last report, 删除刚才的报告]

  - name: asks for the templates
    tool: copy_templates
    strength: 72
    moods: [statement, question, wish]
    when: ['\b(?:copy|edit|change|customi[sz]e) (?:the |my )?report templates?\b|(?:复制|修改|编辑|自定义|改)一?下?(?:报告|[日周月]报)的?模[板版]']
    unless: ['{time}', '{elsewhere}']
    examples: [customize the report templates, 修改报告模板]
