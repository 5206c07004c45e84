terms:
  # Shared
  amount: '{money}+'
  when: '{time}+'
  comma: '[,;、。\n]'
  conjunction: ['\b(?:and|then|also|plus)\b', ' [&+] ', '还有|然后|另外|以及|加上|(?<={money})[和跟及+]']
  afterthought: ^(?:{comma}| ?(?:oh|also|btw)\b|还有|另外)
  speaker: ['\b(?:i|we)\b', '我(?![妈爸哥姐弟妹]|朋友|同事|老[婆公板])']
  payee: ['(?:(?<=\bat )|(?<=\bfrom ))[^,]{1,40}?(?=,|$| (?:with|for|on|in|after|before)\b)', '(?<=[在给])(?!了)[^,]{2,12}?(?=[买吃喝交付充办转]|$)']
  not_a_payee: '^(?:[\d$]+(?![\w-])|(?:the |my )?(?:home|work|school|office|lunch|noon|night|checking|savings)$|家里?$|网上|公司$|路上)'
  preposition: ['\b(?:at|from|in|on|for|to|with|after|before|during)\b', 去]
  purpose: ['\b(?:to|after|before|with|during|while|for (?:the|my|our|a))\b', '.去']
  opening: ^(?:(?:\b(?:hey|hi|ok|okay|so|oh|um|uh|ugh|and|also|please|pls|plz|just|btw|(?:can|could|would|will) (?:you|u))\b|请你?|麻烦你?|帮我|帮忙|给我|{time})[ ,]*){0,4}
  money_word:
    - \b(?:expenses?|expenditures?|transactions?|purchases?|payments?|spendings?|charges?|ledger|income|refunds?|transfers?|amount)\b
    - 记账|记个账|[账帐][目本单]|[笔的条][账帐]|支出|收入|消费|开销|开支|花销|花费|交易|流水|退款|转账|金额|的钱|[这那一两几]笔
  budget: ['\b(?:bud[gj]ets?|budgeted|buget|bugdet|budgt)\b', 预算]
  other_record: ['\b(?:reminders?|alarms?|events?|meetings?|appointments?|calendar|to-?dos?|tasks?|list|playlist|emails?)\b', '提醒|闹钟|日程|会议|待办|笔记(?!本)|日历|清单|备忘']

  # That money has moved
  bought: ['\b(?:bought|purchased|(?:picked up|grabbed|got) (?:some )?(?:groceries|gas|lunch|dinner|coffee|takeout)|took an? (?:uber|lyft|taxi|cab)|put (?:gas|petrol|diesel) in)\b', '买了(?![就会能也还])|购买了|入手了|下单了|网购了|入了个|打了个?[车的]|[点叫]了一?[个份杯]?(?:外卖|奶茶|咖啡|夜宵)|请.{1,6}[吃喝]了|花了[一二两三四五六七八九十百千]{2,4}块?$']
  fetched: '{opening}(?:i )?(?:just )?(?:got|grabbed|picked up|ordered) (?:\w+ ?){1,3}{time}?[.!]?$'
  daily_purchase: ^(?:记一?下|{time}|{blank})*(?:[早午晚中]饭|[早午晚]餐|夜宵|外卖|打车|加油|买菜)[^,]{0,5}(?:{blank}|帮我|记一?下)*$
  was_paid: ['\bgot paid\b|\bpaid me\b', '给我[结发][^,]{0,3}(?:钱|工资|款)了|发了工资|发工资了|工资(?:到账|到了|发?下来了|发了)']
  settled:
    - '{bought}|{received}|{repaid}|{refunded}'
    - \b(?:ubered|doordashed|spent|paid|payed|moved(?= {money})|made (?:an?|my|the) (?:\w+ )?payment|took {money} out|cost (?:me|us)|costed|charged|billed|tipped|donated|splurged|shelled out|forked (?:out|over)|set (?:me|us) back|renewed|withdrew|deposited|transferred|venmo'?e?d|zelle'?d|lent|loaned|treated|topped up|filled up)\b
    - '\b(?:dropped|blew|sent|gave(?: \w+){0,2}|came (?:out )?to|ran me|booked.{0,40}) {money}'
    - \b(?:grabbed|picked up|ordered|got|had|doordashed|ubered|rented|bagged|snagged|scored|took) .{1,40}\bfor {money}
    - (?:花|付|交|缴|充|扣|刷|捐|随|氪|还|转|存|取|订|续|消费|支付|支出|充值|续费|花费)了|[费款租账](?:已经?|都)?[付交缴结][完清好掉]了|(?<!我)结了[^,]{0,4}[费账]|[倒划挪]了{money}|{money}没了|来了一?[杯份碗个]|花掉|花去|用掉|实付|已[付交缴]|扣款
    - (?:用|给|发|包|加|出|借|送|打赏)了[^,]{0,6}{money}|(?<![要得计会能想需概多])(?:花|消费|支出|花费|付款|支付){money}|[吃喝点打坐加看订报]了[^,]{0,16}{money}
  money_verb: ['\b(?:pay|spend|transfer|move)\b', '交|付|转']
  asks_to_enter:
    - \b(?:log|record|add|enter|track|put|new|book)\b.{0,30}\b(?:expenses?|purchase|transaction|payment|income|refund|ledger|transfer|spending)\b
    - '{opening}log\b(?! (?:in|out|on|off)\b)|\blog (?:it|that|this)\b|\bforgot to (?:log|record|enter)\b'
    - 记[一个]?[笔账帐]|记一?下[账帐]|入个?[账帐]|记到[账帐]|补记|补一?笔|忘了?记(?=[了,]|$)|(?:记录?|添加|新增|登记|录入).{0,12}(?:支出|收入|消费|开销)
  asks_to_record: ['{asks_to_enter}', '{opening}(?:record|track)\b', '记一?下|记录一下|记上']
  forgot_to_enter: '忘了?记[了账]?|漏记了?|忘了(?=[ ,]|$)'
  stands_alone: ['{asks_to_enter}|{refund}|{received}|{own_transfer}']
  priced_thing: '\b(?:tickets|tix|fees?) {money}|[票费]{money}'
  another_payment: '^(?:(?:{conjunction}|{comma}) ?)*{money} (?:for|on) '
  only_an_amount: ^[ ,.!。]*{money}[ ,.!。]*$
  bare_shape: ['{money}(?: total)?[ ,]*{time}?[ .!。]*$', '^{time}? ?{money} (?:for|on|at) ']
  closes_a_story: (?:了|ed\b)[^¤]*[, ]{money}{blank}*$
  numbering:
    - \b(?:to|by|is|are|am|be|of|than|about|over|under|until|and|or|plus|minus|times|divided|scored?|got|turned|weighs?|weight|rated?|hit|i'?m|code|pin|password|number|count|steps) {money}
    - \b(?:you|your|me|what|how|this|he|she|they|love|like|hate|feel|think)\b
    - (?:到|成|为|是|有|于|第|加|减|乘以?|除以?|考了|得了|分数|体重|身高|血压|心率|血糖|体温|温度|气温|音量|亮度|密码|编号|号码|验证码|尾号|年龄|步数|排名|比分|频道|版本|房间|会议室) ?{money}|你|{money} ?[-+*/x=] ?{money}

  # That it has not
  command:
    - '{opening}(?:play|set|turn|increase|decrease|dim|open|call|text|email|search|find|look|show|tell|give me|remind|wake|schedule|convert|calculate|split {money}|change|update|edit|correct|fix the|make (?:it|that)|delete|remove|cancel|undo|rate|roll|count|tune|translate|plan|recommend|suggest)(?![a-z]| tickets?| of | sum\b| (?:menu|meal|lunch|dinner)s? {money})'
    - 提醒|叫我|闹钟|播放|调[到成高低大小]|设[置为成定]|打开|搜索|查[一询查下看]|推荐|规划|换算|计算|算一?下|改[成为到]|删|取消(?!了)|撤销|待办
  instruction:
    - '{opening}(?:pay|spend|buy|get|order|book|send|transfer|bring|take|pick up|renew|collect|ask|sell|return|request|save|withdraw|deposit|lend|borrow)\b(?! (?:day|check|stub|out|away|store|shop|club|from|{money}$))'
  affirms: ['[,;。]|\b(?:so|but|lol|bc|because|cuz|cause|since|and)\b', '所以|只好|于是|因为|但是?|结果|(?<={han}) +(?={han})|(?=就?[点买吃喝打花叫]了)']
  denies_payment: ['\b(?:buy|bought|pay|paid|spen[dt]|get|got|order\w*|log|record|add|afford|charged?|never ?mind|nvm|skipp\w+ (?:it|them)|decided|passed|resisted|do it|go|going|yet|bother)\b|\b(?:i|we) (?:did|do|wo)(?: not|n''?t)$', '[买花付交记退收要]|[没未]到|不值|舍|算了|忍住|下单|[不没]去']
  tenseless: ^(?=.*{han})[^了]*$
  tenseless_payment: '[交缴付还]|{per_person}'
  not_yet_spent:
    - (?:超过|[大高低小]于|不到){money}|^(?:the )?(?:top|best) {money} (?!at |from |for |on |in |with )[a-z]
    - \b(?:is|are|costs|it'?s|that'?s|they'?re|(?:has|holds) {money}|sells?|selling|runs|charges {money}|goes for|going for|priced|quoted?|estimate[sd]?|worth|asking|starts? at|starting at|(?:went|gone|going|goes) (?:up|down)|(?:up|down) (?:to|by) {money}|raised|increased|price of|makes|earns|saw (?:an?|the|some|this|these|it|one)|found (?:a|an|some|this)|offer(?:s|ed|ing)?|want(?:s|ed|ing) {money})(?![a-z])
    - \b(?:owes?|owed|owing|borrowed|due|unpaid|outstanding|balance|(?:need|needs|have|has|got|remember|forget) to|gotta|must|should|will(?! reimburse)|weighs?|weighed|gained|lost|stocks? (?:at |price |hit )?{money}|shares|bitcoin|i have|i'?ve got {money}|saved up|goal|meeting)(?![a-z])
    - \b(?:under|below|less than|cheaper than|up to) {money}|{money} (?:in|to|into) (?:usd|eur|gbp|cny|rmb|jpy|euros|dollars|yen|yuan|pounds)\b|{money} (?:a|per|every|/) ?(?:month|year|week|hour)|{money}/(?:mo|yr|month|year)
    - (?:(?<![重主必])要|(?<![外烧])卖|得花|得|需|(?<![充储])值|售价|价格是?|报价|定价|要价|涨到|涨了|涨价|降到|降了|降价|跌到|跌了)(?:花|付|价|个|是|大概)? ?{money}|{money}(?:起|以[内下上]|一个?[月年]|每[月年]|/[月年])|现在才?{money}
    - (?:要|该|得|需要|记得|别忘了?|待|应)(?:去|给.{1,4})?[交还付缴买转充]|欠|到期|余额(?![宝转])|存款有|月薪|年薪|以后|[等待过]一?会|一会儿|马上|准备|涨{money}|[涨降]了|[涨降]价|一个?[月年]{money}|估计|预计|过去大概|亏了|[这那]家.{0,8}人均|目标|开会|会议|据说|听说|等于|兑换?|汇率|[我里卡还]有{money}|工资[是有才]
  about_other_things: ['^(?!.*{settled}).*(?:{budget}|{cap})', '^(?:听说|据说|(?:i )?heard\b)']
  no_money_spent:
    - \b(?:spen[dt]|spending) (?:\w+ ){0,3}(?:{time} (?:with|at|in|\w+ing)|time|hours?|minutes|day|night|weekend|morning|afternoon|evening)\b|\bpaid (?:attention|a visit|respects?)\b|\bhow (?:much time|long)\b
    - 花了?(?:多少|好多|很多|不少|点)?(?:时间|精力|心思|功夫)|花了?多[久长]|花了{time}
  person:
    - '[他她]们?|别人|人家|有人|同事|朋友|同学|室友|邻居|老板|领导|客户|闺蜜|老[婆公]|[男女]朋?友|对象|我?(?:爸爸?|妈妈?|哥哥?|姐姐?|弟弟?|妹妹?|外[婆公]|爷爷|奶奶|姥[姥爷]|婆婆|公公|岳[父母]|舅[舅妈]|姑[姑妈父]|[大小二][姨姑伯舅]|叔叔|婶婶)|[小老][王李张刘陈杨赵黄周吴明红]|[王李张刘陈杨赵黄周吴孙徐马朱胡林何郭高](?:[姐哥总叔姨]|阿姨|叔叔|老师|师傅|大[爷妈姐哥]|经理)'
  to_speaker: ['\b(?:me|us|my (?:share|half|part))\b', '(?<=.)我']
  other_spender:
    - '^(?!i\b|we\b)[^,]{1,40}\b(?:says|said|told me|tells me|mentioned|claims|reckons|bragged) (?:that )?(?:he|she|they|his|her|their)\b(?! (?:charged|billed|refunded))|^[^,]{1,12}(?:(?<!我)说|告诉我|讲),?[他她]'
    - '{opening}(?:he|she|his|her|they(?! (?:charged|refunded|billed|were|cost))|their)\b|^{time}?[他她]们?(?![给还转退])'
    - '{opening}(?!(?:[a-z]{4,12}ly|i|we|ive|and|but|so|yet|still|anyway|instead|have|had|was|were|been|got|get|just|also|finally|already|only|then|fully|total|money|cash|amount|recently|actually|accidentally|apparently|literally|oops|welp|yay|damn|lol|well|yeah|log|record|note|card|bill|bills|invoice|client|customer|bank)\b)(?P<name>(?:(?:my|his|her|their|our|a) )?[a-z]+)(?: (?:just|has|already|apparently|said (?:he|she|they)))? (?:spent|bought|paid|earned|won|dropped|blew|tipped|treated|covered|got paid|received|sold)\b'
    - ^(?:{time}|听说|隔壁|楼[上下]|有个|一个|我们?的?)*{person}(?:说[他她]?|{time}|刚刚?|又|也|居然|竟然|一共|新|给我|帮我|替我)*(?:[^,给和跟请帮陪我]{0,6}?(?:花了|花{money}|买了|付了|付的|买的|买单|赚了|中了)|请[客的我])
    - '{person}(?:付的|请的|请客|买的?单|掏的钱)|公司(?:付的|出的)|\b(?:his|her|their) treat\b|\bon (?:him|her|them)$(?<!spent)'

  # Kinds
  account:
    - \b(?:savings?|checking|chequing|brokerage|ira|401k|isa|hsa|emergency fund|(?:my|our|joint|current|investment|bank) (?:\w+ )?account|bank|paypal|venmo|revolut|monzo|wise|chase|ally|wells fargo|fidelity|vanguard|schwab|robinhood|wallet|cash ?app|{card})\b
    - 支付宝|微信|零钱通?|余额宝|小金库|银行|[招工建农中交]行|邮储|(?:招商|浦发|广发|民生|兴业|中信|光大|平安)卡|(?:储蓄|工资|借记|信用|银行)卡|[卡][里上]|账户|理财|基金|定期|活期|股票|证券|花呗|白条
  card: credit card|cc|visa|amex|mastercard|discover|card
  own_transfer:
    - \b(?:transfer(?:r?ed)?|xfer|moved?|put|shifted|sent|deposit(?:ed)?|added|stashed|swept|saved|topped up)\b.{0,50}\b(?:to|into|in) (?:my |our |the )?(?:\w+ )?{account}(?! bill)
    - '{money} (?:from .{1,20} )?(?:to|into) (?:my |our )?{account}|{account} (?:to|->) {account}|\btopped up (?:my )?{account}'
    - '\b(?:paid|pay|payment|repaid)(?: off| down)?(?: {money})?(?: (?:to|towards?|off|of))? (?:my |the |our )?(?:\w+ )?(?<!by )(?<!with )(?<!on )(?<!via )(?<!using )(?<!gift )(?<!credit )(?:{card})\b(?! fee| for)'
    - \b(?:{card}) (?:re)?(?:payment|bill|payoff)\b|\bpaid {money} on (?:my|the) (?:{card})(?:\scard)?(?:$|\.| from)|\bpayment(?:\sof {money})? (?:on|to|towards?) (?:my|the|our) (?:\w+ )?(?:{card})\b|\bpaid off .{0,20}(?:{card})\b
    - \b(?:withdrew|withdrawal|deposited(?!.{0,20}(?:check|cheque))|cashed out|took out {money}|took {money} out|atm(?! fee))(?![a-z])
    - (?:转|存|充值?|划|挪|倒)(?:账|了|{money}|钱)*[到入进至](?:了|我的?|自己的?|另一?[张个])*.{0,2}{account}(?!的?[给付])|(?:往|向|给自己的?)(?:我的?)?{account}.{0,3}(?:转|存|充)|{account}(?:卡|余额|钱包)?[里上]?(?:的钱)? ?转(?:账|了|{money}| )*(?:我的|自己的?)?{account}(?!的?[给付])|从.{0,4}{account}.{0,2}[往向].{0,8}{account}|从{account}.{0,3}转出?了?{money}$
    - 还了?(?:{money}的?)?.{0,2}(?:信用卡|花呗|白条|卡债)|(?:信用卡|花呗|白条)(?:账单|这期|本期|{time}|的){0,3}(?:还|已还)|提现|取现|取钱|取款|取了(?:现金)?{money}|(?<!预)存了?(?:定期|银行)?{money}|(?:支付宝|微信|零钱)充值了?{money}$
  moved: ['\btransfer(?:r?ed)?\b', '转账了?|转了|转出']
  refunded:
    - \b(?:refunded|money back|credited back|chargeback|(?:got|received) (?:an?|my|the) (?:\w+ )?refund)\b|\breturned\b.{0,40}{money}|{money}.{0,40}\bi returned\b|{money} back (?:on|to) my\b|\bgot (?:my |the )?(?:{money}|.{0,20}{money}) back\b|{money} back (?:from|for|on)\b
    - 退了|退回|退给我|退我|退还|退款了|已退|退到
  refund: ['{refunded}', '\brefund\b', '\breturn(?: of| for)? {money}', '退款|退货|退票|退费|退钱|退{money}']
  refund_wording:
    - \b(?:refund\w*|return\w*|money|back|credit\w*|got|the|and|for|from|that|they|was|were|some|one|part|partial|full|order|card|bought|gave)\b|{blank}
    - (?:退[了款货回还给票费钱]*|到账|收到|部分|全额|商家|订单|[买的了我把给])
  repaid:
    - \b(?:paid|payed) (?:me|us) back\b|\brepaid me\b|\breimbursed\b|\btax refund\b
    - 还(?:给|了)?我|报销(?:了|到|下来|回来|款)|报了{money}|给报了|退税
  to_be_claimed: '{claimable}|{advanced}|退票费|手续费'
  received:
    - \b(?:got paid|get paid|was paid|been paid|received(?! (?:a|an|the|my) (?:\w+ )?(?:bill|invoice|quote))|earned|sold|came in|came thr(?:ough|u)|(?:client|customer|invoice|tenant)(?:\s(?:finally|just|has))? paid|took in|brought in|(?:just )?posted|landed|hit my account)\b
    - '\b(?:deposit|check|cheque|pension|benefits?|allowance|social security)\b.{0,30}{money}.{0,12}\barrived\b|\bsocial security (?:deposit|check|benefits?|payment)\b'
    - '\b(?:paid|gave|sent|venmo''?e?d|zelle''?d|transferred|tipped|wired|gifted) (?:me|us)\b|\b(?:made|won|found|collected) {money}|\bgot (?:an? |my )?{money}(?: (?:from|in|for|as|selling|bonus|tip|cash|birthday|gift)\b|[ ,]*{time}?$)|(?:^|{time} ){money} from (?:my )?(?:mom|mum|dad|grand\w+|aunt|uncle|parents)'
    - 收到(?!.{0,4}(?:账单|罚单))|收了(?!我)|收款|(?<![记入写])[到进][账帐]|(?<!记)入[账帐]了?{money}|赚了|挣了|卖了|卖掉|卖出|转卖|出掉|(?:闲鱼|二手)出|得了{money}|捡[了到]|给我结|[房租]客.{0,2}[交付转]|(?:工资|提成|奖金|工钱|[款费])(?:[发批]?下来|结)了|转我|出手了|回血|变现|中奖|中了{money}|[抢领]了?到?.{0,6}红包|收红包|收[房]?租
    - (?:给|转|发|打|包)了?我了?(?:[转发打包]了?)?一?个?(?:红包)?{money}|[转发打][给回]我|^{time}?{person}{1,2}(?:给|转)了?{money}|(?:公司|单位|老板)发了?|给我[转发打包]|给的(?:红包|压岁钱|生活费|零花钱)|^(?:{time}|刚|公司|终于)*发了?(?:{money})?(?:工资|奖金|薪|年终奖)|(?:[费金贴奖薪钱]|工资|绩效|提成|补助)发了
  paid_in: '^(?!.*\b(?:transfer|moved?\b|put\b|sent\b)).*\b(?:got paid|received|earned|paid me)\b|{opening}(?:my )?(?:paycheck|salary|bonus)(?: of)? {money}'
  paid_out:
    - \b(?:spent|paid(?! out)|bought|charged|tipped|gave|sent|cost|(?:card|loan|mortgage) interest|interest charge|income tax)\b
    - 花了|付了|交了|买|扣|给(?!我).{1,5}[发转付结开]|[转付发]给|支出|(?:贷款|房贷|阿姨|保姆).{0,2}(?:利息|工资)
  earnings:
    - \b(?:income|earnings|interest|dividends?|royalt(?:y|ies)|cash ?back|freelanc\w+|side (?:gig|job|hustle)|(?:client|customer) payment|in tips|pay ?stub|(?:money|venmo|zelle|check|cheque|payment) from|(?:a|the) (?:check|cheque) for|\w+ing money|winnings|payout)\b
    - 收入|收益|利息|分红|稿费|稿酬|兼职|外快|副业|私活|补贴|补助|津贴|返现|劳务费
  refund_name: ['\b(?:refund\w*|returns)\b', '退款|退了|退回|退货']
  income_name: ['\b(?:income|earn\w*|receive[d]?|(?:make|made)(?! (?:it|that|this))|c[ao]me|g[eo]t paid|bring in|brought in)\b', '收入|赚|挣|[进到入][账帐]|收到|收了|进了(?=多少)']
  transfer_name: ['\b(?:transfer\w*|moved to)\b', 转账|转了]
  expense_name: ['\b(?:spen[dt]\w*|expens\w+|expenditures?|outgoings?|purchases?|pa(?:y|id)|cost|blown?|blew|buy|bought)\b', '花|支出|消费|开销|开支|用了|买|交了|付了']
  kind_noun: ['\b(?:refund|income|transfer|expense(?! (?:to|was|is)\b)(?<!last expense)(?<!that expense))s?\b', 退款|收入|转账|支出]

  # What an amount is
  hedge: (?:\b(?:was|is|of|only|just|about|came to|comes to|to|at)\b|[ :]|是|为|才|只|就|了|要|大概){0,6}
  per_person: ['\bper (?:person|head)\b|{money} ?(?:pp|a head)\b|\beach of us\b|\bwe each\b', '人均|每个?人|一人{money}|{money}(?:一个?人|一位|/人)']
  share:
    - \b(?:my (?:share|half|part|portion|cut)|mine|i owed|i chipped in|i put in|i covered|(?:we )?each paid|per person){hedge}{amount}|{amount} (?:per person|per head|a head|pp\b|(?:was|is|for) my (?:share|half|part))
    - (?:我(?:自己|个人)?[只就]?(?:出|摊|分摊|承担|a|那份|的那份|这份|的部分)|人均|每个?人[出付摊]?|一人|aa[后完制下来]{0,2}(?:我付?)?(?<!aa)){hedge}{amount}|{amount}(?:一个?人|一位|/人)
  final:
    - \b(?:but (?:i )?(?:only |just )?(?:paid|got (?:it|them) for)|only paid|(?:got (?:it|them)|on sale|marked down|discounted|reduced|down) (?:for|to)|i mean|no wait|sorry|actually|make that|no)[ ,]*{hedge}{amount}|{amount} after (?:the |a )?(?:discount|coupon|tax|tip)
    - (?:实付|实际(?:支?付|花)?|到手价?|(?:打[\d.一二三四五六七八九]{1,3})?折后价?|券后价?|现价|打完折|打折后|优惠后|最后(?:付|花)?|只[花付]|砍到|不对|说错了|哦不)[ ,]*{hedge}{amount}
  included:
    - '\b(?:including|incl\.?|includes|of which|with) (?:an? |the )?{amount}(?: (?:tip|tax|fee|delivery|shipping|for \w+))?|\b(?:including|incl\.?) \w+ {amount}'
    - (?:其中|包含|包括|含)[^,]{0,6}?{amount}(?:的?(?:小费|税|运费|服务费|配送费))?
  aside:
    - '\b(?:originally|normally|usually|regularly|regular price|list price|full price|retail|msrp|down from|reduced from|instead of|not|saved|saving|discount|coupon|balance|leaving)(?: (?:was|is|of|it''s))? {amount}(?! (?:to|into|in)\b)|\(was {amount}\)?|{amount} (?:off(?! my| the)|discount|coupon|left|remaining)\b'
    - (?:原价|标价|吊牌价|门市价|本来要?|平时要?|优惠|便宜|省|立减|减|满|抵扣|送(?={money})|余额(?![宝转])|还剩|剩下?|找[了回零]我?|不是){hedge}{amount}|(?:用了)?{amount}的?(?:优惠券|代金券|券)
  total:
    - \b(?:in total|total|altogether|all in|in all)\b{hedge}{amount}|{amount} (?:in total|total|altogether|all in|in all)\b
    - (?:一共|总共|共计|合计|总计|总价|加起来|共)(?:花|付|用|消费)?{hedge}{amount}
  extra:
    - '(?:(?:\bplus|\band|\+) ?)?(?:\ban? |\bleft an? )?{amount} (?:for |in )?(?:tip|tax|shipping|delivery fee|service charge)\b|(?:(?:\bplus|\band|\+) ?)?\b(?:tip|tipped|tax)(?: of)? {amount}'
    - (?:外加|另加|加)?(?:小费|配送费|服务费|打包费){amount}|(?:外加|另加|加){amount}的?(?:小费|运费|配送费|服务费)
  paid_amount: (?:\b(?:paid|spent|for)|花了|付了|用了){hedge}{amount}
  # A bare number that names something, as in "top 10".
  number_as_name: ['\b(?:flight|top|route|gate|room|chapter|page|line|platform|seat|level|episode|season|highway|apartment|unit|version) {money}$', '(?:航班|车次|登机口|房间号?|座位号?){money}$']
  # Over folded text. What changes a price, as a share of it or as a sum.
  percent: '\d{1,2}(?:\.\d{1,3})?(?= ?(?:%|percent))'
  adjustment:
    - '(?P<off>{percent}) ?(?:%|percent) (?:off|discount)|(?:minus |less |优惠了?|便宜了?|减了?)(?P<less>{percent})'
    - '(?P<pays>[1-9一二三四五六七八九]\.?[1-9一二三四五六七八九]?|对)折(?![后的叠扇伞])|(?P<half>half[ -](?:off|price)|半价(?!的))'
    - '(?:\b(?:plus|and|tipped|left)\b|[+加])(?: an?)? ?(?P<on>{percent})(?= ?(?:%|percent) ?(?:$|,|的?.{0,2}[费税]|(?:\w+ )?(?:tip|tax|vat|gst|gratuity|service|fee|surcharge)\b))'
    - '(?P<sum>\d+(?:\.\d\d)?) off\b(?! my| the)|满\d+减(?P<cut>\d+)'
  already_adjusted: ['\b(?:after|including|incl)\b', '含|之后|已经']
  sum_off: '\b(?:minus|less) (?:an? |the )?{amount}'
  # The price is given before its discount.
  undiscounted: ['\bthe {money} .{1,30}\d+% off|{money}.{0,20}\b(?:minus|less|before)\b.{0,12}(?:{money}|\d+%|discount|coupon)', '{money}[^¤]{0,8}打了?.{1,3}折(?!后|的)']
  # Over folded text, since a length of time is hidden in the outline.
  time_count: (?P<count>[\d.]{1,5}|[两二三四五六七八九十]{1,3}|\b(?:two|three|four|five|six|seven|eight|nine|ten)) ?个?(?:小时|天|晚|hours?|hrs?|days?|nights?)
  time_rate: (?:[每一]个?(?:小时|天|晚)是? ?{money}|{money} ?(?:/|per |an? |[每一]个?)(?:小时|天|晚|h(?:ou)?r|day|night))
  alternatives: '{money} ?(?:or|还是|或者?|到|to|-|~) ?(?:maybe )?{money}'
  opens_with_detail: ^(?:{included}|(?:plus |and )?{money} (?:for |in )?(?:tip|tax)\b|(?:tip|tipped) {money}$)
  company: ['\b(?:people|friends|of us|guys|coworkers|colleagues|we|split|with \w+)\b', '个人|[两三四五六七八九十\d]人|人均|朋友|同事|我们|聚餐|aa|平摊']
  head_count: ['\b(?:people|friends|of us|guys|ppl|adults|guests)\b', 人]
  treat: ['\b(?:my treat|on me|treated|paid for (?:everyone|all|both))\b', '请客|我请|^请(?!记|帮)|我买的?单']
  split_bill: ['\b(?:split|splitting|went dutch|went halves|(?:paid|covered|owe) half)\b(?<!banana split)', '(?<![a-z])aa(?![a-z]|{money})|[平均]摊|平分|[出付人]了?一半']
  shared_with: ['\bwith (?:her|him|them)\b', '我们|[和跟][他她]们?']
  settles_up: ['\b(?:venmo\w*|zelle\w*|sent|transferred|paid \w+ back)\b', '转|还']
  split_ways: ['\b(\w+) ways?\b', '\b(?:between|among|by) (?:the )?(\d+|two|three|four|five|six)\b', '\b(?:half|50/50|halves)\b|一半', '([2-9两三四五六七八九十])个?人']

  # Days
  time_as_label: ['\bfor (?:(?:the|our|my) (?:[a-z]+ )?)?{when}', '{when}''s', '{when}份?的']
  time_as_topic: \b(?:ahead of|ready for|before|since|until) {time}
  earlier_purchase: ['\b(?:bought|ordered|from) {when}', '{when}[买订]的']
  bill: ['\b(?:rent|bills?|mortgage|salary|paycheck|wages|bonus|commission|pension|overtime|electric\w*|internet|utilities|subscription|membership|tuition|insurance|dues|invoices?)\b', '[费款贴](?:到账|发下?来?了|结了)|房租|房贷|[水电气话网业学暖]费|工资|薪|奖金|绩效|提成|报销|补[贴助]|退休金|账单|会员|信用卡|花呗']
  booking: ['\b(?:tickets?|flights?|hotel|airbnb|cabin|booked|deposit|reservation|gift|present)\b', '票|酒店|民宿|订|定金|礼物']

  # The note and the category
  payment_method:
    - '\b(?:(?:with|by|in|on|via|using|through) (?:my |the |a )?(?:cash|debit(?: card)?|credit(?: card)?|card|visa|amex|mastercard|apple pay|google pay)|cash(?= ?$))\b'
    - (?:用|刷|走)?的?(?:微信|支付宝|现金|花呗|信用卡|银行卡)(?:支付|付款|付|扣款|扣|刷)[的了]?|(?<!信)[用刷]的?(?:微信|支付宝|现金|花呗|信用卡|卡)(?!还|转)
  not_in_note:
    - '{share}|{final}|{included}|{aside}|{total}|{extra}|{payment_method}|{claimable}|{forgot_to_enter}|补一?笔|(?<={time})[那当]天|\bminus(?= {money})'
    - '\b(?:(?:can|could|would) you|please|pls|plz|i (?:forgot|want|need|would like) to|forgot to|(?:to|in|into) (?:my|the) (?:ledger|expenses|books))\b|\b(?:log|record|add|enter|track|note down|put down|mark down|jot down)(?: (?:that|it|this))?(?: (?:an? )?(?:new )?(?:expense|purchase|transaction|entry))?\b(?! store| player)'
    - '\b(?:(?:i|we)(?:''ve| have)? )?(?:just |also |only |finally )?(?:spent|spend|paid(?! me| us| off)|payed|bought|purchased|grabbed|picked up|ordered|dropped|blew|received|got(?! paid)|had|cost(?:ed|s)?(?: me| us)?|came (?:out )?to|set me back|ran me)\b(?<!got paid)'
    - '(?:\b(?:for|of|at|was|were|is|about|around|like|roughly|only|just|another) |[@~]){1,3}(?={money})|(?<={money}) (?:worth of|back(?! ?pack)|each|apiece|ea|a piece|or)\b|\b(?:split(?: it)?(?: \w+ ways| in half| evenly)?|in change)\b'
    - (?:请|麻烦|可以|能不能)?(?:帮我|给我|帮忙)?(?:补?记(?:录)?一?[下笔个][账帐]?|记[账帐上]|记录(?![本仪片])|补记|登记|添加|新增)(?:一[笔条项])?|帮我|我?付的|(?<![给替帮])我(?=[付花]了{money})|[记入]到?[账帐]本?[上里]?|(?:一共|总共|大概|大约|差不多|居然|竟然|又|才|只|就)?(?:花了|花掉了?|花费了?|花去|用了|用掉|付了|支付了?|消费了?|支出了?|(?<![买鲜束送盆豆])花|是)(?={money}|[ ,:]|$)|(?:大概|大约|差不多|才|(?<![折纽])扣了?|(?<=,)退了?|每[杯个张份斤人]|单价)(?={money})|(?<={money})(?:的|左右|多|还是|[一每/][杯个张份斤瓶件本盒位])|找了|找零|(?<![a-z])aa制?(?![a-z])
  edge_word:
    - ^(?:(?:i|we|a|an|the|my|our|some|on|for|at|to|of|in|from|and|or|maybe|but|then|also|plus|so|just|it|that|was|were|is|um|uh|oh|ok|okay|hey|ugh|btw|lol|actually|wait|oops|sorry|thanks|thx|expense)\b|\d{1,2}[.)、](?!\d)|[)+&*/'"]|'s\b)
    - (?:\b(?:i|a|an|the|my|on|for|at|to|of|in|from|and|but|it|that|was|were|is|with|lol|thanks|btw|x)|[(+&*/])$
    - ^(?:我们?(?![妈爸哥姐弟妹])|刚刚|刚才|刚|又|还有|还是|或者|然后|另外|顺便|对了|谢谢|好的|和(?=.{1,3}$)|把|买?的|了|不对|其实|嗯|呃|哦|(?:[买吃喝交付点充缴]了|收到了?)(?:一?[个杯份碗件双张本瓶顿只条台些点])?)
    - (?:[交付充缴扣买吃喝]了|了|的|啊|吧|吗|啦|呀|哈|呢|哦|钱(?<=的钱)|,一[斤个杯张份本])$
  category_word: ['\b(?:re)?categor(?:y|i[sz]ed?)\b|#(?!\d)', 分类|类别|类目|归类]
  category_name_given: ['\bcategor', 分类|类别|类目|归类]
  files_under: ['\b(?:under|(?:re)?classify|file)\b', '归[到入为]|[记算放][到在进入]']
  category_marker: ['\b(?:(?:in |under )?category|categori[sz]e(?: it)? (?:as|under)|(?:file |put )?(?:it |that )?under|as)\b:? ?|#(?!\d)', '(?:分类|类别)[:是为]?|归[到入为类]|[记算放][到在进入作成]|算']
  end_of_name: '{comma}|{money}|{time}|类|里'

  # Questions
  own_money:
    - \b(?:spen[dt]|spending|expens(?:es?)|expenditures?|outgoings?|transactions?|txn?s|purchases|purchased|payments|charges|ledger|income|earn(?:ed|ings)|refunds|transfers|cash ?flow|money (?:go|gone|went|going))\b
    - \b(?:i|we)(?:'ve| have| last| just)? (?:pa(?:y|id)|buy|bought|earn|ma[kd]e|g[eo]t (?:paid|back)|receive|blown?|save[d]?|br(?:ing|ought) in)\b|\bcost (?:me|us)\b|\b(?:my|last|latest|biggest|largest) (?:\w+ )?(?:(?<=st )category|purchase|payment|charge|refund|paycheck|salary|bonus)\b|\bc[ao]me (?:in\b|{time})
    - 花了|花[在到哪得的费销]|花钱|用了多少钱|支出|消费|开销|开支|收入|收支|结余|[账帐][单本目]|流水|交易|{time}的?明细|几笔|多少笔|(?:打车|外卖|加油|奶茶|咖啡)了?[几多]少?次|[哪那这一]笔|[记查对]了?(?:哪些|什么|啥)?[账帐]|的[账帐](?![号户])|[赚挣交付买退剩存省]了?(?:多少|几)|了多少钱|[进到入][账帐]|买了些?(?:什么|啥|哪些)|退款
  looks_back: ['\b(?:was|were|did|total|so far|last|my|on)\b', '了|一共|总共|合计|上次|来着|我的']
  how_much: ['\bhow (?:much|many|bad)\b|\bthe damage\b|\btotals?\b|(?<!dim )\bsum\b', '多少|花了好多钱?[?]?$|几[笔次块]|合计|总额|总计']
  look_up:
    - \b(?:show|list|see|view|display|check|review|pull up|look up|find|search|give me|tell me|can i (?:get|have)|read|what|whats|what's|which|where|when|any|did|have i|am i|break ?down|compare|add up|tally)\b
    - 查|看|康康|瞅|瞧|列|显示|统计|汇总|算|告诉|哪|什么|啥|有没有|吗|怎么样|咋样|如何|情况|明细|对比|比较
  price_inquiry:
    - \b(?:should|would|will|can|could) (?:i|we) (?:spend|pay|buy|expect|earn|make)\b(?! (?:this|for the rest|{time}))|\b(?:does|do|would|will) (?!i\b|we\b).{1,40} (?:cost|earn|make|spend)\b|\bhow much (?:is|are) (?:an?|the|it|this|that)\b|\bdid (?:he|she|they|you)\b|\bhow much \w+ (?:is|was|are|were) (?:in|there)\b|^what(?:'?s| is| are) (?!my|our|the|left|in\b|been|{time})|\b(?:due|next (?:payment|paycheck))\b
    - (?:要|得|需要|大概要|一般|应该|该)花?多少|卖多少|值多少|多少钱一|贵不贵|^(?:{time})?{person}[^,给]{0,4}(?:花|赚)了
  advice: ['\bhow (?:do|can|should|to)\b|\b(?:tips|advice|what does .{1,20} mean|define|report)\b', '怎么(?!样|这么|那么)|如何(?!$)|怎样才|建议|什么是|什么意思|[周月年日]报|报告|报表']
  someone_elses_budget: ['{budget}.{0,12}(?:{money}|meeting|review)|\b(?:discuss|government|federal|movie|film)\b.{0,20}{budget}', '(?:讨论|审|提交|部门|项目|公司|国家).{0,6}预算']
  follow_up: ['^(?:and|what about|how about) .{1,30}$|^(?:what|how) {time}\??$', '^.{1,12}呢[?。]?$']
  budget_question: ['\b(?:left|remaining|over budget|under budget|within|used up)\b', '剩|超支|超了|用了|用完|花完|够']
  asks_budget:
    - \bbudgets?\b(?! (?:meeting|review|call|airline|hotel))|\bleft to spend\b|\bhow much .{0,16}\bleft (?:for|on|in|{time})|\bcan i (?:still )?spend\b|\b(?:spending|grocery|food) limit\b|\boverspen
    - 预算(?!会|评审|表|方案)|还能花|还可以花|超支
  asks_categories: ['\b(?:break ?down|by category|(?:biggest|largest|top) category|per category|categories|which category|the most on|most (?:money )?on|where .{0,20}(?:go|gone|went|going))\b', '分类|各类|哪[一个]?类|哪方面|花在?哪|花到哪|占比|构成|分布']
  asks_payees: ['\b(?:(?:by|per|top|which|what) (?:payees?|merchants?|shops?|stores?|vendors?))\b', '按(?:商家|商户|店)|哪[家个些](?:店|商[家户])']
  asks_tags: ['\b(?:by|per) tags?\b', 按标签]
  asks_largest: ['\b(?:biggest|largest|highest|most expensive|priciest|top)\b', 最大|最贵|最高|最多]
  asks_smallest: ['\b(?:smallest|cheapest|lowest|least expensive)\b', 最小|最便宜|最低]
  joins_subjects: ['\b(?:and|vs|versus)\b', '[和跟与、]']
  by_month: ['\b(?:(?:per|a|each) month|monthly)\b', '每个?月|月均']
  leaving: ['\b(?:excluding|except|other than|apart from|besides|not counting|not including|without)\b|(?:(?<=, )|\b(?:and|but) )(?:not|keep|leave)\b|(?:(?<=all )|(?<=everything )|(?<=expenses )|(?<=transactions ))but\b', '(?<![删扣])除了?(?!夕)|不算|不含|不包括']
  leaves_out: '{leaving}[^,?◷]{1,30}?(?:[以之]?外(?!卖)|(?=[,?我还一总花支消都全的]|其[他余它]|{time}|$))'
  leaving_wording: '{leaving}|\b(?:not|keep|leave)\b|[以之]?外$'
  asks_average: ['\b(?:average|avg)\b', '平均|[日月]均']
  asks_net: ['\b(?:net|saved?|cash ?flow|left over|in and out|income (?:and|vs\.?|versus) \w+|\w+ (?:and|vs\.?|versus) income)\b', '结余|收支|[存攒]了多少|收入[和与跟]?支出|支出[和与跟]?收入']
  asks_latest: ['\b(?:last|latest|most recent) (?:\w+ )?(?:time|transaction|purchase|expense|payment|charge|entry|thing|paycheck|refund)\b|\bwhen did i\b|\bi last\b', '上一?[次笔回]|最[近后新]的?一[次笔条]|刚才那笔|什么时候']
  asks_list: ['\b(?:list|show|see|view|display|pull up|transactions|txn?s|purchases|payments|charges|history|entries|what (?:did|have) i (?:buy|bought|spend (?:money )?on)|any|did i (?:pay|log|record))\b(?<!many transactions)(?<!many purchases)', '明细|列|哪些|哪几|记录|流水|[账帐]单|了些?(?:什么|啥)|有没有|[交付扣]了[吗没]|[近后新]的?[^一]笔']
  asks_comparison: ['\b(?:compared?|than|vs|versus)\b', 比]
  than_last: '\b(?:than|to|with|vs\.?) last{blank}*$'
  above: ['\b(?:over|above|more than) {money}', '(?:超过|大于|高于){money}']
  below: ['\b(?:under|below|less than) {money}', '(?:低于|小于|不到){money}']
  at_least: ['\bat least {money}|{money} or more\b', '{money}及?以上']
  at_most: ['\bat most {money}|{money} or less\b', '{money}及?以[下内]']
  amount_limit: '{above}|{below}|{at_least}|{at_most}'
  how_many_rows: ['\b(?:last|latest|recent|top|biggest|largest|smallest) (\d+|two|three|four|five|six|seven|eight|nine|ten)\b(?! (?:days|weeks|months|years))|\b(\w+) (?:biggest|largest|smallest|most expensive)', '最[近后新大贵小]的?([0-9两二三四五六七八九十]{1,2})[笔条]']
  recent_rows: ['\b(?:recent|latest|last)\b.{0,16}\b(?:transactions|purchases|expenses|payments|charges|entries)\b', '最[近后新].{0,4}(?:[笔条]|交易|记录|流水|明细)']
  ever: ['\b(?:ever|all.time|to date|history)\b', 有史以来|历史|至今|到现在|到目前]
  lately: ['\b(?:lately|recently|recent|these days)\b', 最近|近期|这阵子|这段时间]
  names_subject: ['\b(?:spen[dt]|spending|pa(?:y|id)|expenses|transactions|purchases|payments|charges|much)\b.{0,20}\b(?:on|at|to|for|from) (?!{time})', '在.{2,12}(?:花|消费|买)|(?:(?![我共总]){han}){2}(?:{time})?(?:一共|总共)?(?:花了|用了)多少']
  question_wording:
    - \b(?:{look_up}|how|bad|damage|doing|much|many|i|i've|ive|we|me|my|our|you|can|could|would|like|want|need|know|please|pls|do|does|has|have|had|is|are|was|were|am|been|the|a|an|all|of|on|at|to|for|from|in|by|with|up|so|far|total|totals|sum|amount|money|overall|altogether|there|it|that|this|times?|spen[dt]|spending|expenses?|expenditures?|transactions?|txn?s|purchases?|payments?|charges?|entries|ledger|history|pay|paid|buy|bought|purchased|date|items|cost|costs|get|got|go|gone|went|came|come|earn|earned|make|made|income|refunds?|transfers?|budget|left|remaining|still|over|under|above|below|more|less|than|compared?|vs|versus|and|last|latest|recent|recently|lately|most|biggest|largest|highest|smallest|lowest|cheapest|top|expensive|average|ever|category|thing|about|already|exactly|per|day|month|daily|monthly|card|credit|debit|account|bank|least|or)\b
    - 超过|[大高低小]于|不到|以[上下内]的?|帮我|给我|麻烦|请问|请|告诉我|我们?的?|想知道|查[一询看查]?下?|看[一看]?下?|统计一?下?|算[一算]?下?|列出|显示|一共|总共|总的?|到底|大概|已经|都|所有|全部|最近|平均|每天|方面|上面|花费|花销|[花用交付买赚挣发]了|花(?=多少|在|得|的)|多少[钱笔次]?|几[笔次]|支出|消费|开销|开支|收入|退款|转账|记录|明细|流水|[账帐]单?|交易|情况|预算|还剩|还有|剩余|还能花|最[大贵高多小低]|最便宜|月均|上一?次|一笔|什么时候|哪些|些|什么|啥|咋样|有没有|是|有|在|^那么?|上(?=[花的一总]|$)|[吗呢啊呀]|来着

  # Budgets
  cap:
    - \b(?:limit|cap|restrict|keep|hold)\b.{0,40}\b(?:spend\w*|{time}|monthly|a month)|\b(?:spend\w*|monthly) (?:limit|cap)\b|\b(?:spend|spending) (?:no )?(?:more than|over|at most|max)\b|\b(?:limit|cap|keep) .{1,24} (?:to|at|under|below) {money}
    - 最多(?:只能)?花|[不别]要?能?超过{money}|控制在|限额|限制?在?{money}|(?:支出|消费|开销|花费)上限|只能花
  month: '\bmonth|[个本每下]月'
  bare_budget: '^(?:(?:my|our|the) )?{budget}(?: is| of|是|大概)?[ :]*{money}{blank}*$'
  sets_budget: ['\b(?:set|create|make|add|change|update|raise|lower|increase|reduce|new|want|need)\b.{0,30}{budget}|^budget{blank}*$', '(?:设|定|改|调|加|建).{0,12}预算|预算.{0,3}(?:设|定|改|调)']
  not_a_monthly_budget:
    - \b(?:plan|itinerary|trip to|recommend|suggest|find|looking for|on a budget|with a budget|meeting|review|remind|project|spent|paid|bought|delete|remove|cancel)\b
    - 规划|行程|攻略|推荐|去.{1,8}(?:玩|旅游|旅行)|[日天]游|想买|开会|会议|讨论|评审|提醒|项目|部门|花了|删|取消
  overall: ['\b(?:overall|total) (?:monthly )?budget\b', 总的?预算|总体预算]
  other_period: ['\b(?:weekly|daily|yearly|annual(?:ly)?|(?:a|per|each|every|this) (?:week|day|year))\b', '每[周天日年]|[一本这]周|[周日年]度?预算|一[天年]|全年|今年']
  from_to: ['\bfrom {money} to {money}', '从?{money}(?:改|调|提|降|加|减|涨).{0,2}{money}']
  by_amount: ['\bby {money}', '(?:增加|减少|提高|降低|上调|下调|多记了?|少记了?|[加减]){money}']
  budget_wording:
    - (?:{budget})|\b(?:set|setup|up|create|make|add|change|update|adjust|raise|lower|increase|reduce|bump|cut|drop|limit|cap|restrict|keep|hold|allocate|give|myself|new|my|our|me|i|we|want|wanna|need|like|would|let|lets|us|don't|dont|do|not|no|more|than|most|max|maximum|can|could|you|please|pls|a|an|the|to|at|of|for|on|in|from|by|under|below|over|is|be|should|will|it|as|and|now|only|per|each|every|month|monthly|mo|weekly|week|daily|yearly|total|overall|whole|all|everything|general|spend|spending|expenses?|category|actually|ok|okay|about|around)(?:'(?:s|d|m|ll|re|ve))?\b
    - 预算|帮我|给我|麻烦|请|我们?的?|[想要]|希望|把|将|给|以后|每个?月|一个月|月度|[每本]周|月|设[置定]?|制?定|[调修]整|修?改|调[高低]?|提高|降低?|增加|新增|添加|创建|[加减]|[成为到在从]|一?[个下]|总体?的?|整体|全部|支出|消费|开销|花费|最多|只能|[不别]要?能?超过|控制|以内|之内|限[额制]?|上限|方面|分?类|花|是|就|吧|了|的

  # Corrections and deletions
  hesitation: ['\b(?:no|nope|oops|whoops|sorry|wait|actually|my (?:bad|mistake)|(?:i beg your )?pardon(?: me)?|excuse me|(?:my )?apologies|silly me|i misspoke|correction|typo|i meant?|hmm)\b', '不对|不是|[哦啊]不(?![对是])|等等|其实|实际上?|手滑|^\*|抱歉|不好意思|{mistake}']
  explains: ['^(?:that|this|it)(?: one)?(?:''s| is| was)\b', '^[这那][个笔]?是']
  one_more: ['\b(?:also|another|second|too|forgot(?! the)|plus|again)\b', '又|还有|还[买花吃]|另外|再|忘|第二']
  mistake: ['\b(?:wrong|mistake|incorrect|mistyped)\b', '[记写说打输搞弄算看]?错了?|有误']
  change_verb:
    - \b(?:(?<!oil )(?<!tire )(?<!in )change|update|edit|correct|amend|adjust|make (?:it|that|this|the)|should (?:be|read|go|say|have been|'ve been)|should've been|bump (?:it|that)|re-?categori[sz]e|categori[sz]e|reclassify|rename|switch|move|mark|count|file)\b|^tag (?:it|that|this|the)\b|\bfix (?:the|that|my)\b|\b(?:put|goes|belongs) .{0,30}\b(?:under|in|as)\b
    - 标[记为]|[加打]上?个?标签|改|更正|修正|换成|写成|调整?[成为到]|应该?[是为算记归]|归[到入为类]|算[作成在到]|[记放挪移][到成在](?![账帐])|(?:那笔|这笔|那个|这个)算
  that_entry: ['\b(?:that|this|the last) (?:one|entry|expense|transaction|purchase)\b', '[这那]一?[笔条]|上一[笔条]']
  pivot:
    - '\b(?:to|into|as|under|should (?:be|read|say|have been)|should''ve been|was|were|is|it''?s|that''?s|make (?:it|that|this)|i meant?|(?:put|goes|belongs)(?: it| that| this)? in)\b'
    - (?:修?改|更正|修正|换|调整?|写|记|归类?|放|挪|移|补)[成为到在入进作]|改(?!一?下)|应该?[是为]|(?<!不)是|算[作成在到]?(?!错)|属于|才(?={money})
  rejected:
    - \b(?:not|instead of|rather than|wasn'?t|isn'?t) (?:(?!\b(?:it|but|its)\b)[^,;]){1,30}|\bfrom {amount}(?= to\b)
    - 不是[^,;是 ]{1,12}?(?=[,; ]|而?是|$)|从{amount}
  note_word: ['\b(?:note|description|memo|rename|payee)\b', 备注|名字|名称]
  delete:
    - \b(?:delete|del|remove|erase|scratch|cancel|void|discard|clear|wipe|purge|get rid of|throw out|strike|unlog)\b|\b(?:drop|kill|undo) (?:the|that|my|this)\b|\btake .{1,30} (?:out of|off)\b
    - 删|去掉|移除|清[除空掉]|作废|取消|撤[销掉]|划掉|不要了|不[算要]了?$
  duplicate: ['\b(?:duplicated?|dupe|(?:logged|entered|recorded|added)\b.{0,30}\btwice)\b', '重复|记重了?|记了两[遍次]|多记了一[笔条]']
  calendar_verb: ['\b(?:cancel|clear|move|push|switch|reschedule|change|make)\b', '取消|改到|挪|移到|推迟|改成|换成|不要了']
  everything: ['\b(?:all|every|everything)\b(?! (?:of )?(?:those|these|them))', '所有|全部|清空|[全都]删']
  every_one: ['\b(?:all|every|everything|both|those|these|them)\b', '所有|全部|全都?|都|[这那]些|[这那][两几三]笔|清空']
  spares: ['\b(?:keep|leave|other)\b', '[以之]外|留|其[他它余]']
  last_one: ['\b(?:last|latest|most recent|previous)\b', '上一?[笔条个]|最[后近新]的?那?一?[笔条个次]']
  just_now: ['\b(?:that|this|just)\b', '刚|这一?[笔条个]']
  edit_wording:
    - '{hesitation}|{duplicate}|{every_one}|{last_one}|{category_word}|{note_word}'
    - \b(?:am|i'm|have|been|delete|del|remove|erase|scratch|cancel|void|discard|clear|wipe|purge|get rid of|throw out|strike|unlog|drop|kill|undo|take|out|off|change|update|edit|correct|amend|adjust|fix|make|reclassify|switch|move|mark|count|file|put|set|should|be|goes|belongs|that|that's|thats|this|it|it's|its|one|the|my|i|a|an|just|was|is|for|from|of|on|in|to|as|under|instead|really|entry|entries|records?|expenses?|transactions?|purchases?|payments?|charges?|spending|income|refund|transfer|amount|price|date|currency|ledger|logged|entered|added|recorded|thanks)\b|'s\b
    - 删[除掉了]?|去掉|移除|清[除空掉]|作废|取消|撤[销掉]|划掉|不要了?|不算|别记了?|修?改一?下?|更正|应该|请|帮我|给我|麻烦|把|将|刚才|刚刚|刚|[这那]一?[笔条个杯顿次单趟]|一[笔条下]|前面|单位|加上.{1,3}费|\*|\b(?:with|after|including) (?:the )?(?:tip|tax)\b|\btag\b|标记?[为成]?签?|[加打]上?个?标签|给|记录|记的|(?<={time})[加交买付花充]的|[账帐][目单]?|支出|收入|退款|转账|消费|交易|金额|价格|日期|时间|币种|花的|买的|的钱|的|[里类]$|是|哦|啊|呀|吧|了|呃|哎

  # Accounts, tags, claims and rates
  out_of: '(?:\b(?:from|out of|with|using) (?:my |our |the )?|[从用由](?:我的?)?)$'
  into: '(?:\b(?:to|into|in) (?:my |our |the )?|[到入进至往向给还]了?(?:我的?)?)$'
  then_moved: '^ ?(?:to\b|->)|^卡?[里上]?(?:转|提现|取)'
  paid_with: '(?:\b(?:with|on|by|via|using|from|to|into) (?:my |our |the )?|(?:[用刷走从到]的?)(?:我的?)?)$'
  pays: '^(?: card| account)\b|^(?:支付|付款|付|扣款|扣|刷)[的了]?'
  tag: '#(?!\d)[^\s,;、。#¤◷]{1,40}'
  claimable: ['\b(?:reimbursable|to be reimbursed|to expense|to claim(?: back)?|(?:work|company|boss) will reimburse(?: me| it)?)\b', '[待可要能需未]以?报销|回头报销|是报销的']
  only_details: '^(?:{claimable}|{advanced}|{tag}|[ ,。.的])+$'
  advanced: '垫付|垫了'
  lent: ['\b(?:lent|loaned)\b(?! me| us)', '借给(?!我)']
  claim_settled: ['\b(?:as|was|is|been|got) reimbursed\b', '已经?报销|报销过了']
  asks_owed:
    - \b(?:am i|i'?m|is|what's) (?:still )?owed\b|\b(?:unreimbursed|(?:outstanding|pending|open) (?:reimbursements?|claims))\b
    - '\b(?:what|which|show|list|how much)\b.{0,40}\b(?:reimbursable|to be reimbursed|n.t been reimbursed|not (?:yet )?(?:been )?reimbursed)'
    - (?:哪些|多少|什么|查|看).{0,8}(?:[没未待]有?|需?要)报销|[没未待]报销.{0,6}(?:哪些|多少|清单|明细|列表)|^待报销$
  balance_word: ['\bbalances?\b', '余额(?![宝转])']
  zero: '(?:\b(?:to|is|at) |[为成到是] ?)[$¥]?(?:0(?:\.00)?|zero|零)[元块]?{blank}*$'
  holds: ['{account}.{0,10}\b(?:has|holds) {money}', '{account}[里上]?还[有剩]{money}']
  asks_holdings: ['\bnet worth\b|\bhow much (?:money )?do i have\??$', '我(?:总共|一共|现在|还){0,2}有多少钱[?了]?$|净资产|总资产']
  other_balance: ['\b(?:work.life|white|sheet|tires?|wheels?|audio|leave|vacation|pto)\b', '话费|流量|年假']
  sets_balance: ['^{opening}(?:set|update|correct|change)\b', '[设改调][置定整]?[为成到]|^设置|更新']
  debt: ['\b(?:owe[sd]?|owing|negative|minus|overdrawn)\b', '欠|负']
  balance_wording:
    - \b(?:set|update|correct|change|my|our|the|of|on|in|for|to|is|at|as|now|currently|current|account|balance|has|holds|please|{debt})\b
    - 把|将|帮我|我的?|[的里]?(?:账户)?余额(?![宝转])|[设改调][置定整]?[为成到]?|更新[为成]?|现在|目前|还?[有剩]|[是为欠负]
  sets_rate: ['^{opening}(?:set|use|update|change)\b.{0,40}\brate\b', '汇率.{0,6}(?:设[置定]?[为成]|改[为成]|按)|设[置定].{0,6}汇率']
  rate_figure: '\d{1,8}(?:\.\d{1,10})?'
  learned_categories: ['\bcategor\w+.{0,24}\b(?:learn|taught)|\b(?:learn\w+|taught).{0,16}\bcategor', '(?:学到|学会|记住)[了的]?(?:哪些|什么)?的?分类|分类规则']
  forgets_category:
    - \b(?:forget|unlearn) (?:the |my )?(?:learned )?category (?:for|of) (.{1,80}?)[.!]?$
    - \b(?:forget|unlearn) (.{1,80}?)'s category
    - (?:忘[掉记了]|删[除掉])(.{1,40}?)的分类(?:规则)?
  drops_budget: ['\b(?:delete|remove|cancel|drop(?! .{0,20}\bto\b)|clear|get rid of|no longer|no more)\b', '删[除掉]?|取消|去掉|移除|清除|不要了?$|不需要']

  # Repeats
  repeating: ['\b(?:recurring|repeating|standing|regular|scheduled)(?=(?: \w+)? (?:payments?|expenses?|transactions?|charges?|bills?|orders?|income|transfers?)\b)|\bsubscriptions\b', '(?:定期|自动|周期|定时)记[账帐]|固定(?:支出|收入|开销)']
  asks_to_repeat:
    - \b(?:(?:add|set up|create|new) )?(?:an? )?(?:recurring|repeating)\s(?:payment|expense|transaction|charge|bill|income|transfer)\b|\bautomatically (?:record|log|post)\b
    - (?:添加|设置|新增)?(?:定期|自动|周期|定时)记(?:[账帐录]|一笔)?|固定(?:支出|收入)
  not_a_standing_order:
    - '{instruction}|\b(?:paid|spent|bought|charged|renewed|billed|got|received|signed|costs?|went|raised|only|about|around|would|makes?|earns?)\b|\b(?:is|are|it.s) {money} {time}$'
    - 了|大概|左右|要|得|才|涨|降|记得|别忘
  stops: ['\b(?:stop|cancel|end|delete|remove)\b', '停[止掉了]?|取消|删[除掉]?|不再|退订|不要']
  changes_price: ['\b(?:change|update|raise|lower|(?:went|gone|goes) (?:up|down)|(?:is|are) now)\b', '[改调涨降]整?[成为到]']
  stop_wording: ['{stops}|{changes_price}|\b(?:please|my|the|to|posting|recording|subscription|recurring|repeating|payments?|expenses?|transactions?|charges?|bills?|orders?|for)\b', '帮我|请|把|的|了|会员|订阅']

  # Files
  bill_path: '(?<![\w.])(?:~|/|[a-z]:[\\/])[^\n"]{0,1000}\.(?:csv|tsv|xlsx?|ofx|qfx|qif)\b'
  bill_name: ['\b(?:bank|card|alipay|wechat) (?:statements?|bills?|export|file)\b|\btransactions\b', '[账帐]单|流水']
  exports: ['\bexport\b', 导出]
  export_wording: '{exports}|{workbook}|{question_wording}|\b(?:as|csv)\b|[把为成到]'
  workbook: ['\b(?:xlsx?|excel|spreadsheet)\b', 表格]

rules:
  - name: asks to enter a transaction
    tool: record_transaction
    strength: 80
    when: ['{asks_to_enter}']
    unless: ['{delete}|{other_record}|{look_up}(?<!看)(?<!算)|{how_much}', '(?!put .{1,6} in (?:the|my) (?:ledger|expenses)){change_verb}']
    examples: [log an expense of 14 for parking, 记一笔，理发45]

  - name: asks to record a purchase, with no amount
    tool: record_transaction
    strength: 82
    when: ['{asks_to_record}', '{bought}|{was_paid}|{received}|[交付充缴]了|的钱|{daily_purchase}|了.{0,12}记一?下{blank}*$']
    unless: ['{money}']
    examples: [记一下，刚交了水费]

  - name: sets a budget
    tool: set_budget
    strength: 80
    moods: [statement, wish]
    when: ['{budget}', '{money}|{sets_budget}']
    unless: ['\b(?:if|wish|maybe|might)\b|如果|要是|假如']
    examples: [set my grocery budget to 450, 每月预算5000]

  - name: corrects the budget just set
    tool: set_budget
    strength: 71
    follows: true
    when: ['{hesitation}|{change_verb}', '{money}']
    examples: ['sorry, 450', 改成1200]

  - name: limits spending
    tool: set_budget
    strength: 65
    moods: [statement, wish, negation]
    when: ['{cap}', '{money}']
    examples: [limit my spending to 900 a month, 这个月购物最多花800]

  - name: deletes a transaction
    tool: delete_transaction
    strength: 70
    when: ['{delete}|{duplicate}']
    examples: [delete my last expense, 删掉上一笔支出]

  - name: no longer wants a transaction
    tool: delete_transaction
    strength: 70
    moods: [negation]
    when: ['[笔条账](?:不要了?|不算了?)']
    examples: [上一笔不要了]

  - name: changes a transaction
    tool: update_transaction
    strength: 70
    when: ['{change_verb}|{mistake}|{that_entry}.{0,20}{pivot}|{hesitation}.{0,40}{money}|{money}.{0,8}{rejected}|{rejected}.{0,8}{money}']
    examples: [change my last expense to 45, 把上一笔改成28]

  - name: says what a transaction should be
    tool: update_transaction
    strength: 70
    moods: [wish, negation]
    when: ['\bshould (?:be|read|go|have been)\b|\b(?:was|is)(?:n''?t| not)\b.{1,30}\b(?:was|is|it''?s)\b']
    examples: [my last expense should be 14]

  - name: corrects what was just recorded
    tool: update_transaction
    strength: 70
    follows: true
    moods: [statement, negation]
    when: ['{hesitation}|{rejected}|^[这那][笔个]?{claimable}|^(?:that|it|this|those|they)(?: one)?(?:''?s| was| is| were)\b|^was\b|^(?:the|that) .{1,24} (?:was|were)\b|(?:\bwas|\bwere|是) ?{time}|\b(?:was|were|it''?s) (?:only |just |really |like )?{money}|^{time}的{blank}*$|^[哦啊呃 ,]*(?:[这那][个顿杯单趟次]?|单位|币种|金额)?是|^.{0,12}(?:算|属于|\bis\b)(?!.*{money})']
    examples: [that was yesterday, 不对，是53]

  - name: gives the user's share of what was just recorded
    tool: update_transaction
    strength: 70
    follows: true
    when: ['{share}']
    examples: [my half was 24, 我只出了120]

  - name: asks about spending or income
    tool: query_transactions
    strength: 60
    when: ['{own_money}|{asks_budget}', '{how_much}|{look_up}|{asks_largest}|{asks_smallest}|{asks_latest}|{budget_question}|\?$']
    unless: ['{settled}.{0,40}{money}|{money}.{0,20}{settled}', '{other_record}(?<!list)|{delete}']
    examples: [how much did I spend on food last month, 这周花了多少钱, 预算还剩多少]

  - name: asks what something came to
    tool: query_transactions
    strength: 55
    when: ['{how_much}|^[\w ]{3,20} {time}\?$|{bill}[交付扣]了[吗没]|^(?=.*{asks_comparison}).*{time}.*{time}']
    unless: ['{money}', '\bhow many\b|多少(?!钱|[?。啊呀了]*$)|几次']
    examples: [how much on coffee this week, 昨天午饭多少钱]

  - name: follows up a question
    tool: query_transactions
    strength: 50
    when: ['{follow_up}']
    unless: ['{money}']
    examples: [and groceries, 上个月呢]

  - name: names a view of the ledger
    tool: query_transactions
    strength: 45
    when: ['\b(?:spending|expenses|transactions|purchases|income|earnings|budgets?)\b[ \w]{0,16}{time}?{blank}*$|(?:支出|消费|开销|花销|收入|收支|账单|流水|预算|明细|消费记录|交易记录)[呢?]*$', '^.{0,40}$']
    unless: ['{money}|{other_record}|{delete}|{asks_to_enter}|\b(?:discuss|submit|do|file|talk|hate|cut)\b|讨论|提交|交|做|整理|还|付']
    examples: [this week's spending, 本月支出]

  - name: tells of money that moved
    tool: record_transaction
    strength: 45
    when: ['{settled}']
    examples: [spent 20 on lunch, 今天午饭花了 35 块, bought a lamp]

  - name: tells of a purchase beside something that did not happen
    tool: record_transaction
    strength: 25
    moods: [negation]
    when: ['{affirms}', '{money}']
    examples: ['skipped breakfast, lunch 14', 没吃早饭，午饭40, taxi 30 because the bus never came]

  - name: begins to record something of a past day
    tool: record_transaction
    strength: 15
    when: ['^{opening}{asks_to_record}[ ,:]*{time}$']
    examples: [记一下 昨天]

  - name: names something and an amount
    tool: record_transaction
    strength: 25
    when: ['{money}']
    examples: [lunch 12.50, 午饭35]

  - name: adds a tag or a claim to the purchase before
    tool: record_transaction
    strength: 72
    moods: [statement, negation]
    when: ['{only_details}']
    examples: [reimbursable, 待报销]

  - name: fetched something, with no amount
    tool: record_transaction
    strength: 18
    when: ['{fetched}']
    unless: ['{money}']
    examples: [got bubble tea]

  - name: removes a budget
    tool: remove_budget
    strength: 81
    moods: [statement, negation]
    when: ['{budget}', '{drops_budget}']
    unless: ['{other_record}|{someone_elses_budget}|\bnotes?\b|{money}']
    examples: [remove my food budget, 取消餐饮预算]

  - name: asks what is still to be reimbursed
    tool: query_transactions
    strength: 64
    when: ['{asks_owed}']
    unless: ['{money}|{other_record}(?<!list)']
    examples: [what am I still owed, 还有哪些没报销]

  - name: asks for a transaction to repeat
    tool: add_repeat
    strength: 83
    when: ['{asks_to_repeat}', '{money}', '{time}']
    unless: ['{other_record}|\bremind|{budget}']
    examples: [add a recurring expense of 15 for spotify every month, 每月1号自动记房租3000]

  - name: tells of a regular payment
    tool: add_repeat
    strength: 46
    when: ['{money}', '{time}']
    unless: ['{other_record}|{command}|{budget}|{cap}|{other_spender}']
    examples: [rent 1500 every month on the 1st, 每月10号发工资12000]

  - name: stops a repeating transaction
    tool: stop_repeat
    strength: 84
    moods: [statement, negation]
    when: ['{stops}', '{repeating}']
    unless: ['{other_record}|\bremind']
    examples: [stop the recurring gym payment, 停止房租的自动记账]

  - name: stops something that the ledger posts
    tool: stop_repeat
    strength: 71
    when: ['^{opening}(?:stop|cancel|end)\b|^(?:停止|停掉|取消|退订)|(?:停了|退订了|停掉)$']
    unless: ['{other_record}|\bremind|{time}']
    examples: [cancel netflix, 停掉爱奇艺]

  - name: gives a repeating transaction's new amount
    tool: change_repeat
    strength: 71
    when: ['{changes_price}', '{money}']
    unless: ['{other_record}|{budget}|{time}|{by_amount}']
    examples: [change the recurring rent to 1600, 房租涨到3200]

  - name: asks what repeats
    tool: list_repeats
    strength: 66
    when: ['{repeating}', '{look_up}|^(?:my )?{repeating}(?: \w+)?\??$']
    unless: ['{money}|{other_record}(?<!list)|{how_much}|{advice}']
    examples: [show my recurring payments, 有哪些定期记账]

  - name: states a balance
    tool: set_balance
    strength: 81
    when: ['{balance_word}|{holds}', '{money}|{zero}']
    unless: ['{settled}|{other_record}|\bremind|{budget}|{other_balance}']
    examples: [set my checking balance to 2000, 把招行余额设为5000]

  - name: asks for balances
    tool: list_accounts
    strength: 63
    when: ['{balance_word}|{asks_holdings}|\bhow much\b.{0,16}\b(?:in|owe on)\b|[里上]?还[有剩]多少', '{look_up}|{how_much}|^(?:my |account |(?:各|所有|我的)?账户)?{balance_word}\??$']
    unless: ['{money}|{budget}|{advice}|{other_record}(?<!list)|{expense_name}|{income_name}|{transfer_name}|\bdid\b']
    examples: [show my account balances, 招行余额是多少]

  - name: gives an exchange rate
    tool: set_rate
    strength: 81
    in_words: true
    when: ['{sets_rate}']
    examples: [set the euro rate to 1.08, 日元汇率设为0.048]

  - name: asks what corrections have taught
    tool: list_learned
    strength: 84
    when: ['{learned_categories}']
    unless: ['\bforget\b|忘|删']
    examples: [which categories have you learned, 你学到了哪些分类]

  - name: forgets a taught category
    tool: forget_learned
    strength: 88
    in_words: true
    moods: [statement, negation]
    when: ['{forgets_category}']
    examples: [forget the category for Costco, 忘掉全家的分类]

  - name: imports a bill
    tool: import_file
    strength: 89
    in_words: true
    keeps: true
    when: ['^{opening}import\b|导入', '{bill_path}|{bill_name}']
    unless: ['\b(?:my|to|into) (?:notes|calendar)\b|笔记|日历|^note\b|\bremind|提醒']
    examples: [import ~/Downloads/statement.csv, 导入 ~/下载/微信账单.xlsx]

  - name: merges imported rows with typed entries
    tool: merge_matches
    strength: 81
    when: ['^{opening}merge\b|合并']
    unless: ['{other_record}|{time}|\bnotes?\b']
    examples: [merge the duplicates, 合并重复的]

  - name: exports the ledger
    tool: export_file
    strength: 89
    in_words: true
    keeps: true
    when: ['^{opening}export\b|导出', '\b(?:ledger|transactions|expenses|spending)\b|[账帐][本目单]|记账|流水|支出|消费记录']
    unless: ['\breport\b|[周月年]报|报[告表]|^note\b|^笔记|\bremind|提醒|{advice}']
    examples: [export my ledger as xlsx, 导出上个月的账单]
