# Patterns over folded text.

# What a work report leaves out, and which notes it may name.
personal:
  - '#(?:private|personal)\b|\b(?:private|personal) (?:matters?|errands?|time|appointment)\b|^(?:private|personal)\b'
  - \b(?:dentist|dental|doctor|dr\.|gp|hospital|clinic|therap(?:y|ist)|physio\w*|check-?up|surgery|vaccin\w+|pharmacy|prescription|medicines?|meds|pills?|vet)\b
  - \b(?:gym|yoga|pilates|workout|swim\w*|jog\w*|tennis|football|soccer|badminton|hik(?:e|ing)|haircut|barber|salon|massage|movie|cinema|concert|church)\b
  - \b(?:birthday|anniversary|wedding|funeral|date night|mom|mum|dad|mother|father|parents|wife|husband|girlfriend|boyfriend|kids?|son|daughter|baby|grand(?:ma|pa)|family|friends|daycare|school run)\b
  - \b(?:groceries|grocery|milk|laundry|dry clean\w*|rent|landlord|mortgage|credit card|plumber|dog|cat|(?:water|gas|electricity|phone) bill|(?:job|my) interview|my (?:cv|resume))\b
  - 私人|私事|个人事|[#【\[](?:私密|个人)
  - 看病|看牙|牙医|拔牙|洗牙|医院|医生|挂号|体检|复诊|复查|产检|手术|疫苗|[吃买取]药|心理咨询
  - 健身|瑜伽|游泳|跑步|打球|[羽篮足网]毛?球|爬山|理发|剪头|按摩|电影|演唱会|逛街
  - 生日|纪念日|婚礼|葬礼|约会|相亲|[爸妈]|父母|老婆|老公|[男女]朋友|孩子|儿子|女儿|宝宝|[接送]娃|奶奶|爷爷|外[公婆]|家人|家长会|朋友聚|同学聚
  - 买菜|牛奶|水果|超市|取快递|洗衣|打扫|房租|房东|房贷|信用卡|水电|[水电话]费|物业费|遛狗|[猫狗]粮|喂猫|跳槽|[投改]简历
work_tag: ^(?:work|工作)(?:/|$)

# What the reviewer looks for in a summary.
about_spending: \b(?:spen\w+|expens\w+|costs?|paid|purchases?|outgoings?)\b|支出|花|消费|开[销支]
about_refund: \brefund\w*|退款|退回
about_income: \b(?:income|earn\w+|received|brought in)\b|收入|进账|赚
about_transfer: \b(?:transfer\w*|moved)\b|转账
about_net: \b(?:left|sav\w+|surplus|deficit|balance)\b|结余|剩|存下|攒
about_budget: \bbudget\w*|预算|超支
about_events: \b(?:events?|meetings?|calendar|appointments?)\b|日程|会议|开会|活动
about_done: \b(?:done|complet\w+|finish\w*|closed|ticked)\b|(?<!未)完成|做完
about_overdue: \b(?:overdue|late|behind)\b|逾期|过期|延误
about_open: \b(?:open|in progress|pending|ongoing|remain\w*)\b|进行中|未完成|推进
about_notes: \bnotes?\b|笔记
looks_back: \b(?:from|last|previous|prior|before|earlier|against|versus|vs|compared)\b|上个?[期周月年]|[去前]年|昨|[之此]前|比
rise: \b(?:up|rose|ris\w+|more|higher|increas\w+|grew|grow\w*|jump\w*|climb\w*)\b|增|涨|上升|多了|多花|提高|高出
fall: \b(?:down|fell|fall\w*|less|fewer|lower|decreas\w+|declin\w+|drop\w*|cut|shr[au]nk)\b|减|降|跌|少了|少花|回落|省
pause: ',(?!\d{3})|[;、]|\b(?:and|but|while|whereas|with)\b|而|但|其中'
hours: \s?-?(?:h|hrs?|hours?)\b|\s?个?小时
percent: \s?(?:%|per ?cent\b)
no_number: \b(?:one of|no one|one-off|(?:the|this|that) one)\b|(?<![零〇一二三四五六七八九十百千万两第\d])一(?![零〇二三四五六七八九十百千万笔项篇场次条件元块成]|个?小时)|十分(?![之钟])|零[食售用钱花]
uncheckable:
  - \b(?:half|halved?|twice|thrice|doubl\w+|tripl\w+|\w+fold|dozens?|hundreds|thousands|millions|(?:third|fourth|fifth|tenth)s?|a quarter|quarters|couple)\b
  - 半|倍|翻.?番|分之|[一二三四五六七八九两]成|[数几上][十百千万]
