# Patterns over folded text, for splitting a sentence and for recognising an answer.

# A sentence may be cut at a break, if both sides stand on their own.
firm_link: \b(?:and then|then|and also|also|oh and|plus|btw|by the way)\b|顺便|然后|另外|对了|还有(?![多几什啥没哪空时])
firm_break: (?:[,;。!?\n、]|\.(?=\s)|{firm_link})(?:[\s,;。!?]|{firm_link}|\band\b|再(?=帮|给|提醒|记|看|查))*
# These begin a further request, where "then" or a comma may go on with the same thought.
turning_link: (?:[,;.]\s*(?:and|also)|\b(?:and also|oh and|btw|by the way))\b(?:\salso)?[\s,]*|[\s,;。]*(?:另外|顺便|对了|(?<=[\s,;。])还有)[\s,]*
soft_break:
  - \s+(?:and|&|\+)\s+
  - 并且|并(?=提醒|帮|记|删|把|生成)|同时|再(?=帮|给|提醒|记|看|查)
  - (?<={han})\s+
  - \s+(?={han})

"yes": (?:y|yes|yeah|yep|yup|sure|ok|okay|confirm|do it|go ahead|please|correct|right|save|all of them|是|是的|对|对的|好|好的|好啊|嗯+|行|可以|确认|确定|没错|要|删|删吧|保存|[\s,.!。吧])+
"no": (?:n|no|nope|nah|cancel|never ?mind|nvm|forget it|skip|stop|don'?t|leave it|thanks|不|不是|不对|不要|不用|否|取消|算了|别|不记|[\s,.!。了吧])+

# What may stand around a bare answer.
filler:
  - \b(?:it|it's|its|was|is|that|that's|about|around|like|maybe|say|let's|make|at|on|in|for|the|oh|um|uh|sorry|i|mean|meant|actually|then|please|pls|ok|okay|cost|paid|spent|total|roughly|just|do|how|works?|one|remind me|would|will|should|be|been|fine|good|great|perfect|best|thanks?|you|think|guess|believe|probably|hmm+|ah|yeah|yes|yep|oops|no|wait|well|came|comes|to|of|bill|were|they|them|lol|sounds|lets|go|with|set|put|ideally|sometime|exactly|all|altogether|only|me|us|ran|right|so|and|try|time|it'd|that'd|i'd|we|ugh|then|instead|anyway|my bad|meant|idk)\b
  - 提醒我|大概|大约|好像|应该|左右|一共|总共|花了|就是|改成|那就|那个|写错了?|说错了?|打错了?|差不多|我想想|我看看|我记得|想起来了|就行|就好|可以|谢谢|麻烦|不好意思|定在|放在|放到|改到|安排在|提醒|叫我|来着|付了|交了|给了|整|吗|行|定|就|是|那|吧|啊|哦|噢|呀|嗯|呃|哈|啦|呗|咯|嘛|了|的|在|用|好|对|我|花|要不|还
  - '[\s,.;!?。~]'

ordinals:
  - \bfirst\b|\b1st\b|第一|前一|前面
  - \bsecond\b|\b2nd\b|第二
  - \bthird\b|\b3rd\b|第三
  - \bfourth\b|\b4th\b|第四
  - \bfifth\b|\b5th\b|第五
last: \b(?:last|latter)\b|最后|后一|后面
counter: '[这那]?一?[个条笔项场次]|\b(?:number|from|with|of|delete|cancel|remove|move|change|go)\b|\bone{blank}*$|''s\b|#|选|删[掉除]?|取消|改|我说的'
