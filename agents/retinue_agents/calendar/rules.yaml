# The readers share these terms, and have more in retinue_resources/words/calendar.yaml.
terms:
  pause: '[\s,.;:!?。、~…"“”「」-]'
  courtesy:
    - \b(?:hey|hi|ok|okay|so|um+|uh+|oh|and|also|then|now|just|please|pls|plz|kindly|btw|siri|alexa|retinue|let'?s|go ahead and|help me)\b
    - \b(?:can|could|would|will) (?:you|u|we|i)\b(?:\smind)?
    - \bi(?:\swant| need| would like|'?d like)(?:\syou)? to\b
    - 请你?(?![假客教]|{han}{1,3}[吃喝])|麻烦你?|劳驾|帮(?:我|忙)|[给替为]我|能不能|可不可以|能否|你?可以|你能|能(?=[帮给把])|我(?:想要?|希望|需要)你?|对了|顺便|另外|然后|[嗯呃哦嘿]
  opening: ^(?:{courtesy}|[\s,.!。])*

  # What the calendar holds
  alarm_noun: (?<!fire )(?<!smoke )(?<!car )(?<!false )\balarms?(?:\sclock)?\b|\bwake.?up calls?\b|闹钟|闹铃|响铃|起床铃|叫醒服务|警报
  timer_noun: \b(?:timers?|count ?downs?)\b|倒计时|计时器?|定时器|^定时|番茄钟
  reminder_noun: \b(?:remi?nders?|notifications?|alerts?)\b|提醒(?:事项)?
  ringing_noun: '{alarm_noun}|{timer_noun}|{reminder_noun}'
  todo_noun: \b(?:to-?dos?|to dos|tasks?(?! force))(?:\slist)?\b|\bto do list\b|[待代]办(?:事项|清单|列表)?|任务(?:清单|列表)?
  meeting_noun: \b(?:meetings?|mtgs?)\b|会议(?!室|纪要|记录)|(?<=[的个有开场啥么些点◷])会(?=$|[\s,.;!?。了吗么没呢啊吧呀是在几都全改取推挪删提延往换]|要开|不[开去用]|有[哪几啥])
  event_noun: \b(?:events?|appointments?|appts?|engagements?)\b|事件|活动|预约|约会
  calendar_noun: \b(?:cal[ae]nd[ae]rs?|cal|agenda|diary|itinerary|planner)\b|(?:\bmy|\bour|\bthe|{time}'?s?) (?:\w+ )?(?:sch?edule|schedual|sched)\b|日历|日程表?|行程表?|行事历|议程|时间表
  plans_noun: \b(?:plans|sch?edule|schedual)\b|安排|计划
  noun: '{ringing_noun}|{todo_noun}|{meeting_noun}|{event_noun}|{calendar_noun}'

  # Asking for an entry
  remind:
    - \b(?:remind|remnd|remid|reming|rmind|remine|ping|nudge|alert|notify|buzz|bug|poke|warn|prompt) (?:me|us)\b
    - \b(?:be|get) (?:reminded|notified|alerted)\b|\bgive me a (?:heads.up|nudge|shout|ping)\b
    - \b(?:do not|don'?t|never|can'?t|must not|mustn'?t) (?:let me )?(?:forget|miss)\b
    - (?:^|{time},? |\b(?:must|to|me|please|gotta) )remember (?={time} )?(?=to\b)|^remind\b
    - \b(?:tell me|let me know)(?= {time} to\b| when (?:it'?s )?{time})|(?<={time} )(?:tell me|let me know)(?= to\b)|\btell me(?= to\b)
    - 提醒(?:一?下)?(?:我们?|俺|咱们?|自己)(?:一?下)?(?!的|[了过])
    - (?:(?<={time})|(?<={time} )|^|(?<=记得)|(?<=到时候))提醒(?:一?下)?(?!事项|列表|的|[都全也有是吗]|改[到成为]|(?:取消|删除?|关闭?|去)[掉了吧]*$)
    - (?:别|不要)(?:让我)?(?:忘了|忘记了?|错过)|(?:^|(?<={time})|(?<={time} ))记得(?!吗)|帮我记着|(?<={time})(?:到了)?告诉我(?={pause}*$)
  call_me: (?:叫|喊|催|通知|闹)(?:一?下)?我(?:一?下|一声)?|吱一声
  wake: \bwake (?:me|us)(?:\sup)?\b|\bget me up\b|\b(?:make sure i'?m|(?:gotta|need to|have to|must) (?:be|get)) (?:up|awake)\b(?= {time})|\b(?:be woken|need waking)(?:\sup)?\b|(?:把我)?[叫唤喊]醒(?:我|服务)?|(?:叫|喊)我起床
  recall:
    - \bremind me (?:again )?(?:what|which|who|where|how|when (?:is|was|my|the)|of (?:my|the|all) (?:\w+ )?(?:schedule|alarms|reminders|meetings|events|appointments))\b
    - (?:^what|^when (?:is|are|was|were|will|did)|^which|\b(?:did|have|was|were) (?:i|you))\b.{0,40}\bremind(?:ed)?\b|提醒我?[^,]{0,4}(?:什么|啥|哪些)
  add_verb:
    - \b(?:set(?:\s?up)?|add|create|make|put|schedule|start|new|need|want|like|book|place|enter|insert|log|save|mark|stick|throw|jot|pencil|slot|program|arrange|(?:give|send|shoot|get) me|(?:can|could|may) i (?:have|get))\b
    - (?<![所已刚我])(?:设置|设定|设立|设|[定订])(?![的了过])|添加|增加|新增|新建|创建|建立|[加建来弄上开做列排]一?[个条项]|需要一个|收到
  into_calendar:
    - \b(?:add to|to|on|in|into|onto) (?:my |the |our )?(?:\w+ )?(?:cal[ae]nd[ae]r|cal|schedule|agenda|diary|planner|{todo_noun})\b|\bmark (?:my|the) calendar\b
    - (?:添加|加|放|记|写|存|排|标|列|录)[到进入至在]?(?:我的)?(?:{calendar_noun}|{todo_noun})[里上中]?
    - 在?(?:我的)?(?:{calendar_noun}|{todo_noun})[里上中]?(?:帮我|给我)?(?:添加|新增|创建|标记|录入|[加记标写])(?![的了过])(?:一?[下个条项]|上)?
  scheduling: \b(?:schedule|pencil(?:\sin)?|block(?:\soff| out)?|set aside|slot in|put me down)\b(?= \S)|安排(?:一?[下个场次]|{time})|(?<={time})安排(?={han}{2})|排一?[个下]|约一?[个下]
  todo_marker: ^(?:new |add (?:a )?)?(?:to-? ?do|task)(?:\slist)?(?=(?:\s{time})?\s*[:,-]| for\b)|^to-?do\b|^(?:[新加]一?[个条]?|添加)?[待代]办(?:事项)?(?![里中列清有还都事呢吗])|^任务\s*[:]
  negated_request:
    - (?:\b(?:do not|don'?t|dont|never|no need to|needn'?t|not|stop|quit)\b(?! (?:let me )?(?:forget|miss))(?:\s(?:need|want|have|bother|you|to|an?|the|my|any))*) (?:remind|wake|ping|alert|notify|set|add|put|schedule|{ringing_noun})
    - (?:不用|不要|不必|不需要|无需|别|甭)再?(?:给我|帮我)?(?:{time})?(?:提醒|叫|喊|通知|设|定|加|安排|闹)
  hypothetical: (?:^|\bi )wish\b|\b(?:if only|imagine|suppose)\b|要是|就好了|但愿

  # Changing one
  delete_verb:
    - \b(?:cancel(?:l?ing)?|cancle|delet(?:e|ing)|del|remov(?:e|ing)|erase|clear(?:\sout)?|wipe|scrap|scratch|ditch|nix|axe|trash|discard|purge|unschedule|get rid of|call off|skip|drop(?! off| by| in| \w+ off))\b
    - \b(?:take|cross|get|strike|pull)\b(?=.{1,50}\b(?:off|out of|from) (?:of )?(?:my|the) (?:{calendar_noun}|schedule|{todo_noun}))
    - 取消|删除?[掉了去]?|移除|清[除空掉理了]|去[掉除]|撤[掉了除下]|[抹擦][掉去除]|[划拿推消砍]掉|作废|跳过
  silence_verb: \b(?:(?:turn|switch|shut)(?:\s\S+){0,4} off|disable|deactivate|stop|kill|dismiss|unset|silence|forget|end|no more|never ?mind|nvm)\b|关[闭掉了上]?(?![于系火门窗灯])|停[止用掉了]|禁用|终止|解除|撤销|算了
  called_off:
    - \b(?:is|are|was|were|got|been|'s) (?:off|cancell?ed|called off|not (?:on|happening)){pause}*(?:{time}{pause}*)?$|\bcancell?ed{pause}*$|\b(?:isn'?t|aren'?t) (?:happening|on any ?more)\b|\bfell through\b
    - \b(?:not going to|can'?t make(?:\sit to)?|no longer (?:have|need|want)|(?:don'?t|do not|won'?t) (?:need|want))\b
    - 不(?:用|再|需要)?(?:开|去|办|上|参加|约|吃|来|做|见|聚|打|踢|要|用|需要)了|[去开办来]不[了成]了|泡汤了|黄了
  spared: \b(?:do not|don'?t|dont|never|didn'?t|not|won'?t)(?:\s\w+){0,2} (?:cancel|delet|remov|clear|move|change|reschedul|push|turn)|(?:别|不要|不用|不能|不想|没有?|不)(?:把.{1,12})?(?:取消|删|改|挪|推|关|清)
  move_verb:
    - \b(?:mov(?:e|ed)|re-?sched(?:uled?)?|postponed?|push(?:ed)?|bump(?:ed)?|shift|delay(?:ed)?|defer|changed?|switch|adjust|update|edit|snooze|extend|shorten|put off|bring(?=.{1,40}\bforward))\b
    - 改期|改[到成为在至]|改(?={time})|[挪移换调推拖][到成为至]|推迟|推后|延[后迟期长到]|顺延|缩短|往[前后][推挪调移延]?|调[早晚整]|提[前早]到|变成|修改|更改|重新安排
  rename_verb: \b(?:rename|retitle|(?:call|name|title) (?:it|that)|change the (?:name|title)(?:\sof)?)\b|重命名|改名字?|(?:名字|名称|标题)[改换写]
  mark_done: \b(?:mark\b(?=.{1,60}\b(?:done|completed?|finished)\b)|(?:tick|check|cross)(?:\s\S+){0,5} off(?! (?:my|the) (?:cal|sch)))|标记?[为成]?已?完成|打个?[勾钩]|勾掉
  is_done: \b(?:done with|finished|completed)\b|^done\b|\b(?:is |are )?(?:done|complete){pause}*$|[做办写弄搞干交买看打][完好]了|已?完成了?{pause}*$|^已?完成了?|搞定了?|办妥了
  correcting:
    - \b(?:no|nope|wait|oops|sorry|actually|rather|i meant?|make (?:it|that)|should be|it'?s|it is|not|instead)\b
    - 不对|不是|[说记写搞弄打]?错了|应该是|其实是|还是|^是|^改|^换
  shift_word: \b(?:earlier|later|sooner|back|forward)\b|提[前早]|[早晚](?={time})
  not_ours:
    - \b(?:expenses?|transactions?|purchases?|charge|refund|budget(?! (?:meeting|review|call))|notes?|reports?(?= *$)|playlists?|songs?|music|volume|lights?|e-?mails?|contacts?|files?|photos?|accounts?|password|(?:shopping|grocery) list|time ?zone|language){pause}*$
    - '[那这一上]笔|账单?$|[支收][出入]|笔记|预算[改调设]|歌|音[乐量]|灯|(?:购物|播放)(?:清单|列表)|时区'

  # Asking about them
  show: \b(?:show|list|display|view|see|check|read|open|pull up|look up|find|search|tell me|give me(?! an? (?!list|rundown))|go (?:over|through)|run (?:me )?through|report|confirm|know|hear|any|upcoming|pending|next|active)\b|查|看[看下一]|[给让]我看|显示|展示|列[出一下]|告诉我|[念读说报][一下出说]|打开|确认|搜|找|过一遍|知道|下一?[个场项条次]|即将|接下来
  whats_on:
    - \bwhat(?:'?s| is) (?:on|up|happening|going on|planned|scheduled|booked|due|left|lined up|coming up|the plan)(?:\sfor)?(?:\sme)? {time}|\bwhat(?:'?s| is) (?:on|next|planned|scheduled|due|coming up){pause}*$
    - \bwhat (?:else )?(?:do|did|have|am|was) (?:i|we) (?:have|got|doing|up to|need to (?:do|get done)|supposed to|planned|scheduled|booked)\b(?! (?:for (?:lunch|dinner|breakfast)|spent|left|in))
    - \b(?:do|did|have) (?:i|we) (?:have |got |have got )?(?:any ?thing|some ?thing|any plans|plans)\b|\bam i (?:busy|booked|doing anything|meeting)\b|\b(?:who|where) am i (?:meeting|seeing|supposed)
    - ^(?:is there |got )?any(?:thing| plans)(?:\s(?:on|due|planned|scheduled|booked|happening|going on|for))* {time}
    - \b(?:what|how)(?:'?s| is| does) (?:my )?(?:{time}|my (?:day|week|month)) look|\bhow (?:busy|packed|full) (?:is|am)\b
    - (?:{time}|我|最近|接下来)[^,]{0,4}有?(?:什么|啥|哪些|没有|几[个件])(?:安排|计划|事(?![件故])|约|课|要[做办忙])|{time}[^,]{0,4}有(?:安排|计划|事儿?|约|课)[吗么没不]
    - '{time}我?[都还]?(?:要|得|该|需要|[安]?排了|约了)[做干办忙见]?些?点?(?:什么|啥|嘛|谁)|{time}我?(?:忙不忙|忙吗|满不满)|(?:安排|排)[得的是]?(?:怎么样|什么|啥)'
  asks_when: \b(?:when(?:'?s| is| are| was| do| does| am| did)|what (?:time|day|date)(?:'?s| is| are| was| do| does| am)|where(?:'?s| is)|how (?:long|many days) (?:until|till))\b|几点|什么时候|啥时候|什么时间|哪天|几号|周几|星期几
  free:
    - \b(?:am i|are we|i'?m|i am|will i be) (?:\w+ )?(?:free|available|open|not busy)\b|\b(?:my|any) availability\b|\b(?:is|are) (?:my )?{time} (?:free|open|clear)\b|\bdo i have time\b
    - \b(?:free|open|spare|available|empty|unbooked) (?:{time}|time|slots?|hours?|spots?|blocks?|windows?|days?|evenings?|mornings?|afternoons?|stretch)(?!\w)
    - \b(?:any|a|find|the) gaps?\b(?= {time}| in my| between meet| after|{pause}*$)|\b(?:find|got|need|suggest|any)(?:\sme)? (?:an? |some )?(?:good )?(?:{time} )?(?:time(?! ?zone| in| is)|slots?|window|opening)\b|\b(?:when|where) (?:can|could) (?:i|we) (?:fit|squeeze|slot)\b|^find (?:me )?(?:an? )?{time}
    - 有没?有?(?:空(?![调气间位房])|时间)(?:[吗么没不嘛呢啊]|{pause}*$)|(?:候|天|点|段|间)我?(?:有空|有时间|没事|不忙|最?闲|空着|是空的)|空[闲档当隙余]|可用的?时间|[挤抽腾]得?出.{0,6}(?:时间|空)|找.{0,8}(?:时间段?|空(?![调气])|\bslot)
  public_matter: \b(?:near(?:by| me)|in (?:town|the area|history|the world|the news)|current events|local|(?:train|bus|tv|ferry|game) schedule|how (?:do|can|to|does) (?:i |you )?(?:set|add|make|create|use|write|run)|weather|on (?:tv|the radio|netflix)|mean)\b|附近|周边|本地|新闻|历史上|天气|[列火]车时|优惠|促销|怎么(?:设|写|用|加)|如何|你都?[会能]|什么意思

rules:
  - name: marks a todo
    tool: create_event
    strength: 84
    moods: [statement, negation, wish, question]
    when: ['{todo_marker}']
    examples: ["todo: ask how much the repair is", 待办：买一点水果]

  - name: asks for a reminder
    tool: create_event
    strength: 80
    moods: [statement, negation, wish]
    when: ['{remind}|{wake}|{time}.{0,6}{call_me}|{call_me}.{0,3}{time}']
    unless:
      - '{negated_request}|{recall}|{hypothetical}'
      - '{opening}(?:{delete_verb}|{silence_verb}).{0,20}(?:{remind}|{wake}|{call_me})'
      - 的[那这]?[个条]?{ringing_noun}.{0,3}(?:{delete_verb}|{silence_verb}|{move_verb})
    examples: [remind me to stretch at 4pm, wake me at six, 晚上9点提醒我吃药, 八点喊我出门]

  - name: gives the last entry a lead time
    tool: update_event
    strength: 81
    follows: true
    when: ['{opening}(?:(?:改成|记得|要|还是)?(?:提前)?{time}(?:{remind}|{call_me})|{remind}(?:\sabout (?:it|that))? {time}(?:\sbefore| earlier| ahead| instead)?)[\s,.!。吧]*(?:please)?$']
    examples: [remind me 30 minutes before, 提前半小时提醒我]

  - name: deletes something that the calendar holds
    tool: delete_event
    strength: 74
    moods: [statement, wish]
    when:
      - '{delete_verb}|{silence_verb}.{0,30}{ringing_noun}|{ringing_noun}.{0,6}{silence_verb}|\b(?:alarms?|timers?) off\b|\bstop (?:reminding|waking)\b'
      - '{noun}|{plans_noun}|\b(?:reminding|waking|everything {time})'
    unless:
      - '{hypothetical}|{mark_done}'
      - '{opening}(?:{time})?{add_verb}.{0,30}(?:{ringing_noun}|{todo_noun})'
      - '{opening}(?:add|put)\b.*{into_calendar}'
    examples: [cancel all of my meetings tomorrow, turn off my 7am alarm, 清空周五的日历, 把闹钟关掉]

  - name: changes something that the calendar holds
    tool: update_event
    strength: 73
    when: ['{move_verb}|{rename_verb}|{mark_done}|{time}\s?(?:earlier|later)', '{noun}']
    unless: ['{opening}(?:{time})?(?:{add_verb}.{0,30}(?:{ringing_noun} (?:to|for|about)\b|{todo_noun})|(?:add|put)\b.*{into_calendar})']
    examples: [change my alarm to 7:15, 把明天的会议推迟一小时]

  - name: sets a reminder, an alarm or a timer
    tool: create_event
    strength: 72
    moods: [statement, wish]
    when: ['{add_verb}.{0,40}(?:{ringing_noun}|{todo_noun})|{into_calendar}|{opening}(?:{add_verb}|{scheduling}).{0,30}(?:{event_noun}|{meeting_noun}|日程)']
    unless:
      - '{hypothetical}|{negated_request}'
      - '{opening}(?:{time})?(?:{show}|\bdid i\b|\bmake sure\b)'
      - \b(?:like|want|need) to (?:see|know|hear|check|view)\b|想(?:知道|看|查|听)
    examples: [set a timer for 12 minutes, put the recital on my calendar for june 3, 定个明早七点的闹钟]

  - name: corrects the last entry
    tool: update_event
    strength: 71
    follows: true
    moods: [statement, negation, question]
    when: ['{opening}(?:{correcting}|{move_verb}|{shift_word}|how about|what about)|\b(?:instead|not {time})|{time} {shift_word}|^提前', '{time}|{money}{pause}*$']
    examples: [make it 4pm, 改到周五, push it back half an hour]

  - name: moves, renames or ticks off by name
    tool: update_event
    strength: 70
    when: ['{move_verb}.*(?:{time}|\b(?:to|till|until) {money}{pause}*$)|\b(?:is|are) now\b.*{time}|\bmake\b.{1,40}{time} long|{han}提前{time}{pause}*$|{time} instead|\b(?:re-?schedule|postpone)\b|改期|{rename_verb}|{mark_done}|{is_done}']
    unless: ['{not_ours}']
    examples: [move the dentist to thursday, done with the slides, 看牙改到周五]

  - name: deletes by name
    tool: delete_event
    strength: 70
    when: ['{opening}(?:{time})?{delete_verb}|{delete_verb}(?:\s(?:it|that))?[\s,.!。了吧掉一下]*$']
    unless: ['{not_ours}']
    examples: [cancel the dentist, 把洗牙取消]

  - name: says that something is off
    tool: delete_event
    strength: 70
    moods: [statement, negation]
    when: ['{called_off}|{negated_request}|{delete_verb}(?:\s(?:it|that))?[\s,.!。了吧掉一下]*$|(?:never ?mind|nvm)\b.{0,20}{noun}|{noun}.{0,3}算了|^no .{1,30}{time}']
    unless: ['{not_ours}']
    examples: [the dentist is off, 周五的洗牙不去了]

  - name: asks about free time
    tool: find_free_time
    strength: 62
    when: ['{free}']
    unless: ['{public_matter}|你有|\bare you\b']
    examples: [am i free friday afternoon, 明天什么时候有空]

  - name: asks about the calendar
    tool: list_events
    strength: 61
    moods: [question]
    when: ['{noun}|{recall}|\bwak(?:e|ing) me\b|叫我|(?:{time}|\bmy|\bany|我).{0,8}{plans_noun}']
    unless: ['{public_matter}|\b(?:spen[dt]|cost)\b|花了|多少钱']
    examples: [which alarms are set, 下周有什么安排]

  - name: asks what is on
    tool: list_events
    strength: 60
    when:
      - '{whats_on}|{recall}|{opening}(?:{time})?(?:{show}).{0,40}(?:{noun}|{time}的?{plans_noun}|\bmy plans\b|我的{plans_noun})|{opening}(?:my |all |我的?|所有的?)*(?:(?:{time}(?:''?s| ?的)? ?)(?:{calendar_noun}|{plans_noun}|{todo_noun}|meetings|events|appointments|reminders|alarms)|(?:{calendar_noun}|{plans_noun}|{todo_noun}|meetings|events|appointments|reminders|alarms)(?:\sfor)?(?:\s?{time})?|(?:提醒|闹钟)列表|提醒事项){pause}*(?:please)?$'
    unless: ['{public_matter}']
    examples: [what's on tomorrow, show my reminders, 查一下周五的安排, 我的待办]

  - name: asks when something is
    tool: list_events
    strength: 58
    moods: [question]
    when: ['{asks_when}']
    unless: ['{public_matter}']
    examples: [when is my dentist, 面试是几点]

  - name: names a reminder or an alarm, and a time
    tool: create_event
    strength: 55
    when: ['{ringing_noun}|{opening}(?:{time} ?)?{scheduling}', '{time}|{opening}{scheduling}']
    examples: [alarm 7am, block friday 2 to 4 for writing, 倒计时十分钟]

  - name: names something and a time
    tool: create_event
    strength: 21
    when: ['{time}']
    examples: [dentist thursday at 3pm, 后天上午十点讨论明年预算]
