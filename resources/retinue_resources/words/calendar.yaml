# Patterns for the calendar's readers, over folded text with a mark for each time.
# They may use the terms of the calendar's rules.yaml.

# What a statement is about

past_tense:
  - \b(?:reminds me|used to|was|were|did|had|went|(?<!ve )got(?! (?:an?|to|my|the)\b)|came|saw|met|ate|took|made|spent|paid|bought|ran|slept|woke|left(?= \w)(?! for)|felt|forgot|missed|finished|ended|started|worked|happened|called|talked|walked|stayed|arrived|visited|watched|been(?! invited)|ago)\b
  - (?<![约定订排忘为除好报对])了(?![解吗])|(?<![不通经难超路度错])过(?=$|{pause}|的|什么|哪|一个)|刚刚?(?!好)|才|已经|上[回次]
deadline: ^(?:due|by|before)\b|前$
chatter:
  - \b(?:already|usually|normally|always|often|sometimes|weather|forecast|rain(?:ing|y)?|snow(?:ing|y)?|sunny|cold|hot|windy|temperature|traffic|news|headlines|stocks?|horoscope|tired|exhausted|bored|boring|sad|happy(?! hour| birthday)|excited|nervous|stressed|dreading|hate|love|feel(?:ing)?|looking forward|ugh|lol|haha|thanks|thank you|good (?:morning|night|evening|afternoon)|goodnight|see (?:you|ya)|bye|hello|sucks?|great|awful|terrible|awesome|nice|busy|long day|joke|recipe|convert|translate|define|time ?zones?)\b
  - '{opening}(?:{time} )?(?:play|resume|turn|dim|brighten|mute|tell|show|give|find|search|look|recommend|suggest|list|read|explain|describe|calculate|summari[sz]e|generate|note)\b'
  - 一般|通常|平时|经常|总是|天气|气温|降温|下[雨雪]|刮风|路况|堵车|新闻|股[价票市]|运势|[好真太很挺超][冷热累困烦忙难棒饿晒慢快多早晚]|开心|高兴|难过|郁闷|无聊|紧张|心情|期待|讨厌|不想|[累烦困气热冷]死|哈哈|唉|谢谢|[早晚午]安|[上午]好$|你好|再见|{time}见$|加油|笑话|食谱|翻译|换算|时区|又要|终于|(?:别|不要|免)打扰
  - 播放|[放来]一?[首点些]|[开关]灯|灯光?[调关开]|音量|静音|告诉我|推荐|查[一询看下]|搜索|显示
inquiry: 什么|啥|哪|几点|还是|吗|详情|信息|时间表|\binformation\b|[看说]一?下(?:$|{time})|\b(?:when|what|which|or)\b
# With no such entry to change, these words still make no new one.
revision: ^(?:no|nope|不对|不是)\b|^make .{1,30} (?:end|finish|start) {time}|\b(?:instead|rather than|(?:is|are) (?:now|actually)|from now on|same time|earlier|got .{1,20} wrong)\b|{move_verb}.*{time}|{delete_verb}|{called_off}|[弄搞记说写]错|延后|推迟
morning: \bmorning\b|\bam\b(?= one)|上午|早上
afternoon: \bafternoon\b|\bpm\b(?= one)|下午
evening: \b(?:evening|night)\b|晚上
all_day: \ball.day\b|全天|一?整天
# Between two times: right after the first, or else after a pause.
self_correction: (?:^|,|(?=no wait|[哦啊]?不对))[\s,]*(?:\b(?:no wait|wait no|no|actually|sorry|i mean|make (?:it|that))\b[\s,]*|[哦啊]?不对[\s,]*是?|改成)+$
conjunction: (?:[\s,、&/+]|\b(?:and|also|then|again|at|on)\b|和|跟|及|与|还有|以及)*
describes_after: (?:'s\b|的(?!时候))
describes_before: \b(?:the|my|our|about|of|for the|re)\s*$|关于$
stray_hour: \b(?:at|after|before|by|around|for) (?:\d{1,2}|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)$|[\d两三四五六七八九十]点
# "The quarterly review" names one meeting.
part_of_name: (?:(?<=the )|(?<=our ))(?:quarterly|annual|yearly|monthly|weekly)(?= (?!reminder|alarm)\w)|\b(?:quarterly|annual)(?= (?:review|report|meeting|check-?up|physical|planning|taxes|leave))
closing_hour: (?:\bat .{1,10}|\b\d\d?(?::\d\d)? ?[ap]m|\b\d\d?:\d\d|(?<=[号日]).{1,8}点.{0,4})$
festival: (?:thanksgiving|christmas|xmas|easter|halloween|new year'?s(?:\seve)?|中秋节?|春节|除夕|元旦|端午节?|元宵节?|圣诞节?)
feast: \s?(?:dinner|lunch|brunch|party|service|[家晚]宴|晚会|聚[餐会]|派对|活动)
weekend: weekend|周末
range_word: \b(?:to|through|thru|till?|until|between)\b|[-–~到至]|{weekend}
after_hour: \bafter (?!tom|next|lunch|work)|(?:点半?|:\d\d)(?:以|之)?后
before_hour: \bbefore\b|(?:点半?|:\d\d)(?:以|之)?前

# Titles. A marker divides the clause; the words before it and after it are trimmed differently.

marker:
  - '{wake}|{remind}|{todo_marker}|{into_calendar}|{call_me}'
  - '{alarm_noun}|{timer_noun}|{reminder_noun}'
  - \b(?:an?|new|add|create) (?:new |calendar |all.day |recurring |repeating )*(?:event|entry|task|to-?do)\b
  - (?:(?<=[个条项加建增])|(?<=的))(?:{todo_noun}|日程|事件)
gap: '{pause}|{time}'
before_subject:
  - '{gap}|{courtesy}'
  - \b(?:i|we)(?:\shave| have got|'?ve got| got|'?ve|'?m having)(?! to\b)\b|\b(?:i|we)(?:\sneed|'?ve got| have| got) to\b|\b(?:need to|have to|gotta|there(?:'?s| is)|got(?= an?\b)|i'?m(?= \w+ing)|i am(?= \w+ing)|i(?= need| want| must| gotta)|i'?d|an?|help|make sure(?:\si)?)\b
  - \b(?:(?:he|she|they) (?:said|says?|told me)(?:\sthat)?|apparently)\b|[他她]们?说|听说
  - 记得|到时候?|到点|一定|务必|再|把|将|我们?(?=[有要得约在◷])|[还也]?有(?:一?[个场节次])?(?![机关氧效个场一]|会$)(?=..)|需要|[要得]|[在为](?={time})|请|让我|等会儿?|(?<={time})的
adding:
  - \b(?:set(?:\s?up| aside)?|add|create|make|put(?:\sme down| in| down)?|schedule|arrange|plan|pencil(?:\sin)?|slot in|block(?:\soff| out)?|mark|new|jot(?:\sdown)?|organi[sz]e|fit in|save the date|(?:throw|stick|note|sound|ring|appreciate)(?= (?:an?|the)\b| *$)|book(?= an?\b| me\b| in\b| {time})|(?:start|log|enter|save|stick|need|want|like|have|get)(?= an?\b| my\b| the\b)|(?:give|send|shoot|get) me|(?:hold|reserve)(?= {time}))\b
  - 标记?[成为]|(?:设置|设定|设立|添加|增加|新增|新建|创建|建立|安排|预留|标记)(?:一?[下个条项场次])?|[设定订加建来弄上开做列排记](?:一?[个条项]|一?下)|[设定](?={time}|$)|约一?[个下]|收到|留出来?|空出|排一次
after_adding:
  - '{gap}'
  - \b(?:me|an?|(?:one|two)(?:\smore)?(?=\s*$)|note(?=\s*$)|slot(?=\s*$)|my(?=\s*$)|the(?=\s*$)|new|another|recurring|repeating|daily|quick|for|as|time for|called|named|titled)\b
  - 一[个条项场次]|新的|关于|名[为叫]|重复的?|的
before_connector: '{gap}|{remind}|{call_me}|\b(?:please|pls|again|later|on(?= ?{time}|$)|when(?= ?{time})|for(?= ?{time})|set|list|up)\b|一下|一声|记得|[加添]一?[个条项]'
connector: \b(?:to|2|about|abt|that(?:\si (?:need|have) to| i have an?)?|of|for|re|called|named|titled|labell?ed|saying|i (?:need|have) to|i have an?)\b|关于|名字?[为叫是]|内容[是为]|有一?[个场](?=..)|[要该得](?![到])|去(?={han}{2})|说|的
closing:
  - '{gap}|{into_calendar}|{remind}|{call_me}'
  - \b(?:please|pls|plz|thanks|thank you|thx|when|for me|ok|okay|and|so|is|are|at|for|by|due|as|with an?|it'?s|repeats?(?:\sit)?|repeating|recurring|an?)\b
  - \b(?:add|put|save|schedule|book|block|pencil|stick|set)(?:\s(?:it|that|this))(?:\sin| down| out| up)?\b|(?<=, )(?:add|put|save)\b
  - (?:帮我|给我)?先?(?:[记加排]一?[下上]|加进去|book上|添加|安排上|安排一下)|帮我|给我|请|记得|到时候?|谢谢|好吗|好不好|可以吗|行吗|[定安排]+在|重复|[的是吧啊哈呀哦吗啦]|(?<![花借])呗|这件事|的事儿?|(?:创建|新建|添加|设置|[设定加建弄列上])(?:一?[个条项]|俩)(?:新的?)?|(?:创建|新建|添加)(?:重复)?(?:事件)?|到点|务必|^[定设]上|^到了
time_glue:
  - \b(?:(?:is|are|at|on|by|for|from|due|starting|starts|before|around|repeats?|repeating)\s+)+(?={time})
  - (?:定在|安?排在|(?<![现正存])在|(?<![关对由])于)(?={time})
  - (?<={time})(?:'s\b|之前|以前|前(?![端台往面任辈])|左右|的时候|的(?!$)|整(?![理改合])|起(?![床飞来草诉])|后(?![端台勤期面续]))
  - '{pause}+(?={time}+[,，、])'
no_subject: (?:\b(?:it|this|that|the|one|something|things?|stuff|event|entry|me|my|i|yes|no|not|then|make|maybe|actually|instead|morning|same time)\b|[这那一]?[个件条项]|事[情儿件]?|活动|日程|东西|[我这那就是吧的了好]|{pause})*
bare_verb: (?:[交做]|\b(?:it|starts?|starting|begins?|ends?|opens?|doors|leaves?|departs?|expires?)\b|开[始场演]|入场|出发|起飞|发车|结束|到期|过期|截止|{pause})+
buying: \b(?:i|just|bought|paid|got|booked|spent|for|on)\b|刚刚?|我|[买订花付]了|[块元]

# Naming entries that exist. What these leave of a clause is the name.

filler:
  - '{courtesy}|{the_others}|{noun}|{plans_noun}|{wake}|{remind}|{call_me}|{everything}|{whole_series}|{just_once}|{pointing}|{place}|{gap}'
  - \b(?:i|i'?m|i'?ve|i'?d|me|my|we|our|you|your|an?|the|to|of|for|from|on|in|at|by|with|w|about|off|out|up|is|are|am|was|were|be|been|has|have|had|got|do|does|did|set|called|named|titled|scheduled|planned|booked|made|one|ones|thing|things|item|items|entry|entries|activity|activities|list|time|date|as|or|but|which|there|again|any ?more|after|before|after all|thanks|reminding|waking|clock|o'?clock|recurring|repeating|no|need|want|don'?t|not)\b|'s\b
  - 即将(?:到来)?|已经|设置|设定|[设定订]好?[的了]|名为|有关|相关|关于|一?[个条项场节些]|一下|时间|列表|事[情儿项]?|[我你的了吧啊呀哦呢吗么嘛把将从在和跟与给就也还是有这那里中上掉]|不用|不要|别|再
everything: \b(?:all|every ?thing|every|any|both|whatever|entire|whole)\b|所有|全部|一切|统统|一律|整个|[都全](?![员天体])
plural: \b(?:meetings|events|appointments|alarms|reminders|timers|tasks|to-?dos|plans|lessons|classes|sessions)\b|{calendar_noun}{pause}*(?:for )?(?:{time})?{pause}*$|\b(?:clear|wipe|empty)\b|清[空除理]|安排
onward: \b(?:from (?:now|then) on|going forward|from here on|in future|onwards?|and (?:all )?(?:the )?(?:following|later|future)(?:\sones)?)\b|从?(?:现在起|[以今]后)|往后都
starting: ^(?:starting|beginning)\b|\bon(?:wards?)?$|^从.*(?:起|开始)$
whole_series: '{onward}|\b(?:for good|permanently|series|altogether|always)\b|系列|每次'
just_once: \b(?:(?:just|only) (?:this|that|the) (?:once|one|time)|this time|only|skip)\b|就?[这那]一?次|只|跳过
pointing: \b(?:it|that|this|those|them|last|latest|just (?:set|made|added|created))\b|[这那]一?[个条场项]|它|刚才|刚刚?(?:[设加定建]的)?|上一[个条]
just_made: \b(?:this|last|latest|just)\b|这一?[个条场项]|刚|上一[个条]
place: '{first}|{second}'
first: \b(?:next|first|earliest|upcoming)\b|下一?[个场次条项](?![月星礼])|第一[个场条项件]|最早的?|最近的
second: \b(?:second|2nd)\b|第二[个场条项件]
asking:
  - '{done_ones}|{not_done}|{how_often}|{show}|{asks_when}|{asks_where}|{overdue}|\b(?:yet|already)\b'
  - \b(?:what|what'?s|when|where|who|how|many|much|long|if|whether|anything|something|else|happening|going|coming|doing|due|left|lined|look|looks|looking|like|busy|still|currently|current|open|details?|info|information|more|start|starts|end|ends|day|week|month|supposed|ask|asked|remind|reminded|will|would|should|can|get|done|plan|go|seeing|attending|until|till|days)\b
  - 询|什么|啥|哪些|哪[里儿]?|几[个场条件]?|多少|没有?|是否|怎么样?|详[情细]|信息|情况|来着|开始|结束|最近|目前|当前|现在|未完成|[要得该需]|[做干办忙]|[剩排约说下出离谁]|请问
overdue: \boverdue\b|逾期
remaining: \b(?:left|remaining|rest of)\b|还剩|剩下
how_often: \b(?:times|often)\b|(?:几|多少)次
asks_the_date: \b(?:what|which)(?:'?s| is)? (?:the |today'?s )?(?:date|day of the week|month|year)\b|\bwhat (?:time|day) is it\b|现在几点
not_a_name: \b(?:it|now|the time|the date|sunset|sunrise){pause}*$|现在|今天是?(?:几号|周几|星期几)
mine: \b(?:my|our|i|we)\b|我
vague_span: \b(?:upcoming|coming up|soon|all|next)\b|最近|接下来|即将|所有|全部|近期|后面
my_week: \b(?:my|the) week\b
which_day: \b(?:which|what) day\b|\b(?:when|where|find|next|earliest)\b|哪天|什么时候|啥时候|找

# New values

becomes: \b(?:to|till|until|for|as|into|(?:is|are)(?:\snow)?|make (?:it|that)|should be|i meant?|it'?s)\b|(?:延[长后期迟]|缩短|提[前早]|推[迟后]|改期|调整|更新|[改挪移换调推拖延变])[到成为至在]|[改换放是叫挪]
rejecting: (?:\bnot|\binstead of|\brather than|不是|别)\s*
same_time: \b(?:(?:at )?(?:the )?same (?:time|day|hour)|instead|then|long|how about|what about|(?:is|works|would be) better)\b|同一?时间|时间不变|老时间|同样时间|行吗|好吗|好了|开始|时长
earlier: \b(?:earlier|sooner|forward|up|ahead)\b|提[前早]|往前|调早|前移|早(?=[\d一两二三四五十半])
later: \b(?:later|back|postponed?|delay(?:ed)?|push(?:ed)?|snooze|defer|put off)\b|推[迟后]|延[后迟期]|顺延|往后|调晚|后移|晚(?=[\d一两二三四五十半])
length_of_time:
  - \b(?:(?:half|an?|\d+(?:\.\d+)?|one|two|three|four|five|ten|fifteen|twenty|thirty|forty|ninety)[ -]?){1,3}(?:h|hrs?|hours?|m|mins?|minutes?|days?|weeks?)\b(?:\sand a half)?
  - (?<![周期拜])[\d半一两二三四五六七八九十][\d半一两二三四五六七八九十个]{0,4}(?:小时|钟头|分钟|天|周|星期|礼拜)半?
lengthen: \b(?:extend|longer|shorten|ends?|finish(?:es)?)\b|延长|缩短|结束
by_amount: \b(?:by|longer)\b|(?:延长|缩短)(?![到至为成])
shorten: \bshorten\b|缩短
shifting: '{earlier}|{later}|{lengthen}|{same_time}|{repeating}|\b(?:make|bring)\b|[推挪移改换]|提(?![交案问货车醒])'
finishing: '{unticking}|{not_done}|{done_ones}|{bygone}|{is_done}|\b(?:mark|tick|check|cross|done|turn|switch|shut|take)\b|标记?[为成]?|打个?[勾钩]|勾掉|完成'
around_deed: \b(?:i|i'?ve|have|just|already|my|the|an?|some)\b|已经|刚刚?|[我了过完啦把]|{gap}
particle: '[吧啊呀哦了的]'
renamed_to: \b(?:to|as)\b|[为成叫]
relocated_to: \bto\b|[改换][到成为在至]?
repeating: \b(?:repeat|recur)s?\b
ahead_of: (?<!提)前(?={length_of_time})
# Verbs that a title may leave out: "vitamins" are taken.
light_verb: \b(?:take|do|eat|drink)\b|[吃喝]
# "Move the car at 8" is something to do.
errand: ^(?:change|move|update|switch|push|edit|bring)\b(?!.*\b(?:to|till|until|by (?:an?|half|\d+)|back|forward|up|earlier|later)\b)
reminding: '{remind}|{call_me}'
noun_first: 的{ringing_noun}
rings_me: '{wake}|{call_me}|\bremind(?:ing)?\b|\bwaking\b'
alarm_like: '{alarm_noun}|{wake}|\b(?:wake|get) up\b|起床'
getting_up: '{wake}|起床|{time}起$|(?:{alarm_noun}|叫我)(?:\s(?:for|at))?(?:{gap}|吧|\bplease\b)*$'
entry_noun: '(?!提醒){noun}|的提醒|{wake}'
any_more: \b(?:any ?more|no longer|no more)\b|再
just_one: \b(?:an?|one|the) (?:\w+ )?(?:item|entry|event)\b|一[个条项]
bygone: \b(?:past|old|expired)(?= {noun})|(?:过去|过期|已经?结束)的
excepting: \b(?:except(?:\sfor)?|but(?:\snot|\skeep)?|apart from|other than)\b(?P<after>.+)|除了(?P<within>.+?)(?:[以之]?外|,|(?=其[他它余]|别的|剩下的|都|全))
the_others: \b(?:else|other)\b|其[他它余]|别的|剩下的
next_one: \bnext\b(?! \w+s\b)|下一?[个场次条项回](?![月星礼])
last_one: \b(?:last|previous)\b|上一?[个场次回]
asks_of_past: \b(?:was|were|did (?:i|we) (?:have|do|miss|last|go|see|meet))\b|上[回次]|上一[个场回次]|[开做干见]了|[有去开]过

# Titles that mean work, for the notice about late days.
work: '{meeting_like}|{meeting_noun}|\b(?:work(?:ing)?|overtime|shift|on.call|release|deploy(?:ment)?|launch|deadline|client)\b|加班|工作|值班|上线|发版|赶工|客户|应酬'
