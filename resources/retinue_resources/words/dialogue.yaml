# Patterns over folded text, for splitting a sentence and for recognising an answer.

# A sentence may be cut at a break, if both sides stand on their own.
firm_link: \b(?:and then|then|and also|also|oh and|plus|btw|by the way)\b|顺便|然后|另外|对了|还有(?![多几什啥没哪空时])
firm_break: (?:[,;。!?\n、]|\.(?=\s)|{firm_link})(?:[\s,;。!?]|{firm_link}|\band\b|再(?=帮|给|提醒|记|看|查))*
# These begin a further request, where "then" or a comma may go on with the same thought.
turning_link: (?:[,;.]\s*(?:and|also)|\b(?:and also|oh and|btw|by the way))\b(?:\salso)?[\s,]*|[\s,;。]*(?:另外|顺便|对了|(?<=[\s,;。])(?:还有|然后再?(?=提醒)|再(?=提醒)))[\s,]*
soft_break:
  - \s+(?:and|&|\+)\s+
  # Before anything but an order, "but" revises what was said: "it was 90 but I paid 60".
  - \s+but\s+(?=(?:please |also )?(?:remind|note|add|set|schedule|book|cancel|delete|show)\b)
  - 并且|并(?=提醒|帮|记|删|把|生成)|同时|再(?=帮|给|提醒|记|看|查)
  - (?<={han})\s+
  - \s+(?={han})

"yes":
  - \b(?:y|yes+|yeah|yea|ya|yah|yep|yup|sure|ok|okay|k|alright|all right|confirm(?:ed)?|correct|absolutely|definitely|certainly|of course)\b
  - \b(?:do (?:it|that|so)|go (?:ahead|on|for it)|please do|proceed|(?:sounds|looks) (?:good|right|great|fine)|that(?:'?s| is) (?:right|fine|it)|that works)\b
  - \b(?:(?:save|add|log|record|book|delete|remove|clear|cancel|change|move|wipe|undo) (?:them|it|those|that|all|both|everything)|all of them|them all)\b
  - ^(?:please|right|save|fine|good|great|perfect){blank}*$
  - 确[认定]|没错|没问题|可以|保存|就这[样么办]+|[全都]?删[掉除]?|对(?!了)|[是好嗯行要]
courtesy:
  - \b(?:please|pls|plz|thanks?|thank you|thx|ty|i'?m|i am|just|then|now|and|all|both|anyway|oh|ah|um+|hm+|lol|haha|fine|good|great|perfect|cool|right|thing|delete|remove|save)\b
  - 谢谢你?|麻烦你?|全部|帮我|没事|一下|[的了吧啊呀啦哒滴嘞哈哦噢呢请我那就都全也记改加上存]
only_yes: (?:{yes}|{courtesy}|(?!\?){blank})*+$
reservation: \b(?:but|except|though|keep|leave|only|first|later|think|hold on|hang on|maybe|check|wrong|sorry)\b|[但除留只先再等想]|看看|稍|好像|[吗么呢没]|搞错|手滑|\?
hesitation: '{yes}|{rejection}|\b(?:hold on|one sec|not sure|(?:do not|don''?t) (?:know|remember)|dunno)\b|不记得|不知道|不确定|忘了|让我|太'
every_one: \b(?:both|all|each|every)\b(?:\s?of (?:them|those))?|\b(?:delete|remove|cancel|change|move)\b(?=\s(?:both|all|them all))|(?:[两二三几][个条笔项]|全部?)?(?:都|全部?)(?:删[掉除]?|取消|改|要)?
rejection: (?:\b(?:not|except|other than)\b|不是|不要|除了|别(?=[删选改动]|取消))(?![,.!]).+?(?=[,;。]|\bbut\b|而是|$)
call_off: \b(?:cancel(?! (?:them|it))|never ?mind|nvm|forget (?:about )?it|stop|wait)\b|取消|算了|等[等下]
"no": '{call_off}|\b(?:n|no|nope|nah|not|neither|none|skip(?:\sit)?|don''?t|leave (?:it|them)|keep (?:it|them))\b|别(?:删|记|改)?|不(?:删|记|改|用|要)?|否|留着'

# What an answer may hold besides small talk.
repeats_request: \b(?:remind me|reminder|budget|a month|per month|monthly|bill|charged)\b|提醒我?|叫我|预算|花
pause: '[,;。!?:…\n][\s,;。!?…]*|\.\s+|(?<={han})\s+|\s+(?={han})|\s+(?=(?:so|but|lol)\b)|(?<=[^那就要,。])(?=那?就?改[成到为]?[\d一两二三四五六七八九十明后周下上晚早])'
consequence: so\b|所以
# What follows one of these may never have happened.
not_asserted: \b(?:if|unless|suppose|imagine|wish|dream\w*|said|says|told|asked|heard|example|like when)\b|如果|要是|假如|万一|梦|听说|据说|[他她]说|比如
regret: \b(?:did ?n[o']?t mean|was ?n[o']?t supposed|if you would|if it'?s no trouble|who am i kidding)\b|不是故意|不该|不小心
rejecting: (?:\bnot|\bno|\binstead of|没有?|不是)\s*$

ordinals:
  - \b(?:first|1st|former)\b|第一|前一
  - \bsecond\b|\b2nd\b|第二
  - \bthird\b|\b3rd\b|第三
  - \bfourth\b|\b4th\b|第四
  - \bfifth\b|\b5th\b|第五
last: \b(?:last|latter)\b|最后|后一
counter: '[这那]?一?[个条笔项场次节]|\b(?:number|delete|cancel|remove|move|change)\b|\bone(?={blank}*$| (?:for|on|at|from|with|please)\b)|''s\b|#|选|删[掉除]?|取消|改|我说的'
