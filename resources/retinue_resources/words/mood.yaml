# Patterns over a clause's outline. See language/mood.py.

# What follows these is the subject of a request, whatever it holds.
reminder_subject:
  - (?<=remind me )(?:{time} )?(?:to|that|about|of|not to) .*
  - (?<=提醒我)[^吗?]+
  - (?<=提醒一下我)[^吗?]+

# They look negative, questioning or wishful, and are not.
idiom:
  - '{reminder_subject}'
  - \b(?:do not|don'?t|never) (?:let me )?forget\b
  - \b(?:can'?t|cannot|must not|mustn'?t) (?:forget|miss)\b
  - \bso (?:that )?i (?:do not|don'?t|won'?t) .*
  - \b(?:forgot|did ?n[o']?t (?:get|have time)) to (?:log|record|add|enter|note|put)\b
  - '\bi(?: would|''?d) like (?:you )?to (?:{order}|be reminded|know|see|hear)\b'
  - \bi (?:want|need) (?:you )?to (?:{order}|be reminded|be woken|know|see)\b
  - '\bi(?: want| need| would like|''?d like) (?:an? |the )?(?:new )?(?:reminder|alarm|wake.?up|report|summary)'
  - \bnot (?:bad|cheap|too bad)\b
  - (?:不要|别|不能|不可以|免得|省得)(?:让我)?(?:给)?(?:忘|错过|迟到|漏)
  - (?:忘了?|忘记了?|还?没来得及)记
  - 我?(?:想|想要|希望)(?:让你|请你|你)?(?:帮我|给我)?(?:设|定个|定一个|添加|加个|加一个|新建|创建|删|取消|清|移除|安排|记|改|把|看|查|知道)
  - 着[^,。?]{0,6}呢(?!\?)|(?:不对){2,}|(?:不是){2,}|不错|不小心|差不多|不到|不过|没忍住|没想到|想起|没事|不得不|好不容易|没办法|不然|要不要得|没[说写定]几点|不好意思|几个(?:朋友|同事|人|菜)|什么的|啥的|好几

order: set|add|create|make|schedule|put|log|record|save|note|delete|remove|cancel|clear|erase|move|change|reschedule|push|remind|wake|ping|book|get up|wake up|turn off|take|mark|undo|write|generate|switch|use|jot|block|alert|notify|get rid|drop|wipe|place|pencil|enter

polite_request:
  - \b(?:can|could|would|will) (?:you|u|i|we) (?:please |pls |kindly |just |also |maybe )*(?={order}\b)
  - \b(?:would you mind|is it possible to|how about you|why don'?t you)\b
  - \b(?:can|could|may) i (?:have|get) (?=an? (?:reminder|alarm|wake))
  - (?:能不能|可不可以|能否|可否|可以|能|麻烦)(?:请你|麻烦你|你)?(?=[^,。]{0,12}?(?:帮|给我|为我|替我|提醒|叫我|叫醒|把|设|改|提前|推迟|添加|{time}|删|取消|清|记一|移除|关))
  - ^(?=.*(?:帮|提醒|叫我|[记把删设改加]|取消|\b(?:{order})\b))(?=.*(?:好不好|好吗|行吗|行不行|可以吗|好么|ok\?){blank}*$)

question_ending: (?:好不好|行不行|[吗么嘛呢])?{blank}*$

negation:
  - \b(?:do not|don'?t|did not|didn'?t|never|won'?t|will not|haven'?t|have not|hasn'?t|not going to|not gonna|no need to|needn'?t|shouldn'?t|wouldn'?t|can'?t|cannot|couldn'?t)\b
  - '\b(?:is|was|are|were|am|i''?m)(?: not|n''?t)\b'
  - \b(?:almost|nearly) (?:bought|spent|paid|got|ordered|booked|dropped)\b
  - \b(?:skipped|skipping|decided against|decided not|resisted|passed on|nothing|never ?mind|nvm)\b
  - ^(?:{time} )?no (?![,.]|wait|sorry|it|that|make|i mean|{time}|{money})\w
  - ^not\b
  - 没(?:有|能|舍得|敢)?(?:买|花|付|交|吃|喝|去|要|收|到|发|给|下单|订|用|打|退|还|充|扣|抢|空|时间|安排|会|课|钱)
  - 不(?:用|要|必|需要|想|打算|准备|买|去|开|办|吃|交|付|花|记|上|加班|约|来|参加|值|划算)
  - (?<![特分个区告性类级识差派])别(?:再|给我|帮我)?(?:提醒|叫|喊|记|删|取消|安排|买|设|定|改|吵|烦)
  - 差点|险些|忍住|算了|无需|舍不得|买不起|还没

question:
  - \?{blank}*$|{money}[^,.;]{0,40}\?|\bno (?:chance|way|thanks)\b
  - ^(?:(?:hey|hi|ok|okay|so|um|and|but|also|please|btw|{time}),? )*(?:what|whats|what's|when|whens|when's|where|wheres|where's|who|whos|who's|why|which|how|hows|how's|(?:is|are|was|were|am)(?! (?:{time}|{money}){blank}*$)|does|did (?:i|we|you|my|the|he|she|they)|do (?:i|we|you|they)|have (?:i|we|you)|has|had i|can|could|should|shall|will (?:i|it|there|the|we|my|you)|would|anything)\b
  - \b(?:how (?:much|many|long|often|far)|what time|i wonder|wondering|whether|any idea|(?:is|was) (?:it|that) worth|too (?:much|expensive|pricey)|or not)\b
  - (?:吗|(?<![这那多要])么|呢|没有|没|不){blank}*$
  - 多少|多久|多长时间|几点|几号|几个|几笔|几次|几天|几块|周几|星期几|什么|啥|哪|怎么|怎样|咋|如何|为何|是否|谁|何时
  - (?P<verb>{han})[不没](?P=verb)

wish:
  - \b(?:wish|hope|hoping|want|wanna|wants|would (?:love|like|be|cost)|i'?d (?:love|like|pay)|thinking (?:of|about)|considering|tempted|dream(?:ing|t|ed)?|saving (?:up )?for|eyeing|maybe|might|someday|(?<=i )remember when|back when|used to|if|suppose|imagine|hopefully)\b
  - \b(?:going to|gonna|plan(?:ning)? (?:to|on)|about to|will|i'?ll|should) (?:buy|get|spend|cost|pay|be|order)
  - (?<![联理思])想(?![法象起到])|希望|但愿|要是|如果|假如|万一|就好了|种草|心动|攒钱|考虑|犹豫|看中|看上|梦见|梦到|也许|说不定
  - (?:打算|准备|计划)(?:花|买|入|换|攒)
