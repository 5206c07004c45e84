terms:
  daily: \bdaily\b|\bmy day\b|日报
  monthly: \bmonthly\b|\bmonth\b|月报|月度
  quarterly: \bquarterly\b|季报|季度
  yearly: \b(?:yearly|annual|year)\b|年报|年度|年终
  spending: \b(?:spend\w*|spent|expenses?|money|financ\w+|budget|income)\b|支出|开销|花销|消费|收支|财务|账|花费|开支|收入
  work: \b(?:work|status|progress)\b|工作|周报|日报

  report: \b(?:report|summary|recap|round.?up|write.?up|wrap.?up|digest|in review|retrospective)\b|[日周月季年]报|报告|报表|总结|小结|汇总|复盘|回顾|简报
  make:
    - \b(?:make|generate|create|write|prepare|build|produce|compile|draft|run|export|put together|pull together|whip up|give me|gimme|get me|show me|i need|i want|i'?d like|can i (?:get|have|see)|turn|do (?:a|my|the))\b
    - 生成|整理|汇总|导出|制作|(?:写|做|出|来|弄|整|搞|拉|要|看看?)(?:一?[个份下张篇]|{time}|[日周月季年]报)|给我|帮我
  sum_up: \b(?:summari[sz]e|sum up|recap|write up|wrap up)\b|(?:总结|复盘|回顾|汇总)(?:一?下|我|{time})
  request: (?:^|(?<=[,;。]))[^,;。]{0,100}?(?:{report}|{sum_up})[^;。]*
  modifier: (?:\b(?:my|the|a|an|for|of|on|from|please|pls|daily|weekly|monthly|quarterly|yearly|annual|year|week|month|work|status|personal)\b|'s|{spending}|{time}|工作|个人|[年月季]度|年终|我|的|[\s,.!?。])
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
