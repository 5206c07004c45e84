terms:
  bring_back: \b(?:put|bring|get) (?:that|it|them) back\b(?! (?:the way|as|how))|\brestore\b|恢复(?![到成]|原)
  undo_verb: '{bring_back}|\b(?:undo|revert|roll ?back|ctrl[+ -]?z)\b|\b(?:take|put) (?:that|it) back\b|撤[销消回]|回退|还原|恢复'
  redo_verb: \b(?:redo|re-do|(?:undo|cancel|revert) (?:the|that|my)(?:\slast)? undo|ctrl[+ -]?y)\b|重做|反撤[销消]|(?:取消|恢复)(?:刚才?|上一?[步次])?的?撤[销消回]|撤[销消回]?错了
  # What an undo may say besides small talk. Any other word names a record, to be deleted or changed.
  last_thing: \b(?:last|previous|entry|change|action|step|deletion|delete|mistake|duplicate|dupe|never ?mind|nvm)\b|上一?[步条个笔次]|[这那]一?[步条个笔次]|一[次步]|操作|修改|删除|记录|回来|[弄删点输]错|记重复?|重复|不算|不要|赶紧|赶?快|继续|[掉错]|\d+
  lasting: \b(?:from now on|going forward|default|defaults|always|in future|prefer|setting)\b|以后|今后|往后|默认|从现在|一律|统一|都
  change: \b(?:set|switch|change|use|make|start|starts|begin|begins|is|should|reply|answer|speak|talk)\b|改|换|设|切|用|从|算|是|开始
  not_an_order: \bi wish\b|\bi always (?:pay|paid|spend|carry|get)\b|\b(?:he|she|they|clients?|company)\b|就好了|公司|客户|[他她]们?
  change_to: \b(?:to|use)\b|[改换设切][成为到]|改用
  unwanted_value:
    - \bfrom (?!now\b).{1,30}?(?= to )|[从由](?!现在)[^,]{1,12}?(?=[改换设切][成为到])
    - \b(?:do not|don'?t|never|stop) (?:ever )?(?:switch|chang|set|us|mak|start|default|repl|answer|remind)[^,.;]*
    - (?:不要|不用|不想|别)再?(?:默认|提前|[用改换切设从把以])[^,;。]*
  instead_of: (?:\bnot|instead of|rather than|不是|不要|别){blank}*(?:on |从)?$

  about_week: \bweeks? (?:\w+ ){0,2}(?:start|begin)|\b(?:start|begin|first day)\w* (?:\w+ ){0,3}weeks?\b|(?:[一每]个?(?:周|星期|礼拜)|^周|把周)的?(?:都|还?是|要|得|改[成为]|按){0,2}(?:从|以|(?=周|星期|礼拜)).{2,4}(?:开始|第一天|算|开头)(?:算|计算|起|吧|好了|{blank})*$|(?:周|星期|礼拜)的?(?:第一天|起始|开始日)|(?:从|以)(?:周|星期|礼拜).(?:开始算|算起)|(?:第一天|起始日).{0,6}(?:周|星期|礼拜)
  ringing: \b(?:remind|alert|alarm|notif|ring|ping|warn|nudge|buzz|notice|tell me|let me know|lead time|heads.up)|提醒|通知|[叫喊]我|告诉我|响|默认
  about_lead: ^(?=.*{ringing}).*(?:\b(?:before|ahead|early|in advance|lead time|heads.up)\b|提前)
  about_morning: \bmorning (?:hour|time|means|is|starts|reminders?)\b|\bdefault (?:reminder )?time\b|(?:早上|早晨|上午).{0,6}(?:默认|指的?是|就是|算)|默认.{0,6}(?:早上|早晨|上午|提醒时间)|没[说写定]?(?:几点|时间)|\b(?:(?:do not|don'?t) (?:give|say|name|specify|set)|without|with no) (?:an? |the )?(?:time|hour)\b
  about_zone: \btime ?zone\b|时区
  around_zone: '{about_zone}|{lasting}|\b(?:switch|change|default|home|local|my)\b|[改换设切][成为到用置]+|切换[成为到]?|我的|时间|[请把用是]'
  about_dates: '{month_first}|\bday first\b|\bdd/mm\b|日在前|先日后月'
  about_language: \b(?:language|interface|menus?|replies|reply|answer|speak|talk|switch)\b|语言|界面|回复|回答|切换
  about_currency: '{lasting}|\bcurrency\b|\bswitch\b|币种|货币|本位币'

  # Notices, which reminders are not.
  turn_off: pause|mute|stop|disable|turn off|暂停|关[闭掉]|停[止掉]
  turn_on: resume|unpause|unmute|enable|turn on|恢复|开启|打开
  about_notices: ^(?:please |请|帮我)?(?:{turn_off}|{turn_on}) ?(?:the |all |my |所有)?(?:(?:notifications|notices|通知)|((?:morning|daily) brief(?:ing)?|(?:今日|每日|早间)?简报)){blank}*$
  about_quiet: ^(?:please )?(?:(?:do not|don'?t) (?:disturb|bother)(?:\sme)?|no notifications) (?:(?:after|before|until) .{1,12}|(?:from|between) .{1,24})$|^(?![今明后周下]).{1,10}(?:[以之]?[前后]|[到至].{1,10})(?:别|不要|不许)再?打扰我?{blank}*$
  until: \b(?:before|until)\b|前(?:别|不)

  month_first: \bmonth first\b|\bmm/dd\b|月在前|先月后日
  en: \benglish\b|英[文语]
  zh: \b(?:chinese|mandarin)\b|中文|汉语
  beijing: \bbeijing\b|北京|中国
  weekday_0: \bmon(?:days?)?\b|(?:周|星期|礼拜)[一1]
  weekday_1: \btue(?:s|sdays?)?\b|(?:周|星期|礼拜)[二2]
  weekday_2: \bwed(?:nesdays?)?\b|(?:周|星期|礼拜)[三3]
  weekday_3: \bthu(?:rs|rsdays?)?\b|(?:周|星期|礼拜)[四4]
  weekday_4: \bfri(?:days?)?\b|(?:周|星期|礼拜)[五5]
  weekday_5: \bsat(?:urdays?)?\b|(?:周|星期|礼拜)[六6]
  weekday_6: \bsun(?:days?)?\b|(?:周|星期|礼拜)[日天7]

  # A group holds what may be an agent's name.
  agent: '(?:the |my )?([a-z]{2,20})(?: agent)?'
  zhushou: '([a-z]{2,20}|{han}{2,6}?)(?:助手|助理|智能体)?'
  teaches:
    - '(?:please )?(?:(?:tell|ask) {agent} to remember|teach {agent})(?: that)?[:,]? (.{1,1900})$'
    - '{agent}[,:] remember(?: that)?[:,]? (.{1,1900})$'
    - '(?:请?让|告诉)\s*{zhushou}[\s,]*要?记住[\s:,]*(.{1,1900})$'
  asks_memory:
    - 'what (?:does|do|has|have) {agent} (?:remember|learn(?:ed|t)){blank}*$'
    - 'show (?:me )?{agent}(?:''s?)? memory{blank}*$'
    - '{zhushou}都?(?:记住|学会|学到)了?些?(?:什么|啥|哪些){blank}*$'
  path: '\s*"?((?:[~/]|[a-z]:[\\/])[^\n"]{0,1000}?)"?\s*'
  gives:
    - '(?:please )?give {agent} (?:the (?:file|document) )?{path}(?: to (?:read|go by))?$'
    - '请?让\s*{zhushou}(?:参考|学习|读一?下|阅读){path}$'

rules:
  - name: teaches an agent a habit
    tool: remember
    strength: 93
    moods: [statement, question, negation, wish]
    in_words: true
    keeps: true
    when: ['^(?:{teaches})']
    examples: [tell the ledger to remember that I share the rent with Kim, 让记账记住：房租是和小金平摊的]

  - name: asks what an agent remembers
    tool: list_memory
    strength: 89
    when: ['^(?:{asks_memory})']
    examples: ['what does the ledger remember?', 记账记住了什么]

  - name: gives an agent a document
    tool: import_memory
    strength: 89
    in_words: true
    keeps: true
    when: ['^(?:{gives})']
    examples: [give the ledger ~/policy.pdf, 让记账参考 ~/报销制度.docx]

  - name: asks for a backup
    tool: back_up
    strength: 85
    when: ['^(?:(?:please )?(?:make a backup|back ?up (?:now|retinue|everything|(?:all )?my data))(?: now)?|(?:请|帮我|现在|立即){0,2}(?:备份一?下?(?:我的|所有|全部)?(?:数据)?|做一?[个次]备份)){blank}*$']
    examples: [back up my data, 备份一下数据]

  - name: says when notices may come
    tool: set_preference
    strength: 86
    moods: [statement, negation]
    in_words: true
    when: ['{about_notices}|{about_quiet}']
    examples: [pause notifications, 关掉今日简报, "don't disturb me after 9pm"]

  - name: asks to redo
    tool: redo
    strength: 86
    when: ['{redo_verb}|{bring_back}']
    examples: [redo, undo the undo, 重做, 撤错了]

  - name: asks to undo
    tool: undo
    strength: 85
    moods: [statement, negation]
    when: ['{undo_verb}']
    unless: ['\b(?:do not|don''?t|never) (?:undo|revert)|(?:别|不[要用])撤']
    examples: [undo, "oops, undo the last one", 撤销, 记错了，撤回上一步]

  - name: states a lasting setting
    tool: set_preference
    strength: 82
    moods: [statement, wish, negation]
    in_words: true
    when: ['{about_week}|{about_zone}|{about_dates}|(?:{lasting}|\bcurrency\b|\blanguage\b|\bswitch\b|币种|货币|语言|界面|切换)']
    unless: ['\bremind me to\b|\bevery\b|每[天个]', '{not_an_order}']
    examples:
      - my week starts on sunday
      - set my home currency to pounds
      - 以后默认用港币
      - 默认提前半小时提醒
      - change my time zone to tokyo
