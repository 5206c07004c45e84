# The readers share these terms, and have more in retinue_resources/words/calendar.yaml.
terms:
  pause: '[\s,.;:!?。、~…"“”「」-]'
  courtesy:
    - \b(?:hey|hi|ok|okay|so|um+|uh+|oh|and|also|then|now|just|please|pls|plz|kindly|btw|actually|oops|siri|alexa|retinue|let'?s|go ahead and|help me)\b
    - \b(?:can|could|would|will) (?:you|u|we|i)\b(?:\smind)?
    - \bi(?:\swant| need| would like|'?d like)(?:\syou)? to\b
    - 请你?(?![假客教]|{han}{1,3}[吃喝])|麻烦你?|劳驾|帮(?:我|忙)|[给替为]我|能不能|可不可以|能否|你?可以|你能|能(?=[帮给把])|我(?:想要?|希望|需要)你?|对了|顺便|另外|然后|[嗯呃哦嘿]
  hour: \d ?[ap]\.?m?\b|\d[:]\d\d|(?:\bat|\bfrom|@) ?(?:\d|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|half|quarter)|\b(?:noon|midnight|o'?clock|half past|quarter (?:past|to))\b|[\d一两二三四五六七八九十]点|\b\d\d? ?(?:-|to|till?) ?\d\d?\b
  opening: ^(?:{courtesy}|[\s,.!。])*

  # What the calendar holds
  alarm_noun: (?<!fire )(?<!smoke )(?<!car )(?<!false )\balarms?(?:\sclock)?\b|\bwake.?up calls?\b|闹钟|闹铃|响铃|起床铃|叫醒服务|警报
  timer_noun: \b(?:timers?|count ?downs?)\b|倒计时|计时器?|定时器|^定时|番茄钟
  reminder_noun: \b(?:remi?nders?|notifications?|alerts?)\b|提醒(?:事项)?
  ringing_noun: '{alarm_noun}|{timer_noun}|{reminder_noun}'
  todo_noun: \b(?:to-?dos?|to dos|tasks?(?! force))(?:\slist)?\b|\bto do list\b|[待代]办(?:事项|清单|列表)?|任务(?:清单|列表)?
  meeting_noun: \b(?:meetings?|mtgs?)\b|会议(?!室|纪要|记录)|(?<=[的个有开场啥么些点◷])会(?=$|[\s,.;!?。了吗么没呢啊吧呀是在几都全改取推挪删提延往换]|要开|不[开去用]|有[哪几啥])
  meeting_like:
    - \b(?:meet(?:ing|up)?s?|mtg|call|sync|stand-?up|1[:-]1|1 ?(?:on|v|对) ?1|one.on.one|review|retro|kick-?off|demo|interview|catch.?up|check-?in|huddle|all.hands|town hall|planning|briefing|debrief|zoom|webinar|workshop|conference|presentation|pitch|onboarding)\b
    - 会议|开会|[例周晨早站年晚班大个长事员话频动盘结审论讨布书流享]会|会面|见面|面试|面谈|评审|复盘|汇报|沟通|讨论|对接|同步|述职|答辩|路演|宣讲|谈话|一对一
  event_noun: \b(?:events?|appointments?|appts?|engagements?)\b|事件|(?<!提醒)(?<!办)事项|活动|预约|约会
  calendar_noun: \b(?:cal[ae]nd[ae]rs?|cal|agenda|diary|itinerary|planner)\b|(?:\bmy|\bour|\bthe|{time}'?s?) (?:\w+ )?(?:sch?edule|schedual|sched)\b|^sched(?= (?:for )?{time}{pause}*$)|日历|日程表?|行程表?|行事历|议程|时间表
  plans_noun: \b(?:plans|sch?edule|schedual)\b|安排|计划
  # It is the setting that is meant, and not the entries that there are.
  lasting_lead:
    - ^(?=.*\b(?:from now on|going forward|in future|always|default)\b).*\b(?:events|meetings|appointments|every(?:thing)?|each|any)\b
    - (?:以后|今后|往后|默认).{0,4}(?:开会|会议|日程|安排)
  kind_noun: '{ringing_noun}|{todo_noun}|{meeting_noun}|{event_noun}'
  several_nouns: '(?:{reminder_noun}|{todo_noun}|{meeting_noun}|{event_noun}){kind_joint}{kind_noun}|{kind_noun}{kind_joint}(?:{reminder_noun}|{todo_noun})'
  kind_joint: ' and (?:all )?(?:my |the )?|[和跟与、]'
  noun: '{ringing_noun}|{todo_noun}|{meeting_noun}|{event_noun}|{calendar_noun}'

  # What people plan
  occasion:
    - '{meeting_like}|{event_noun}|{meeting_noun}|{days_long}'
    - \b(?:dentist|dental|doctor'?s?|dr|gp|physio|therapy|therapist|vet|check-?up|surgery|optician|optometrist|dermatologist|orthodontist|chiro(?:practor)?|pediatrician|clinic|blood (?:test|work)|mri|vaccination|flu shot|accountant|lawyer|plumber|electrician|inspection|viewing|jury duty|court|hearing)\b
    - \b(?:class|lesson|lecture|seminar|exam|test|tutoring|office hours|practice|rehearsal|training|session|shift|deadline|launch|recital|ceremony|graduation|orientation|volunteering|church|choir|club|pta|pick-?up|drop-?off|play ?date|shoot|opening|audition|tryouts?|tournament|fair|quiz|fundraiser|open house)\b
    - \b(?:party|wedding|funeral|birthday|bday|anniversary|reunion|barbecue|bbq|potluck|picnic|housewarming|baby shower|sleepover|date night|game night|happy hour|reservation|visit(?:ing)?|pick(?:ing)? up|drop(?:ping)? off|(?:arriv|land)(?:es|s|ing))\b
    - \b(?:breakfast|brunch|lunch|dinner|supper|coffee|tea|drinks?|beers?) (?:{time} )?(?:with|w)\b
    - 体检|[看洗补拔]牙|牙医|看病|看医生|复[诊查]|门诊|产检|手术|疫苗|理疗|抽血|咨询|开庭|签约|[续签]签?合同|看房|搬家|年检|面签|拜访|见客户|接[机站娃人]|送[机站娃]|接孩子|送孩子|值[班日]
    - 上课|{han}课(?!本)|考试|[期月高中联模]考|考科目|培训|讲座|排练|训练|典礼|开学|截止|到期|上线|发版|发布
    - 生日|纪念日|结婚|婚礼|[婚寿家晚]宴|喜酒|聚[餐会]|饭局|团建|派对|约了|约好|有约|有个|参加|出席|[和跟与同约请陪][^,]{1,8}(?:吃|喝|聊|见|谈|碰|[午晚早][饭餐])
  days_long: \b(?:vacation|holidays?|trip|pto|ooo|out of (?:the )?office|off work|leave|offsite|retreat|conference|festival|camp(?:ing)?|away|wfh|working from home|days? off|visiting|in town)\b|出差|[休请放年]假|调休|旅[游行]|度假|露营|回老家
  # As often paid for as planned.
  outing:
    - \b(?:breakfast|brunch|lunch|dinner|supper|coffee|drinks|movies?|cinema|concert|gig|show|theat(?:er|re)|museum|game|match|gym|workout|yoga|pilates|swim(?:ming)?|run|hike|tennis|golf|soccer|football|basketball|climbing|haircut|barber|massage|nails|flight|train|karaoke)\b
    - 吃饭|[早午晚][饭餐]|火锅|烧烤|喝[酒茶]|电影|演唱会|音乐会|话剧|演出|看展|比赛|健身|瑜伽|游泳|跑步|[晨夜]跑|爬山|[打踢]球|[篮足网毛]球|理发|剪头|按摩|美甲|航班|飞机|高铁|火车|唱歌|逛街|麻将|{time}[^,]{0,5}去(?![年世掉除])
  must:
    - \b(?:(?:need|needs|have|has|got|ought) to|gotta|must|due|deadline)\b
    - (?:{time}|^)前?我?(?:还|一定|必须)?(?:要|得(?![了到])|需要|必须|该)(?![是不])|截止|到期
  duty: '{must}|^(?:{time} )?(?:pay|submit|send|renew|return|finish|file)\b|\b(?:renews|expires)\b|{time}[交还缴付](?![了过是有])'
  chore:
    - ^(?:{time},? )?(?:buy|order|e-?mail|text|phone|ring|call(?! w\b| with)|book(?! club)|clean|wash|water|print|post|mail|collect|fix|prepare|write)\b(?= \w)
    - '{time}我?去?(?:[买取寄写洗修]|准备|联系|给[^,]{1,6}[打回]个?电话)'

  # Asking for an entry
  remind:
    - \b(?:r(?=\w{0,2}m)[eimnd]{3,6}|reming|ping|nudge|alert|notify|buzz|bug|poke|warn|prompt) (?:me|us)\b
    - \b(?:be|get) (?:reminded|notified|alerted)\b|\bgive me a (?:heads.up|nudge|shout|ping)\b
    - \b(?:do not|don'?t|never|can'?t|must not|mustn'?t) (?:let me )?(?:forget|miss)\b
    - (?:^|{time},? |\b(?:must|to|me|please|gotta) )remember (?={time} )?(?=to\b)|^remind\b
    - \b(?:tell me|let me know)(?= {time} to\b| when (?:it'?s {time}|{time} (?:is|are) up))|(?<={time} )(?:tell me|let me know)(?= to\b)|\btell me(?= to\b)
    - 提醒(?:一?下)?(?:我们?|俺|咱们?|自己)(?:一?下)?(?!的|[了过])
    - (?:(?<={time})|(?<={time} )|^|(?<=记得)|(?<=到时候))提醒(?:一?下)?(?!事项|列表|的|[都全也有是吗]|改[到成为]|(?:取消|删除?|关闭?|去)[掉了吧]*$)
    - \bremind ?我|(?:提[腥星省]|[体题]醒)我
    - (?:别|不要)(?:让我)?(?:忘了|忘记了?|错过)|(?:^|(?<={time})|(?<={time} ))记得(?!吗)|帮我记着|(?<={time})(?:到了)?告诉我(?={pause}*$)
  call_me: (?:叫|喊|催|通知|闹)(?:一?下)?我(?:一?下|一声)?|吱一声
  wake: \bwake (?:me|us)(?:\sup)?\b|\bget me up\b|\b(?:make sure i'?m|(?:gotta|need to|have to|must) (?:be|get)) (?:up|awake)\b(?= {time})|\b(?:be woken|need waking)(?:\sup)?\b|(?:把我)?[叫唤喊]醒(?:我|服务)?|(?:叫|喊)我起[床来](?={pause}*$|{time}|吧)
  recall:
    - \bremind me (?:again )?(?:what|which|who|where|how|when (?:is|was|my|the)|of (?:my|the|all) (?:\w+ )?(?:schedule|alarms|reminders|meetings|events|appointments))\b
    - (?:^what|^when (?:is|are|was|were|will|did)|^which|\b(?:did|have|was|were) (?:i|you))\b.{0,40}\bremind(?:ed)?\b|(?<!{time})提醒我?[^,]{0,4}(?:什么|啥|哪些)|提醒我?(?:什么|啥)
  add_verb:
    - \b(?:set(?:\s?up)?|add|create|make|put|schedule|start|new|need|want|wanna|like|turn on|turn(?=.{1,30} on{pause}*$)|book|place|enter|insert|log|save|stick|throw|jot|pencil|slot|program|arrange|(?:give|send|shoot|get) me|(?:can|could|may) i (?:have|get))\b
    - (?<![所已刚我])(?:设置|设定|设立|设|[定订])(?![的了过])|添加|增加|新增|新建|创建|建立|[加建来弄上开做列排]一?[个条项]|需要一个|收到|开启|加上
  into_calendar:
    - \b(?:add to|to|on|in|into|onto) (?:my |the |our )?(?:\w+ )?(?:cal[ae]nd[ae]r|cal|schedule|agenda|diary|planner|{todo_noun})\b|\bmark (?:my|the) calendar\b
    - (?:添加|加|放|记|写|存|排|标|列|录)[到进入至在]?(?:我的)?(?:{calendar_noun}|{todo_noun})[里上中]?
    - 在?(?:我的?)?(?:{time}的?)?(?:{calendar_noun}|{todo_noun})[里上中]?(?:帮我|给我)?(?:添加|新增|创建|标记|录入|安排|[加记标写添])(?![的了过])(?:一?[下个条项次]|上)?
  scheduling: \b(?:schedule|pencil(?:\sin)?|block(?:\soff| out)?|set aside|slot in|put me down)\b(?= \S)|安排(?:一?[下个场次]|{time})|(?<={time})安排(?={han}{2})|排一?[个下]|约一?[个下]
  todo_marker: ^(?:new |add (?:a )?)?(?:to-? ?do|task)(?:\slist)?(?=(?:\s{time})?\s*[:,-]| for\b)|^to-?do\b|^(?:(?:[新加添建记]|添加|新[增建])一?[个条]?)?[待代]办(?:事项)?(?![里中列清有还都事呢吗])|^任务\s*[:]
  negated_request:
    - (?:\b(?:do not|don'?t|dont|never|no need to|needn'?t|not|stop|quit)\b(?! (?:let me )?(?:forget|miss))(?:\s(?:need|want|have|bother|you|to|an?|the|my|any))*) (?:remind|wake|ping|alert|notify|set|add|put|schedule|{ringing_noun})
    - (?:不用|不要|不必|不需要|无需|别|甭)再?(?:给我|帮我)?(?:{time})?(?:提醒|叫|喊|通知|设|定|加|安排|闹)
  hypothetical: (?:^|\bi )wish\b|\b(?:if only|imagine|suppose)\b|要是|就好了|但愿

  # Changing one
  # Where a verb can stand. Elsewhere it is a noun, as in "oil change".
  verb_place: ^|(?<=[^a-z] )|(?<=please )|(?<=pls )|(?<=you )|(?<= to )|(?<=and )|(?<=just )|(?<=actually )|(?<=we )|(?<=ok )
  delete_verb:
    - \b(?:cancel(?:l?ing)?|cancle|delet(?:e|ing)|del|remov(?:e|ing)|erase|clear(?:\sout)?|wipe|scrap|scratch|ditch|nix|axe|(?:trash|bin|strike|empty|lose)(?= (?:the|my|that)\b)|removed|deleted|discard|purge|unschedule|get rid of|call off|disregard|take off(?= (?:the|my|all)\b)|skip(?! to)|drop(?! off| by| in| \w+ off))\b
    - \btake(?= (?:that|the|it|my)\b.{0,30} off{pause}*$)|\b(?:take|cross|get|strike|pull)\b(?=.{1,50}\b(?:off|out of|from) (?:of )?(?:my|the) (?:{calendar_noun}|schedule|{todo_noun}))
    - 取消|删除?[掉了去]?|移除|清[除空掉了]|清理(?=.{0,8}{noun})|去[掉除]|撤[掉了除下]|[抹擦][掉去除]|[划拿推消砍]掉|作废|跳过|忽略
  silence_verb: \b(?:(?:turn|switch|shut)(?:\s\S+){0,4} off|disable|deactivate|stop|kill|dismiss|unset|silence|forget|end|no more|never ?mind|nvm)\b|(?<![有相无开])关[闭掉了上]?(?![于系火门窗灯])|停[止用掉了]|静音|禁用|终止|解除|撤销|算了
  deleting: '{delete_verb}|{silence_verb}.{0,30}{ringing_noun}|{ringing_noun}.{0,6}{silence_verb}|\b(?:alarms?|timers?) off\b|\bstop (?:reminding|waking)\b'
  called_off:
    - \b(?:is|are|was|were|got|been|'s) (?:off|cancell?ed|called off|not (?:on|happening)){pause}*(?:{time}{pause}*)?$|\bcancell?ed{pause}*$|\b(?:isn'?t|aren'?t) (?:happening|on any ?more)\b|\bfell through\b
    - \b(?:not going to|(?:can'?t|won'?t be able to) (?:make(?:\sit to)?|attend|go to)|no longer (?:have|need|want)|(?:don'?t|do not|won'?t) (?:need|want)(?! to))\b
    - ^no (?!(?:it|make|wait|i|sorry|that|change|move|not|need|actually|the)\b)(?=\w.{0,30}{time})
    - 不要响|不(?:用|再|需要)?(?:开|去|办|上|参加|约|吃|来|做|见|聚|打|踢|要|用|需要)了|不(?:去|开|上|参加)(?=[^,]{1,8}了{pause}*$)|[去开办来]不[了成]了|泡汤了|黄了
  spared: \b(?:do not|don'?t|dont|never|didn'?t|not|won'?t)(?:\s\w+){0,2} (?:cancel|delet|remov|clear|move|change|reschedul|push|turn)|(?:别|不要|不用|不能|不想|没有?|不)(?:把.{1,12})?(?:取消|删|改|挪|推|关|清)
  move_verb:
    - '{verb_place}(?:change|update|switch|swap)\b'
    - \b(?:mov(?:e|ed)|re-?sched(?:uled?)?|postponed?|push(?:ed)?|bump(?:ed)?|shift(?= (?:it|that|my|the|all|every))|(?:change|update|switch|swap)(?= (?:it|that|my|the|all|to)\b)|delay(?:ed)?|defer|changed|adjust|edit|snooze|extend|shorten|put off|bring(?=.{1,40}\bforward))\b
    - 改期|改[到成为在至]|[改挪](?={time})|[挪移换调推拖][到成为至]|推迟|推后|延[后迟期长到]|顺延|缩短|往[前后][推挪调移延]?|调[早晚整]|提[前早]到|变成|改一?下|改个?时间|修改|更改|更新为|编辑|重新安排
  rename_verb: \b(?:rename|retitle|(?:call|name|title) (?:it|that)|change the (?:name|title)(?:\sof)?)\b|重命名|改名字?|(?:名字|名称|标题)[改换写]
  mark_done: \b(?:mark\b(?=.{1,60}\b(?:done|completed?|finished)\b)|(?:tick|check|cross)(?:\s\S+){0,5} off(?! (?:my|the) (?:cal|sch)))|标记?[为成]?已?完成|打个?[勾钩]|勾掉
  is_done: \b(?:done with|finished|completed)\b|^done\b|\b(?:is |are )?(?:done|complete){pause}*$|[做办写弄搞干交买看打][完好]了|已?完成了?{pause}*$|^已?完成了?|搞定了?|办妥了
  not_done: \b(?:(?:as )?not (?:yet )?(?:done|completed?|finished)|un(?:done|finished|completed?)|incomplete)\b|[还尚]?[未没]有?(?:完成|做完)
  unticking: \b(?:re-?open|un(?:tick|check|mark))\b|\bmark\b(?=.{1,60}{not_done})|标记?[为成](?={not_done})|取消(?:完成|勾选|打勾)
  done_ones: (?<!\bi )(?<!ve )\b(?:done|completed|finished|(?:ticked|checked|crossed) off)(?= (?:to-?dos|to dos|tasks|reminders|items)\b)|\b(?:have|did) i (?:done|completed?|finish(?:ed)?|get done)\b|(?<![未没要该])(?:已经?)?(?:完成|做完)(?:[了过]?的|了(?=哪些|什么|啥|几|多少))|已完成(?={noun})
  relocating: \b(?:location|place|venue|address|room)\b(?=.{0,60}\bto\b)|的?(?:地点|地址)(?=[改换])
  did_it:
    - ^(?:{time},? )?(?:i(?:'?ve| have)? )?(?:just |already )?(?:took|taken|fed|did|sent|made|wrote|read|ate|drank|paid|bought|[a-z]{2,}ed) [^,;¤]{1,40}$
    - ^[^,;¤]{0,12}[吃喝交浇喂买取寄还打收洗发倒练]过?了[^,;¤]{0,8}$|^[^,;¤]{1,12}[完过][^,;¤]{1,6}了$
  # Of the reminder that has just rung.
  snoozing:
    - ^(?:please )?(?:snooze(?:\sit| that)?(?:\sfor)?|remind me (?:again|later)) ?{time}?{pause}*$|^remind me {time} again{pause}*$
    - ^(?:{time}再|(?:稍后|待会儿?|等会儿?|过会儿?|晚点)再?)(?:提醒|叫)我?(?:一?下|一次)?吧?{pause}*$
  bare_done: ^(?:ok,? )?(?:done|did it|finished|好了|做完了|完成了?|搞定了?){pause}*$
  correcting:
    - \b(?:no|nope|wait|oops|sorry|actually|rather|i meant?|make (?:it|that)|should be|it'?s|it is|not|instead)\b
    - 不对|不是|[说记写搞弄打]?错了|应该是|其实是|还是|算了(?=.{0,2}[改换])|^是|^改|^换
  only_time: ^{time}{pause}*$
  shift_word: \b(?:earlier|later|sooner|back|forward)\b|提[前早]|[早晚](?={time})
  not_ours:
    - \b(?:expenses?|spending|transactions?|purchases?|charge|refund|budget(?! (?:meeting|review|call))|notes?|reports?(?= *$)|playlists?|podcasts?|songs?|music|volume|lights?|e-?mails?|contacts?|files?|photos?|accounts?|password|(?:shopping|grocery) list|time ?zone|language){pause}*$
    - '[那这一上]笔|的账|账单?$|[支收][出入]|笔记|预算[改调设]|歌|音[乐量]|灯|(?:购物|播放)(?:清单|列表)|时区'

  # Asking about them
  show: \b(?:show(?! is| starts)|list|display|view|see|check|read|open|pull up|look up|find|search|tell me|give me(?! an? (?!list|rundown))|go (?:over|through)|run (?:me )?through|report|confirm|know|hear|any|upcoming|pending|next|active)\b|查|看[看下一]|[给让]我看|显示|展示|列[出一下]|告诉我|[念读说报][一下出说]|打开|确认|搜|找|过一遍|知道|下一?[个场项条次]|即将|接下来
  whats_on:
    - \bwhat(?:'?s| is) (?:on|up|happening|going on|planned|scheduled|booked|due|left|lined up|coming up|the plan)(?:\sfor)?(?:\sme)? {time}|\bwhat(?:'?s| is) (?:on|next|planned|scheduled|due|coming up){pause}*$
    - \bwhat (?:else )?(?:do|did|have|am|was) (?:i|we) (?:have|got|doing|up to|need to (?:do|get done)|supposed to|planned|scheduled|booked)\b(?! (?:for (?:lunch|dinner|breakfast)|spent|left|in))
    - \b(?:tell me|show me|let me know|see|check) what (?:else )?(?:i|we)(?:\shave|(?:'?ve| have) got|(?:'?m|'re| am| are) doing)(?:\s(?:on|planned|scheduled|going on|coming up|for))* {time}
    - \b(?:do|did|have) (?:i|we) (?:have |got |have got )?(?:any ?thing|some ?thing|any plans|plans)\b|\bam i (?:busy|booked|doing anything|meeting)\b|\b(?:who|where) am i (?:meeting|seeing|supposed)
    - ^(?:what(?:'?s| is)|anything) overdue\b|(?:哪些|什么|啥)是?逾期
    - \bwhat did (?:i|we) (?:do|get done) {time}|{time}我?都?[干做忙]了些?(?:什么|啥)
    - ^(?:is there |got )?any(?:thing| plans)(?:\s(?:on|due|planned|scheduled|booked|happening|going on|for))* {time}
    - \b(?:what|how)(?:'?s| is| does) (?:my )?(?:{time}|my (?:day|week|month)) look|\bhow (?:busy|packed|full) (?:is|am)\b
    - (?:{time}|我|最近|接下来)[^,]{0,4}有?(?:什么|啥|哪些|没有|几[个件])(?:安排|计划|事(?![件故])|约|课|要[做办忙])|{time}[^,]{0,4}有(?:安排|计划|事儿?|约|课)[吗么没不]
    - '{time}我?[都还]?(?:要|得|该|需要|[安]?排了|约了)[做干办忙见]?些?点?(?:什么|啥|嘛|谁)|{time}我?(?:忙不忙|忙吗|满不满)|(?:安排|排)[得的是]?(?:怎么样|什么|啥)'
  asks_when: \b(?:when(?:'?s| is| are| was| do| does| am| did)|what (?:time|day|date)(?:'?s| is| are| was| do| does| am)|how (?:long|many days) (?:until|till))\b|几点|什么时候|啥时候|什么时间|哪天|几号|周几|星期几|还有(?:几天|多久|多少天)
  asks_where: \bwhere(?:'?s| is)\b|在哪(?:[里儿]?开)?
  free:
    - \b(?:am i|are we|i'?m|i am|will i be) (?:\w+ )?(?:free|available|open|not busy)\b|\b(?:my|any) availability\b|\b(?:is|are) (?:my )?{time} (?:free|open|clear)\b|\bdo i have time\b
    - \b(?:free|open|spare|available|empty|unbooked) (?:{time}|time|slots?|hours?|spots?|blocks?|windows?|days?|evenings?|mornings?|afternoons?|stretch)(?!\w)
    - \b(?:any|a|find|the) gaps?\b(?= {time}| in my| between meet| after|{pause}*$)|\b(?:find|got|need|suggest|any)(?:\sme)? (?:an? |some )?(?:good )?(?:{time} )?(?:time(?! ?zone| in| is)|slots?|window|opening)\b|\b(?:when|where) (?:can|could) (?:i|we) (?:fit|squeeze|slot)\b|^find (?:me )?(?:an? )?{time}
    - 有没?有?(?:空(?![调气间位房])|时间)(?:[吗么没不嘛呢啊]|{pause}*$)|(?:候|天|点|段|间|会儿?)我?(?:有空|有时间|没事|不忙|最?闲|空着|是空的)|空[闲档当隙余]|可用的?时间|[挤抽腾]得?出.{0,6}(?:时间|空)|找.{0,8}(?:时间段?|空(?![调气])|\bslot)
  asks_if_done:
    - ^(?:did|have) (?:i|we)\b|^how (?:many times|often) (?:did|have) (?:i|we)\b
    - 了(?:[吗么没]|没有|几次|多少次){pause}*$
  public_matter: \b(?:near(?:by| me)|in (?:town|the area|history|the world|the news)|current events|local|(?:train|bus|tv|ferry|game) schedule|how (?:do|can|to|does) (?:i |you )?(?:set|add|make|create|use|write|run)|weather|on (?:tv|the radio|netflix)|mean)\b|附近|周边|本地|新闻|历史上|天气|[列火]车时|优惠|促销|怎么(?:设|写|用|加)|如何|你都?[会能]|什么意思
  same_question: '^(?:and|(?:and )?(?:what|how)(?: about)?) (?:on |for )?{time}{pause}*$|^那?么?{time}的?呢{pause}*$'

  # Calendar files
  calendar_file: '\.ics\b|{calendar_noun}(?=.*[\\/])|[\\/].*{calendar_noun}'
  unlinking: \b(?:unlink|unfollow|stop following|unsubscribe from)\b|(?:取消|解除|不再)(?:关联|订阅)
  stopping: ^(?:please )?stop\b|^请?(?:停止|不再|取消)
  noting: '{opening}(?:记录?一?下|记住|(?:note|remember) that\b)'

rules:
  - name: imports a calendar file
    tool: import_file
    strength: 92
    when: ['{opening}(?:(?:import|load)\b|导入|把.*导入)|^\S+\.ics$', '{calendar_file}']
    unless: ['\.(?:csv|xlsx?|pdf|docx|md|txt)\b']
    in_words: true
    keeps: true
    examples: [import ~/Downloads/basic.ics, 把 ~/下载/课表.ics 导入日历]

  - name: links one
    tool: link_calendar
    strength: 92
    when: ['{opening}(?:(?:link|follow|subscribe to)\b|关联|订阅|把.*(?:关联|订阅)到)', '{calendar_file}']
    in_words: true
    keeps: true
    examples: [link ~/Sync/work.ics, 关联日历文件夹 ~/同步]

  - name: unlinks one
    tool: unlink_calendar
    strength: 93
    moods: [statement, negation]
    when: ['{opening}{unlinking}', '\.ics\b|{calendar_noun}']
    in_words: true
    keeps: true
    examples: [unlink work.ics, 取消关联工作日历]

  - name: asks which are linked
    tool: list_links
    strength: 63
    when: ['\blinked calendars\b|\bcalendars (?:are|have i) linked\b|关联了?(?:哪些|什么|的)日历']
    examples: [which calendars are linked, 我关联了哪些日历]

  - name: keeps an export current
    tool: keep_exported
    strength: 93
    moods: [statement, negation]
    when:
      - '{opening}(?:(?:keep|sync|publish|stop (?:export|sync|publish)ing) (?:my |the )?calendar\b|(?:停止|不再|取消)?(?:把我?的?日历)?(?:持续|自动)导出|把?我?的?日历同步到)'
      - '{calendar_noun}'
      - '[\\/]|{stopping}'
    in_words: true
    keeps: true
    examples: [keep my calendar exported in ~/Sync, 把日历同步到 ~/网盘, stop exporting my calendar]

  - name: exports the calendar
    tool: export_file
    strength: 92
    when: ['{opening}(?:export (?:my |the )?{calendar_noun}|导出我?的?{calendar_noun}|把我?的?{calendar_noun}导出)']
    in_words: true
    keeps: true
    examples: [export my calendar, 把日历导出到 ~/桌面]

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
    interrupts: true
    examples: [remind me to stretch at 4pm, wake me at six, 晚上9点提醒我吃药, 八点喊我出门]

  - name: puts something on the calendar
    tool: create_event
    strength: 81
    when: ['{opening}(?:add|put)\b.*{into_calendar}|(?:加|放|写)[到进入]我?的?(?:日历|日程|待办)']
    unless: ['\b(?:do not|don''?t)\b|别|不要']
    examples: [add the 300 car payment to my calendar on the 12th, 把周五交房租加到日历]

  - name: changes when the last entry rings
    tool: update_event
    strength: 81
    follows: true
    when: ['{opening}(?:{correcting}|{pause}){0,5}(?:(?:改成|记得|要)?(?:提前)?{time}(?:{remind}|{call_me})|{remind}(?:\sabout (?:it|that))? {time}(?:\sbefore| earlier| ahead| instead(?:\sof {time})?)?)[\s,.!。吧]*(?:please)?$']
    examples: [remind me 30 minutes before, 提前半小时提醒我]

  - name: asks to be reminded ahead of an entry
    tool: update_event
    strength: 82
    in_words: true
    when: ['{remind}|\breminder\b', '\b(?:min(?:ute)?s?|h(?:ou)?rs?|days?|weeks?) (?:before|ahead|earl(?:y|ier)|prior|in advance)\b|前[\d半一两二三四五六七八九十]']
    unless: ['{negated_request}|{todo_marker}|(?:{remind}|before|ahead|early|advance) to\b', '{lasting_lead}']
    examples: [remind me two days before the recital, 面试前一小时提醒我]

  - name: takes back a tick
    tool: update_event
    strength: 76
    moods: [statement, negation]
    when: ['{unticking}']
    unless: ['{not_ours}|{spared}']
    examples: [mark the tax return as not done, 把交房租标为未完成]

  - name: deletes something that the calendar holds
    tool: delete_event
    strength: 74
    moods: [statement, wish]
    when:
      - '{deleting}'
      - '{noun}|{plans_noun}|\b(?:reminding|waking|everything {time})'
    unless:
      - '{hypothetical}|{mark_done}'
      - '{opening}(?:{time})?{add_verb}.{0,30}(?:{ringing_noun}|{todo_noun})'
    examples: [cancel all of my meetings tomorrow, turn off my 7am alarm, 清空周五的日历, 把闹钟关掉]

  - name: asks politely for that
    tool: delete_event
    strength: 74
    moods: [question]
    when: ['^(?:can|could|will|would) (?:you|u) (?:please |pls |kindly |just )*(?:{deleting})', '{noun}']
    examples: ["could you kill the alarm?"]

  - name: changes something that the calendar holds
    tool: update_event
    strength: 73
    when: ['{move_verb}|{rename_verb}|{mark_done}|{time}\s?(?:earlier|later)', '{noun}']
    unless: ['{opening}(?:{time})?{add_verb}.{0,30}(?:{ringing_noun} (?:to|for|about)\b|{todo_noun})']
    examples: [change my alarm to 7:15, 把明天的会议推迟一小时]

  - name: sets a reminder, an alarm or a timer
    tool: create_event
    strength: 72
    moods: [statement, wish]
    when: ['{add_verb}.{0,40}(?:{ringing_noun}|{todo_noun})|{into_calendar}|{opening}(?:{add_verb}|{scheduling}).{0,30}(?:{event_noun}|{meeting_noun}|日程)']
    unless:
      - '{hypothetical}|{negated_request}'
      - '{opening}(?:{time})?(?:{show}|\bdid i\b|\bmake sure\b|\bcheck ?out\b)'
      - \b(?:like|want|need) to (?:see|know|hear|check|view)\b|想(?:知道|看|查|听)
    examples: [set a timer for 12 minutes, put the recital on my calendar for june 3, 定个明早七点的闹钟]

  - name: answers the reminder that has just rung
    tool: update_event
    strength: 91
    when: ['{snoozing}|{bare_done}']
    examples: [snooze for 20 minutes, 半小时后再提醒我, done]

  - name: corrects the last entry
    tool: update_event
    strength: 75
    follows: true
    moods: [statement, negation, wish]
    unless: ['{deleting}|{called_off}|{negated_request}|{add_verb} (?:an?|another)\b']
    when: ['{opening}(?:{correcting}|{move_verb}|{shift_word})|\b(?:instead|not (?:{time}|{money}))|{time} {shift_word}|^提前|\bmake it\b|{time} (?:is|works|would be) better|[那就]改|^再?[早晚]{time}', '{time}|(?:{money}|\d){pause}*$']
    examples: [make it 4pm, 改到周五, push it back half an hour]

  - name: gives the last entry its hour
    tool: update_event
    strength: 75
    follows: true
    when: ['{only_time}']
    examples: [3pm, 下午3点]

  - name: moves, renames or ticks off by name
    tool: update_event
    strength: 70
    when: ['{move_verb}.*(?:{time}|\b(?:to|till|until) {money}{pause}*$)|\b(?:is|are) (?:now|actually)\b.*{time}|{time},? not (?:{time}|{money})|\bmake (?:the|my)\b.{1,40}{time}|^make .{1,30} (?:end|finish|start) {time}|\b(?:instead|from now on)\b|以后.{1,12}都[是在]|\b(?:re-?schedule|postpone)\b|改期|时间改一?下|改(?:个|一?下)?时间|{rename_verb}|{mark_done}|{is_done}|{move_verb}.{0,6}{relocating}|{relocating}{move_verb}']
    unless: ['{not_ours}|{noting}|{done_ones}']
    examples: [move the dentist to thursday, done with the slides, 看牙改到周五]

  - name: makes an entry repeat
    tool: update_event
    strength: 70
    in_words: true
    when: ['{opening}(?:make|repeat) .{1,40} (?:every (?:other |\w+ (?=\w+s\b))?[a-z]+|daily|weekly|monthly|yearly){pause}*$']
    examples: [make the book club every other week]

  - name: shifts something by a length of time
    tool: update_event
    strength: 73
    in_words: true
    when: ['(?:提[前早]|推[迟后]|延[后迟]|顺延|往[前后].?)了?[\d半一两二三四五六七八九十].{0,6}(?:[时钟天周头]|星期)(?:开始?|吧|{pause})*$|\b(?:hours?|min(?:ute)?s?|days?|weeks?) (?:earlier|later|sooner){pause}*$|{move_verb}.{1,40}\b(?:back|forward|up)\b.{1,20}\b(?:hours?|min(?:ute)?s?|days?|weeks?)\b']
    examples: [把周五的会提前半小时, start the picnic an hour later]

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
    when: ['{called_off}|{negated_request}|{delete_verb}(?:\s(?:it|that))?[\s,.!。了吧掉一下]*$|(?:never ?mind|nvm)\b.{0,20}{noun}|{noun}.{0,3}算了']
    unless: ['{not_ours}']
    examples: [the dentist is off, 周五的洗牙不去了]

  - name: names a meeting and an hour
    tool: create_event
    strength: 65
    in_words: true
    when: ['{meeting_like}', '{hour}']
    unless: ['{opening}(?:{show})|{free}|{recall}|查|看[看下一]']
    examples: [budget review friday at 2pm, 后天上午十点讨论明年预算]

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
      - '{whats_on}|{recall}|{opening}(?:{time})?(?:{show}).{0,40}(?:{noun}|{time}的?{plans_noun}|\bbirthdays\b|\bmy plans\b|我的{plans_noun})|{noun}.{0,4}(?:列出来|[读念]出来|发我|给我看|看一?下{pause}*$)|{opening}(?:my |all |我的?|所有的?)*(?:(?:{time}(?:''?s| ?的)? ?)(?:{calendar_noun}|{plans_noun}|{todo_noun}|meetings|events|appointments|reminders|alarms)|(?:{calendar_noun}|{plans_noun}|{todo_noun}|meetings|events|appointments|reminders|alarms)(?:\sfor)?(?:\s?{time})?|(?:提醒|闹钟)列表|提醒事项){pause}*(?:please)?$'
    unless: ['{public_matter}']
    examples: [what's on tomorrow, show my reminders, 查一下周五的安排, 我的待办]

  - name: asks to see a day or week to come
    tool: list_events
    strength: 60
    in_words: true
    when: ['{opening}show (?:me )?(?:today|tomorrow|this weekend|next (?:week|wk|weekend|month)){pause}*$']
    examples: [show me next month]

  - name: asks what has been ticked off
    tool: list_events
    strength: 60
    when: ['{done_ones}', '{todo_noun}']
    examples: [completed tasks, 做完的待办]

  - name: asks the same of other days
    tool: list_events
    strength: 59
    when: ['{same_question}']
    examples: ["and friday?", 那下个星期呢]

  - name: asks about free time on other days
    tool: find_free_time
    strength: 59
    when: ['{same_question}']
    examples: ["what about monday?", 那周五呢]

  - name: asks when or where something is
    tool: list_events
    strength: 58
    moods: [question]
    when: ['{asks_when}|{asks_where}']
    unless: ['{public_matter}']
    examples: [when is my dentist, 面试是几点]

  - name: asks about an occasion
    tool: list_events
    strength: 57
    when: ['{occasion}', '\b(?:details|information|info) (?:about|of|on|for)\b|的(?:详[情细]|细节|信息|时间表)|^(?:is|are) (?:my|the|our)\b.*{time}|(?:是|定在){time}[^,]{0,4}[吗么]']
    unless: ['{public_matter}']
    examples: ["is the dentist tomorrow?", 告诉我面试的详情]

  - name: asks whether something was done
    tool: list_events
    strength: 56
    moods: [question]
    when: ['{asks_if_done}']
    examples: ["did I water the ferns today?", 这个月游泳了几次]

  - name: names a reminder or an alarm, and a time
    tool: create_event
    strength: 55
    when: ['{ringing_noun}|{opening}(?:{time} ?)?{scheduling}', '{time}|{opening}{scheduling}']
    examples: [alarm 7am, block friday 2 to 4 for writing, 倒计时十分钟]

  - name: names an occasion or a duty, and a time
    tool: create_event
    strength: 35
    when: ['{time}', '{occasion}|{outing}|{duty}|{chore}']
    examples: [dentist thursday at 3pm, essay due nov 2, 周六晚上七点打球]

  - name: tells of doing what was due
    tool: update_event
    strength: 22
    when: ['{did_it}']
    examples: [watered the ferns, 药吃过了]

  - name: names something and a range of days
    tool: create_event
    strength: 21
    in_words: true
    when: ['(?:\d|day)(?:st|nd|rd|th)? ?(?:-|–|~|to|through|thru|until|till) ?(?:\d|the \d|jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|\w+day)|[日号一二三四五六天][到至~-][下本这周星\d]']
    examples: [Tokyo april 3 to april 8, 3月20日到25日东京]

  # Anything else that has only a day is left to the classifier.
  - name: names something and an hour
    tool: create_event
    strength: 21
    in_words: true
    when: ['{hour}|\b(?:every|due|all.day)\b|全天|每[天周晚]|每年[农阴]历|[农阴]历每年|\bin (?:\d+|an?|half an) (?:h|min)|[时钟头][以之]?后']
    examples: [Marta thursday at 3pm, 明天九点半去银行]
