terms:
  # Small words
  gap: '(?:[ :,;。、!]|\.(?!\w))*(?:-+(?=\s|{han}))?\s*'
  colon: ' {0,4}(?::|-+\s|--|(?=\r?\n))'
  pause: '(?:{colon}|\s*[,。;.]|\s*$)'
  end: '(?:[\s,]{0,4}(?:please|pls|plz|thanks|thx|for me|for later|谢谢|好吗|可以吗|[吧啊哈呗哦呀])){0,3}[\s.。!?~]{0,8}$'
  polite: (?:(?:hey|hi|ok|okay|oh|um+|uh+|so|also|and|btw|please|pls|plz|just|quickly|(?:can|could|would|will) (?:you|u)|i(?:'?d like| would like| want| need) (?:you )?to|let'?s|let me|help me)\b[\s,]*|(?:对了|另外|顺便|还有|[请再先你快嗯呃]|麻烦你?|能不能|可以|能|我[想要]|[帮给替]我|帮忙)[\s,]*){0,4}
  notes: '\b(?:notes?|notebook|notepad|memos?|journal)\b'
  my_notes: (?:(?:my|the|a|our) )?(?:new )?{notes}
  biji: 笔记(?:本(?=[里上中])|(?!本))|备忘录?|便[签笺]|记事本|日记|notes?\b
  one: (?:一?[个条则篇段句份]|一?下)
  it: (?:this|that|it|these|those|the following|something)\b
  zhe: (?:这|那|以上|上面)(?:[个条些句段点]|件事|事儿?)?[话的]?(?:内容|信息)?

  # Markers before a note's text
  label: 'notes?|nb|n\.b\.?|memo|ideas?|thoughts?|til|journal(?: entry)?|diary(?: entry)?|brain ?dump|(?:quick|new|random|side|call|meeting|shower) (?:notes?|idea|thought|minutes)|(?:小|新|一个|有个)?(?:想法|点子|灵感|感想|心得)|随想|随笔|摘抄|摘录|(?:会议|电话|通话)(?:纪要|记录|笔记)|纪要|{biji}'
  saying: (?:\s+(?:to (?:my)?self|for (?:me|later|myself)))?(?:\s+(?:that says|saying that|saying|that|of|about|with|called|titled)\b)?
  marker:
    - (?:{label}){colon}
    - notes? (?:to|2|for) (?:my)?self\b
    - '(?:make|take|add|create|write|save|start|leave|keep|record|jot down|jot|type up|dictate)(?: me)? (?:an? |this |another )?(?:new |quick |short |little |mental )?(?:note|memo|idea|thought|(?:journal|diary) entry)\b(?! to (?:my|the|that|this|it|him|her)\b| (?:in|on) (?:my|the) calendar){saying}'
    - (?:new|quick) (?:note|memo)\b{saying}
    - '(?:add|save|put|write|jot|stick|store|keep|record|log|mark|file|pop)(?: {it})?(?: down)? (?:to|in|into|under|as|on) {my_notes}{saying}'
    - '(?:write|jot|note|scribble|take|get|put) (?:{it} )?down(?: for (?:me|later))?(?:{pause}| that\b)'
    - (?:write|jot|note|scribble) {it} down\b
    - '(?:save|store|keep|capture|remember|note|jot) (?:this|the following)(?: \w+)?(?: for later)?{pause}'
    - (?:note|jot) that\b
    - dear diary\b|(?:journal|diary) entry\b
    - (?:把?{zhe}(?:记录?|写|存)(?:一?下来?|起来)|(?:保存|记[下住录]){zhe}){pause}
    - (?:记录?|写|做|存|加|添加|新建|新增|创建|建|保存|留)(?:{one}新?的?(?:{biji}|想法|灵感|点子|idea|memo)(?![里中的])|(?:{biji})(?=[\s:,。]|内容|$))(?:[\s,]*内容[是为]?)?
    - (?:记录?|写|存|加|添加|保存|放|收|归)[到进入在至](?:我的)?(?:{biji})[里中上]?面?
    - '[在往]?(?:我的)?(?:{biji})[里中上]?面?(?:帮我)?(?:记录|记|写|加|添加|存)(?:一?下|[上入]|一[句条笔个]|(?=[:,]))(?![的过了])'
    - (?:笔记|备忘录?|便[签笺]|想法|灵感|点子|日记)(?:[存记]?一下|[\s,]+(?![\s,]*(?:搜|查|找|里|中|列表)))
    - 随手记(?![的过了])一?下?|我说你记|写给自己
  # The ledger and the calendar are asked in these words too.
  shared_marker:
    - (?:write|jot|note|scribble) down\b
    - '(?:remember|keep in mind|don''?t forget(?= that))(?: that)?\b(?!\s*(?:to|when|me|what|how|who|where|why|if|the time)\b)'
    - for (?:the record|(?:future|later) reference)\b
    - (?:note|memo|jot)\b(?!\s*(?:about|on|from|with|search|list|taking)\b)
    - (?:记录?|写|存|保存)一?下来?(?![的了过午周个])|记一下(?!账)|记[住着](?![的了过])|记好|记录(?![的了过里中在是有片仪]|{blank}*$)|备忘(?![录里中的])
  opening: '{polite}(?:{marker}|{shared_marker}){gap}'
  # A list, by its name. Those of things to do are the calendar's.
  en_list: (?:(?!(?:to|do|todo|tasks?|reminders?|events?|alarms?|play|contacts?|expenses?|spending|the|my|a|on|from)\b)[a-z]+ ){1,2}list\b
  zh_list: (?:(?!待办|代办|任务|提醒|日程|播放|消费|支出|收入|[花开]销|账|[的我把从在往给])[^\s:,。\d]){1,6}清单
  a_list: (?:(?:my|the|our) |我的)?({en_list}|{zh_list})
  # A heading that says more than "note" stays in the text.
  titled:
    - '(?!{polite}(?:{find}|{sou}|add|make|create|remind))(?:my )?(?:{en_list}|{zh_list})\s*[:\n]\s*\S'
    - '(?!{polite}(?:{find}|remind|todo|to do|send|delete|remove)\b)(?:[a-z][\w'']* ){1,4}(?:notes?|ideas?|minutes|takeaways?|thoughts|recap)(?: (?:on|from|for|about|with|w|re) [^:\n]{1,40})?\s*(?::(?!\d)|\n)'
    - (?:notes?|ideas?|minutes|takeaways?|thoughts) (?:on|from|for|about|re) [^:\n]{1,40}:(?!\d)\s*\S
    - (?![^:]{0,6}[搜查找删]|[^:]{0,12}(?:提醒|待办))[^\s:,;。\d]{1,14}(?:笔记|纪要|心得|感想|想法|灵感|点子|要点|结论|复盘|摘抄)\s*[:\n]
    - (?:读书|课堂|学习|工作|听课|访谈)笔记[\s,]+\S

  # Markers after it, or around it
  marker_after:
    - '\b(?:add|save|put|write|jot|stick|store|keep|record|log|file|pop)(?: {it})?(?: down)? (?:to|in|into|under|as) {my_notes}'
    - \b(?:make|take|keep) (?:a )?note of {it}|(?<=[,.;-] )(?:make|take) a note
    - \b(?:write|jot|note|scribble) {it} down
    - (?<=[,.;-] )(?:note to self|for (?:my|the) notes|(?:note|save|remember) th(?:is|at))
    - 把?(?:{zhe}|它)?也?{polite}(?:记录?|写|存|加|添加|保存|放|收)(?:一?下)?[到进入在至成为](?:我的)?(?:{biji})[里中上]?面?去?
    - (?:{zhe}|(?<=[\s,。]))也?{polite}(?:[记存做写]一?[个条下]|记)(?:笔记|备忘录?)
    - 把?{zhe}也?{polite}(?:记录?|写|存)(?:一?下来?|[住着]|起来)
  shared_marker_after:
    - (?:[帮给替]我|[\s,。;]{polite})(?:记录?|写|存)(?:一?下来?|[住着]|起来)
    - (?:记录?|写|存)(?:下来|起来)
  carry: '{polite}(?:(?:add|save|put|write|jot|note|stick|store|stash|record)(?: down)? |[把将])'
  destination: (?<!\bthat)(?<!\bthis)(?<!\bit) (?:down )?(?:to|in|into|as) {my_notes}
  wrapped: '{carry}(?!(?:a |an )?(?:new |quick )?{notes}|{it}{pause}|that\b|to\b|in\b)(?:[^:]{1,500}?{destination}{end}|(?<=[把将]).{1,500}?(?:{marker_after}|{shared_marker_after}){end})'
  closing: '[\s,;.。-]{0,4}(?:\b(?:so|and|please|pls|(?:can|could) you) ){0,3}(?:{marker_after}|{shared_marker_after}|(?<![,.;]){destination}){end}'
  nothing: '{gap}(?:{it}|{zhe}|它|[点些个]东西)?{end}'

  # What tells a note from a purchase or an appointment
  fact:
    - \b(?:pass(?:word|code|port)|pin|code|wi-?fi|number|serial|address|size|model|plate|locker|room|gate|seat|floor|level|parked|reading|weighs?|quoted?|charges?|rate|recipe|says|said|prefers|likes|hates|allergic)\b
    - 密码|口令|[账帐卡单编型尺工学房座柜牌]号|号码|电话(?!费|会)[是为:\s\d]|手机号|地址|[尺鞋]码|尺寸|车位(?!费)|停在|放在|车牌|门禁|验证码|取件码|读数|身高|体重|血压|血糖|[报定单]价|配方|做法|规则|规定|过敏|喜欢
  errand: '{time}|{money}|账|笔(?!记)|花了|买|待办|日[程历]|提醒|\b(?:spent|paid|bought|expense|todo|calendar|agenda|appointment|remind)\b'
  prose: '{han}{11}|(?:[a-z'']+ ){8}|[^\s\d]{3}:.{0,60}[^\s\d]:'
  shared: ^{polite}(?:{shared_marker})|(?:{shared_marker_after}){end}
  certain: ^{polite}(?:{marker})|^(?:{titled}|{wrapped})|(?:{marker_after}){end}|{fact}
  not_an_order:
    - ^{polite}(?:{shared_marker}){end}
    - ^{polite}(?:remind|todo|to do|did|have|has|what|where|when|why|how|should|is|are|do)\b(?![^,.;]{0,200}[,.;].)
    - (?:\b(?:don'?t|do not|never|not|no need to|didn'?t|forgot to|remind me to) |(?:别|不[用要必]|没有?|是不是|忘了?|记得|怎么|如何|提醒我)[^\s,。;]{0,12}?)(?:{marker_after}|{shared_marker_after}){end}
  mere_question: ^(?!.{0,20}(?::|\byou\b|能|可以|帮)).{0,200}[?吗]$

  # Searching
  find: search|find|look|check|show|see|view|read|open|get|give|pull|bring|dig|grep|locate|fetch|retrieve|list
  finding: '(?:{find})(?: (?:me|up|out|for|in|through|thru|at|back)){0,2}'
  which: (?:(?:all|of|my|the|that|those|a|any|some|our|old|saved) ){0,3}
  wrote: '(?:writ(?:e|ten)|wrote|noted?|jot(?:ted)?|scribbled?)\b(?: down)?|(?:saved?|recorded|put down)(?= (?:\w+ )?about\b)'
  i_wrote: '(?:(?:that|which) )?(?:i|we)(?:''?ve| have| had)? (?:{wrote}|(?<=note i )made|(?<=notes i )(?:made|took|have)|(?<=idea i )had|saved\b)'
  about: '(?:about|abt|on|for|re|regarding|concerning|mentioning|containing|w/(?= )|with(?: the words?)?|from|of|that (?:mentions?|says?|has)|related to|called|titled|named|saying|where)(?!\w)'
  thing: (?:anything|something|everything|things?|stuff)\b
  sou: (?:搜索|搜|查[找询看阅]?|检索|找|翻|看|读|打开|调|显示|列)(?:一?[搜查找翻看]|一?下|出来?|到)?
  zhiqian: 我?(?:之前|以前|上次|上回|前几天|那天|曾经|原来|当时|刚才|刚刚|刚)?我?都?
  ji_guo: (?:有没有|是不是|[记写存]没|有)?(?:随手)?(?:记录?|写|存|保存|摘抄)(?:过的?|下?的|下了|了)
  na_tiao: (?:[那这哪]一?[条篇个则些份]|所有的?|全部的?)
  asks_notes:
    - '{finding} {which}{notes}(?!{blank}*(?:app|taking|pad|book))'
    - '(?:where(?:''?s| is| are| was| did i put)|which|any|(?:do|did) (?:i|we) (?:have|make|take)|have i got|(?:is|are|was|were) there|i(?:''?m| am) looking for|what(?:''?s| is| was)? in|what(?: do| does| did)?) {which}{notes}'
    - '(?:what|where|did|have|when)(?: [\w'']+){0,4} (?:i|we)(?: ever| already)? (?:{wrote})(?! (?:up|off|a check)\b)'
    - (?:tell|remind) me what i (?:{wrote})
    - (?:my )?notes (?=(?:about|on|re|regarding|mentioning|search)\b)
    - (?:{sou})?[在从去]?(?:我的)?(?:{biji})[里中上]面?
    - (?:{sou})(?:我的)?(?:{biji})
    - (?:{biji})\s*(?:搜|查|找)
    - 哪[条篇个]?(?:{biji})
  names_notes:
    - ^{polite}(?:{finding}|where(?:'?s| is)|what(?:'?s| is| was)) (?:the|that) (?!money|amount|total|most).{1,40} i saved{end}
    - ^{polite}(?:{finding}|where(?:'?s| is)|what was) (?:my|that) ideas? (?:i had )?{about}
    - ^{polite}{sou}(?:我|之前|以前).{1,30}的(?:想法|点子|灵感|心得){end}
    - ^{polite}(?:{finding}|where(?:'?s| is| are)|what(?:'?s| is| was| are| were)?|which)\b.{1,80}?(?:\b(?:in|from|according to) (?:my|the) {notes}|\bi(?:'?ve| have)? (?:{wrote}))
    - ^{polite}(?:{finding}|where(?:'?s| is| are)) .{1,60} notes?{end}
    - ^{polite}(?:{sou}|有没有|有关|关于|我[的在]|带(?=.{1,20}标签)).{1,40}(?:笔记|备忘录?|便[签笺])(?!本)
    - ^(?!.{0,20}(?:提醒|待办|{time}|[带发交买借还]|整理)|{polite}(?:[写记做加]|创建|新建|添加))[^\s,。:]{1,20}(?:的|{na_tiao})(?:笔记|备忘录?)(?:在哪[里儿]?|呢|有哪些|有吗)?{end}
  recalls: ^{polite}(?:{sou})?(?:(?:{time})?我|之前|以前|上[次回])[^,。:]{0,8}?{ji_guo}|(?:记录?|写)过[^,。]{0,30}(?:吗|没有?|什么|哪些){blank}*$
  # After the question itself: "Where is the shed key? Check my notes."
  look_in_notes: '[?,.。][ ]{0,2}{polite}(?:(?:check|search|look (?:in|at|through)) {my_notes}|{sou}(?:我的)?(?:{biji}))'
  query_head:
    - '^{polite}(?:{finding}|where(?:''?s| is| are| was| did i put)|which|any|(?:do|did) (?:i|we) (?:have|make|take)|have i got|(?:is|are|was|were) there|i(?:''?m| am) looking for|what(?:''?s| is| was)? in|what(?: do| does| did)?|) ?{which}{notes}(?![里中])(?: (?:{i_wrote}|say|says|has|have|do i have|search)\b)?(?: {about})?(?: (?:the|my|a)\b)?'
    - '^{polite}(?:what|where|when) did (?:i|we) (?=say|store|put(?! down)|leave|keep)(?:say(?: that)?(?: i| we)? ?)?(?:(?:stored?|put|left|leave|kept|keep)\b)?(?: ?(?:the|my|our)\b)?'
    - '^{polite}(?:what|where|did|have|when)(?: (?:did|have|was it))? (?:i|we)(?: ever| already)? (?:{wrote})(?: {thing})?(?: down)?(?: {about})?(?: (?:the|my|a)\b)?'
    - '^{polite}(?:{finding}|(?:tell|remind) me|where(?:''?s| is| are)|what(?:''?s| is| was| are| were)?|which)\b(?: (?:that|the|my|a)\b)?(?: (?:what|{thing}|ideas?\b))?(?: {i_wrote})?(?: {about})?(?: (?:the|my)\b)?'
    - ^{polite}(?:{sou})?{zhiqian}(?:{ji_guo})?(?:(?:[在从去]|{na_tiao})?(?:我?的)?(?:{biji})[里中上]?面?\s*{polite}(?:{sou}|[记写]的|的)?)?(?:有没有|有(?!关|效|机|氧))?{na_tiao}?(?:有?关于|有关|提到|包含|(?<=有)[跟和与])?
  closing_request: '{look_in_notes}{end}'
  query_tail:
    - '(?:,? (?:it''?s )?(?:in|from|according to) {my_notes}| (?:that |which )?i (?:{wrote}|saved)(?: it)?(?: down)?| anywhere| somewhere| again| before| earlier|(?<!my)(?<!the)(?<!search) notes?){1,3}{end}'
    - (?:[相有]关)?的?{na_tiao}?(?:(?<=[的条篇个则关])(?:{biji}|内容|记录|东西|想法|点子)|(?<=..)笔记)?[里中]?(?:{zhiqian}(?:有没有|是不是)?[记写存]过了?)?(?:我?[记写放存]?[在到]?哪[里儿]?了?|是(?:什么|啥|多少|几|哪个|谁)|(?:[说写]了|叫)?些?(?:什么|啥)|是?怎么[说写]的|有哪些|有吗|有没有|[找调翻]出来|给我看看?)?(?:来着|没有?|了?[吗呢]){0,2}{end}
  query_middle: '\b(?:(?:did|have) )?{i_wrote}(?: {about})?|我{zhiqian}{ji_guo}'
  written: '\b(?:from|since|written(?: (?:in|on))?)\b|我?[记写]的|的(?=(?:{biji})里)'

  # One note, by name. A group is its name, and is empty for "that note".
  the: (?:(?:my|the|that|this|our) )?
  name: ([^:\n]{1,60}?)
  named: (?:about|on|called|titled|named|for|re)
  a_note: (?:{the}note {named} {the}{name}|(?:my|the|that|this|our) (?:{name} |())note\b)
  yi_tiao: (?:我的)?(?:{na_tiao})?(?:有?关于)?([^:,。\n]{0,30}?)的?(?:{na_tiao})?(?:笔记(?!本)|备忘录?|便[签笺])
  list_append_to: '{polite}[在往给]?{a_list}[里中上]?面?再?(?:加[上入]|添加|加){one}?{gap}{words}{end}'
  list_append_what:
    - '{polite}(?:add|put) {words} (?:to|on|onto) {a_list}{end}'
    - '{polite}把{words}(?:添加|加|放)[到进入在]{a_list}[里中上]?{end}'
  list_removal:
    - '{polite}(?:remove|delete|take|cross|strike) {words} (?:from|off of|off) {a_list}{end}'
    - '{polite}把{words}从{a_list}[里中上]?面?(?:删[除掉了]|去掉|划掉|移除){end}'
  list_showing:
    - '{polite}(?:{finding}|what(?:''?s| is) [oi]n) (?=my |the |our ){a_list}{end}'
    - '{polite}(?:{sou}){a_list}{end}'
    - '{polite}(?!{sou}){a_list}[里中上]?面?都?有(?:什么|啥|哪些){end}'
  afterthought: '{polite}再?(?:补充|追加)一?[句条点下]?{colon}\s*{text}$'
  the_latest: '|last|latest|newest|previous|most recent|(?:刚[才刚]?|最[近新后]|上)[记写]?的?(?:一?[条篇个])?'
  text: ([\s\S]{1,1900}?)
  words: ([^\n]{1,200}?)
  append_to:
    - '{polite}(?:add|append)(?: this)? to {a_note}{colon}\s*{text}$'
    - '{polite}[在往给](?!(?:我的)?(?:{biji})){yi_tiao}(?:[里中上]面?|后面|末尾|最后)?再?(?:加[上入]|添加|追加|补[充上]|加)(?:一[句条行下])?(?!个?标签){gap}{text}$'
  append_what:
    - '{polite}(?:add|append) {text} to (?!{my_notes}(?<!that note)(?<!this note){end}){a_note}{end}'
    - '{polite}把{text}(?:添加|追加|补充|加|补)[到进在](?!(?:我的)?(?:{biji})){yi_tiao}(?:[里中上]面?|后面|末尾)?去?{end}'
  tag_names: ([^\n.。]{1,60}?)
  tagging:
    - '{polite}tag {a_note} (?:as|with) {tag_names}{end}'
    - '{polite}mark {a_note} (?:as|with) ([^\s,.。]{1,40}?){end}'
    - '{polite}给{yi_tiao}[加打]上?一?个?标签{gap}{tag_names}{end}'
    - '{polite}把{yi_tiao}标记?[为成]\s*{tag_names}{end}'
  # What is left of a search, once the words that ask for it are gone
  tagged:
    - '(?:(?:that are )?tag(?:ged|s)?(?: (?:as|with))?:? |标签[是为:]\s*){tag_names}$'
    - (?:带有?|[有打]了?)?\s*{tag_names}\s*(?:这个)?标签$
  becomes: ' (?:to|with|by)(?= )|(?:修改|替换|改|换)[成为]'
  # An exclamation mark straight after the new words is theirs, as in a password.
  change: ([^\n]{1,200}?(?:{becomes})[^\n]{1,200}?(?:(?<=[a-z\d])!+)?)
  replace_in:
    - '{polite}in {a_note},? (?:change|replace|correct) {change}{end}'
    - '{polite}把?{yi_tiao}[里中上]面?的?{change}{end}'
  replace_what: '{polite}(?:change|replace|correct) {change} in {a_note}{end}'
  removal:
    - '{polite}(?:delete|remove|erase|trash|bin|discard|throw (?:away|out)|get rid of) (?:{a_note}|{the}notes {named} {the}{name}){end}'
    - '{polite}(?:删[除掉了]?|移除){yi_tiao}{end}'
    - '{polite}把?{yi_tiao}给?删[除掉了]{0,2}{end}'
  # Second thoughts about the note just written
  withdrawing: '{polite}(?:(?:delete|remove|erase|trash|scrap|discard|get rid of) (?:that|it|this)(?: one)?|把?(?:刚才)?(?:[这那][条个]|它)?给?删[除掉了]{1,2}(?:[这那][条个]|它)?){end}'
  figure: '[a-z]*\d(?:[\w.:/-]*\w)?'
  oops: (?:(?:oops|no|sorry|wait|actually|typo|correction)\b[\s,:]*|(?:[哦啊]|不对|[打写记说]?错了)[\s,]*)
  it_is: (?:it'?s |it (?:is|was|should be) |make (?:it|that) |i meant? |(?:应该)?是|改[成为])
  new_not_old: '{oops}*{it_is}?({figure}),? ?(?:not |不是)({figure}){end}'
  not_old_but_new: '{oops}*(?:not |不是)({figure}),? ?(?:but |而)?{it_is}?(?<![\w.])({figure}){end}'
  only_new: '(?:{oops}+{it_is}?|make (?:it|that) |应该是|改[成为])({figure}){end}'
  correcting: '{new_not_old}|{not_old_but_new}|{only_new}'
  all_of_them: 所有|全部|笔记都|\ball (?:of )?(?:my|the)\b
  restoring:
    - '{polite}(?:restore|recover|undelete) {a_note}(?: from the (?:bin|trash))?{end}'
    - '{polite}(?:从回收站里?)?(?:恢复|还原|找回){yi_tiao}{end}'
  path: '["'']?((?:[~/]|[a-z]:[\\/])[^\n"]{0,1000}?)["'']?'
  document: '["'']?((?:[~/]|[a-z]:[\\/])[^\n"]{0,1000}\.(?:pdf|docx|html?|txt|md|markdown))["'']?'
  importing:
    - '{polite}import {path} (?:to|into|as) {my_notes}{end}'
    - '{polite}import {my_notes} from {path}{end}'
    - '{polite}把\s*{path}\s*导入到?(?:我的)?(?:{biji})[里中]?{end}'
    - '{polite}导入(?:{biji}){gap}{path}{end}'
    - '{polite}(?:import |导入\s*){document}{end}'
  any_import: '{polite}(?:import |导入\s*){path}{end}'
  summarise: (?:summari[sz]e|sum up|give me a summary of) |(?:总结|概括|摘要)一?下?\s*
  summary_of_note: '{polite}(?:{summarise})(?:{a_note}|{yi_tiao}){end}'
  summary_of_file: '{polite}(?:{summarise}){document}{end}'
  question:
    - '{polite}(?:ask|according to|based on|going by|judging by|using|use) (?:my|the) notes\b(?: to (?:answer|tell me|(?:work|figure) out))?{gap}{text}$'
    - '{polite}(?:问问?一?下?|根据|按照|依据|结合|用(?=.{2,4}回答))(?:我的)?笔记(?!本)(?:回答|告诉我)?{gap}{text}$'
  the_bin: '{polite}(?:(?:{finding}|what''?s in) {which}(?:deleted notes|notes? (?:bin|trash))|(?:{sou})?(?:笔记的?回收站|回收站里的笔记|已?删[除掉]的笔记|我?删[过了](?:哪些|什么)笔记)|(?:which|what) notes (?:did|have) i (?:deleted?|removed?|thrown? (?:away|out))){end}'
  # For a sentence that only the classifier or the base model has placed
  any_note: '{notes}|笔记(?!本)|备忘录?|便[签笺]'
  loose_append_what: '{polite}\w+ {text} (?:on|onto|in|into|to|at the (?:end|bottom) of) {a_note}{end}'
  loose_append_to:
    - '{polite}\w+ {a_note} with {text}{end}'
    - '{polite}[在往给]?{yi_tiao}(?:[里中上]面?|后面|末尾|最后)?(?:再|还要|接着)?(?:追加|[写记添补加续])(?:上|一[句条个行])?{gap}{text}$'
  that_note: '\b(?:that|this) (?:note|memo)\b(?! {named}| with)|(?:^|[把的])[那这][条篇个](?:{any_note})'

  # Listing
  recent: (?:(?:all|of|my|the|most|recent|latest|last|newest|saved|{time}(?:'?s)?) ){0,4}
  listing:
    - '(?:{finding} |what (?:are|were|was|is) |what''?s in |how many |any )?{recent}(?:notes|memos|notebook|(?<=last )note|(?<=latest )note|(?<=recent )note)(?: list)?(?: {i_wrote}| do i have)?(?: (?:from|for|of|in|since))?(?: {time})?'
    - '(?:what|which)(?: notes)? (?:did|have|do) i (?:{wrote}|(?<=notes did i )(?:take|make|save)|(?<=notes do i )have)(?: {time})?'
    - (?:{sou})?(?:我的?|都|有哪些|有多少条?|有什么|所有的?|全部的?|最[近新后]的?|上?一条|{time}|{ji_guo}|的|什么|哪些|啥){0,5}(?:笔记|备忘录|便[签笺])(?:列表|有哪些|都有什么|里有什么)?
  only_the_latest: \b(?:last|latest|newest|most recent) note\b|最新的?一?条|[上后近]一条

rules:
  - name: a note's marker comes first
    tool: create_note
    strength: 90
    when: ['^{polite}(?:{marker})']
    unless:
      - ^{polite}make a note to .{0,80}{time}
      - ^{polite}\w+ down that (?:i|we) (?:just )?(?:paid|spent|bought|got paid|have .{1,40}{time})
    moods: &every_mood [statement, question, negation, wish]
    keeps: true
    examples: ['note: the boiler was serviced for $90, next one in May', 记个笔记，阳台的灯坏了]

  - name: a note's marker comes last
    tool: create_note
    strength: 88
    when: ['(?:{marker_after}){end}|^{wrapped}']
    unless: ['{not_an_order}']
    moods: *every_mood
    keeps: true
    examples: ['the museum is free on Sundays, add that to my notes', 把瓷砖色号K12存到笔记里]

  - name: lists notes
    tool: list_notes
    strength: 83
    when: ['^{polite}(?:{listing}){end}']
    unless: ['^{polite}(?:search|find|grep|搜|找)\D{0,12}(?<!的)(?:notes|笔记){blank}*$']
    examples: [show my notes, 看看昨天的笔记]

  - name: a fact to keep
    tool: create_note
    strength: 81
    when: ['{shared}', '{fact}']
    unless: ['{time}|花了|提醒|\b(?:spent|paid|bought|remind)\b', '{not_an_order}', '{mere_question}']
    moods: *every_mood
    keeps: true
    examples: [remember that the shed code is 5190, 记一下 wifi密码是 8842]

  - name: a text under a heading
    tool: create_note
    strength: 86
    when: ['^(?:{titled})']
    in_words: true
    moods: *every_mood
    keeps: true
    examples: ['notes from the bank visit: fees drop to 2 dollars in June', 产品周会纪要：先做导出]

  - name: searches the notes
    tool: search_notes
    strength: 78
    when: ['^{polite}(?:{asks_notes})|{names_notes}']
    examples: [what did I write about the boiler, 搜一下笔记里的色号, 装修的笔记]

  - name: asks a question, and says to look in the notes
    tool: search_notes
    strength: 84
    when: ['^{polite}(?:(?:what|where|when|who|which|how)\b|[^?,.。]{1,30}(?:哪|什么|啥|多少))[^?,.。]{0,80}{look_in_notes}{end}']
    unless: ['{time}|\b(?:spen[dt]|remind)\b|花了|提醒']
    keeps: true
    examples: ['where did I put the shed key? check my notes', 护照放哪了？查一下笔记]

  - name: adds to a note
    tool: append_note
    strength: 92
    when: ['^(?:{append_to}|{append_what}|{tagging})']
    in_words: true
    moods: *every_mood
    keeps: true
    examples: [add spare fuses to my boiler note, 在装修的笔记里补充：地板选橡木色, tag the boiler note as house]

  - name: adds to the note just written
    tool: append_note
    strength: 92
    follows: true
    when: ['^{afterthought}']
    in_words: true
    moods: *every_mood
    keeps: true
    examples: [再补充一句：滤芯在五金店买]

  - name: adds to a list
    tool: append_note
    strength: 76
    when: ['^(?:{list_append_to}|{list_append_what})']
    in_words: true
    keeps: true
    examples: [add 2 lemons to the shopping list, 购物清单加上黄油, 把头灯加到露营清单里]

  - name: takes an item off a list
    tool: edit_note
    strength: 87
    when: ['^(?:{list_removal})']
    in_words: true
    keeps: true
    examples: [take lemons off my shopping list, 把黄油从购物清单里删掉]

  - name: shows a list
    tool: read_note
    strength: 78
    when: ['^(?:{list_showing})']
    in_words: true
    examples: [what's on my packing list, 看看购物清单]

  - name: changes words in a note
    tool: edit_note
    strength: 87
    when: ['^(?:{replace_in}|{replace_what})']
    in_words: true
    keeps: true
    examples: ['in my boiler note, change May to June', 把装修笔记里的K12改成K15]

  - name: deletes a note
    tool: delete_note
    strength: 84
    when: ['^(?:{removal})']
    unless: ['提醒|待办|[别不]要?用?删']
    in_words: true
    examples: [delete my note about the boiler, 删掉装修的笔记]

  - name: takes back the note just written
    tool: delete_note
    strength: 72
    follows: true
    when: ['^{withdrawing}']
    examples: [delete that, 删掉吧]

  - name: corrects the note just written
    tool: edit_note
    strength: 72
    follows: true
    when: ['^{correcting}']
    in_words: true
    moods: [statement, negation]
    examples: ["sorry, it's 4471", 不是4417，是4471]

  - name: takes a note out of the bin
    tool: restore_note
    strength: 86
    when: ['^(?:{restoring})']
    in_words: true
    examples: [restore my note about the boiler, 恢复装修的笔记]

  - name: looks in the bin
    tool: list_bin
    strength: 85
    when: ['^{the_bin}']
    examples: [show my deleted notes, 看看笔记回收站]

  - name: imports documents
    tool: import_file
    strength: 91
    when: ['^(?:{importing})']
    in_words: true
    keeps: true
    examples: [import ~/Documents/manuals into my notes, 把 ~/文档 导入笔记]

  - name: imports what the notes agent is given
    tool: import_file
    strength: 79
    addressed: true
    when: ['^{any_import}']
    in_words: true
    keeps: true
    examples: [import ~/Documents/manuals]

  - name: asks for a summary
    tool: summarize_note
    strength: 87
    when: ['^(?:{summary_of_note}|{summary_of_file})']
    in_words: true
    examples: [summarise my note about the boiler, 总结一下装修的笔记, summarize ~/lease.pdf]

  - name: puts a question to the notes
    tool: ask_notes
    strength: 91
    when: ['^(?:{question})']
    unless: ['提醒|周报|报告|\bremind me\b']
    in_words: true
    keeps: true
    examples: ['ask my notes: when is the boiler serviced?', 根据我的笔记，地板是什么颜色]

  - name: is a question to the notes agent
    tool: ask_notes
    strength: 2
    addressed: true
    when: ['[?吗呢]$']
    keeps: true
    examples: ['who services the boiler?']

  - name: something to keep, with no time or amount
    tool: create_note
    strength: 81
    when: ['{shared}']
    unless: ['{errand}', '{not_an_order}', '{mere_question}']
    moods: *every_mood
    keeps: true
    examples: [remember that the blue key opens the attic, 记一下 楼下裁缝手艺不错]

  - name: tells of a change, though of no record
    tool: create_note
    strength: 70
    when: ['^{polite}(?:{shared_marker})', '{prose}', '[改换][成到为]|取消|\b(?:changed|moved|cancell?ed)\b']
    unless: ['{not_an_order}', '{mere_question}', '{money}(?![片粒次])|提醒|待办|\bremind\b']
    moods: *every_mood
    examples: [记一下，物业说小区的垃圾分类改成每天两次，下个月再看]

  - name: asks what was written down
    tool: search_notes
    strength: 57
    when: ['{recalls}', '{ji_guo}.{0,40}(?:吗|呢|没|什么|啥|哪|多少|几|来着|\?)|^{polite}{sou}|是不是|有没有|没[记写存]过']
    unless: ['^{time}我记了|{money}|账(?!号)|笔(?!记)|一笔|花|钱|支出|收入|消费|提醒|日程|待办|闹钟']
    examples: [我记过热水器型号吗]

  - name: more prose than a purchase or an appointment has
    tool: create_note
    strength: 30
    when: ['{shared}', '{prose}|{fact}']
    unless: ['{not_an_order}', '{mere_question}']
    moods: *every_mood
    keeps: true
    examples: ['记一下，阳台上的番茄从播种到结果大概要90天']

  - name: a bare search
    tool: search_notes
    strength: 15
    when: ['^{polite}(?:search(?: for)?(?: \S+){1,3}|搜(?:索|一?下)?\s*\S{1,8})$']
    unless: ['{time}|\b(?:web|internet|online|google|near|nearby)\b|网上|附近|新闻|天气']
    examples: [search grout, 搜 色号]

  - name: something to keep that no other agent takes
    tool: create_note
    strength: 10
    when: ['{shared}']
    unless: ['{not_an_order}', '{mere_question}']
    moods: *every_mood
    examples: [记一下 这笔字写得真好]

  - name: is said to the notes agent
    tool: create_note
    strength: 1
    addressed: true
    when: ['.']
    moods: *every_mood
    keeps: true
    examples: [the blue key does not open the attic]
