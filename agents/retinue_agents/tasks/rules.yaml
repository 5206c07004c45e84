terms:
  please: '(?:(?:please|pls|hey|ok|(?:can|could|would|will) you|help me(?: to)?|i (?:need|want) (?:you )?to|i''?d like (?:you )?to|let''?s),? )*'
  opening: (?:^|[,.;!?] ?){please}

  # A trip. In the terms that its reader uses, NUMBER is any numeral, and | is what it has read.
  length: (?:\d+|\b(?:an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty))[ -](?:days?|nights?|weeks?)\b|\b(?:weekend|fortnight)\b
  trip_noun: \b(?:trip|itinerary|vacation|holiday|getaway|honeymoon|tour|travel plan)\b|旅行|旅游|行程|攻略|出游|自由行|自驾游|[日天]游|度假|蜜月|之旅
  day_plan: '{length} plan for (?=.*(?:budget|[$€£¥]|\d (?:yuan|rmb|dollars|euros|pounds)))'
  goes_to_play: (?:去|到|在)[^,。;]{1,14}(?:玩|游|逛)
  trip: '{trip_noun}|{goes_to_play}|{length}(?: for [^,]{1,15})? (?:in|to|around) |{day_plan}|去[^,。;]{1,12}[天周]'
  planning:
    - '{opening}(?:plan|organi[sz]e|map out|sketch out)(?: (?:me|us|out))? (?:(?:an?|my|our|the)\b|\d|{length})'
    - '{opening}(?:make|create|draft|build|design|write|suggest|put together|give|i need|i want|i''?d like)\b[^,.;]{0,30}\b(?:itinerary|(?:travel|trip) plan|{day_plan})'
    - '^(?:an? )?(?:{length} (?:\w+ ){0,2}itinerary|itinerary for {length})'
    - 规划|制定|策划|^(?:请)?计划一?[个下次]|帮[我忙们]{1,2}(?:计划|设计)|(?:做|写|出|来|设计|生成|(?<!安)排|给我)一?[个份下].{0,24}(?:攻略|行程|(?:旅[行游]|出游|[日天]游)的?(?:计划|方案))
    - 安排(?=.*(?:预算|[日天]游|玩))|安排.{0,14}[\d一二两三四五六七八九十]天的?行程|(?:[日天]游|玩.{1,3}天).{0,12}(?:怎么|如何)(?:安排|玩)
  plan_a_trip: '\bplan(?: (?:me|us|out))? (?:an?|my|our) [^,.;]{0,20}(?:trip|vacation|holiday|getaway|honeymoon)\b(?! budget)|(?:规划|制定|策划|计划).{0,12}(?:旅行|旅游|出游)'
  not_a_trip_plan:
    - \b(?:remind|reminder|todo|to-do|spent|paid|cancel|meeting|don'?t|in advance)\b
    - 提醒|待办|记得|别忘|花了|付了|买了|取消|删[除掉]|开会|会议|不[用要想]|别(?:帮|给)|[划定排]好?了|[划定]局|城市规划|讨论
  days: (?<!第)(?<!\bin )(NUMBER)(?:[ -]days?\b(?! from)| ?天(?![后前])| ?日(?=游|行|之旅|自|攻略|旅|的行程|深度))
  weeks: (?<!\bin )(NUMBER)(?:[ -]weeks?\b(?! from)| ?个?(?:周|星期|礼拜)(?![一二三四五六日天末后]))
  nights: (NUMBER)(?:[ -]nights?\b| ?[晚夜])
  given_days: '; days: ?(NUMBER)(?!.*; days:)'
  given_destination: '; destination: ?(?:to |去)?([^;,\d]{1,40})(?=[;,]|$)'
  given_currency: '; currency: ?([^;]+)'
  people: '(?:\bfor |一家)?(?<!每)(NUMBER)(?: (?:people|persons?|adults?|kids?|child(?:ren)?|friends|travell?ers|pax|of us)\b| ?[个位名]?(?:大人|小孩|孩子|成人|儿童|朋友|同[学事]|老人|口人?|人(?![民均]))|大(?=.小)|(?<=\|.)小(?!时))'
  party_of: \b(?:family|group|party) of (NUMBER)|\bfor (two|three|four|five|six|one|[1-9])\b(?![.,]?\d| ?(?:k|hundred|thousand|grand)\b)
  couple: \ba couple\b(?! of)|情侣|我们俩|两口子
  accompanied: (?:\bwith|\b(?:me|myself) and|\bmy \w+ and|[和跟带陪][着上]?) ?(?:my |our )?$
  partner: \bmy (?:wife|husband|partner|[gb]\w+friend)\b|老婆|老公|[男女]朋友|对象
  per_person: \b(?:each|per person|a person|per head|pp)\b(?! day)|人均|每个?人
  daily: (?<!plan )\b(?:per|a|each) day\b(?![ -]trip| in| out)|\bdaily\b|每[天日]|日均
  budget_label: (?:budget|预算)[^\d|]{0,12}$
  amount_range: \d[\d,.]*[k千万]? ?(?:-|–|~|to|and|到|至) ?\D?\d[\d,.]*[k千万]?
  date_range: \d ?(?:-|–|to|through|until) ?(?:\w+ )?\d|[日号] ?[到至-]
  some_weekend: (?<=\ba )(?:long )?weekend
  long_weekend: \blong weekend\b
  weekend: \bweekend\b|周末
  fortnight: \bfortnight\b
  half_a_month: 半个?月
  day_trip: \bday[ -]trip\b
  interests:
    - \b(?:(?:(?:i|we)(?:'re|'m| are| am)? )?(?:really )?(?:interested in|love|enjoy|into|keen on)|(?:i|we) like|focus(?:ed|ing)? on|interests?(?::| are)?) ((?:(?!,? (?:and )?(?:budget|under|on a|with a|for \|))[^.;|]){2,120})
    - (?:喜欢|偏好|爱好|想看|想吃|想体验|主要是?[看玩]|侧重|兴趣是?:?)([^,。;|]{1,60})|对([^,。;|]{1,40})感兴趣
  listing: (?<!^),? and |[,，、&]|(?<=..)[和与及跟]
  place_end: '\s*(?:[,;!?|(]|\.(?: |$)(?<!\bst\. )|$|\s(?:for|with|on|under|from|in|at|within|starting|leaving|departing|during|over|this|next|budget|around|about|please|and (?:i|we|make|plan))\b)'
  destination:
    - \b(?:to|in|around|of|visit|visiting) (?!(?:plan|make|go|travel|visit|spend|take|create|draft|organi[sz]e|an?|my|our|advance|total)\b)([^\d\s,;|][^,;|]{0,58}?)(?={place_end})
    - (?:去|到|飞|(?<!现)在)(?:一?趟)?(?!哪|过)((?:(?![的玩去])[\u4e00-\u9fffa-z· ]){2,20}?)(?=的|玩|旅[行游]|游|度假|自[由驾]|出差|逛|待|呆|行程|攻略|过|看|吃|预算|[,。;|!?\d]|$)
  bare_destination:
    - (?:\b(?:an?|my|our|for)|\|) (?!(?:road|day|business|family|short|long|quick|cheap|budget|summer|winter|next|solo|ski|camping|little|nice|new|an?|my|our)\b)\b((?!(?:an?|my|our|for) )[a-z][a-z ]{1,30}?) (?:\|+ )?(?:trip|itinerary|vacation|holiday|getaway)\b
    - \b(?:itinerary|plan) for (?:\|+ )?(?!(?:an?|my|our|the)\b)([a-z][^,;|]{1,40}?)(?={place_end})
    - (?:^|[,。;| ]|规划|制定|策划|安排|计划|设计|生成|[做写出来排]|给我|[下个份次场的])(?!{filler})((?:(?!{filler})[\u4e00-\u9fff]){2,12}?)(?=的?(?:\|+的?)?(?:游|旅[行游]|行程|攻略|自[由驾]|之旅|亲子|深度)|\|{2})
  filler: 规划|制定|策划|安排|计划|设计|生成|[帮我请的个份玩]|麻烦|一[下次场]|预算|未来|接下来|最近|工作|学习|家庭|毕业|旅[行游]|行程
  likes_food: food|\beat|cuisine|restaurant|wine|美食|小吃|吃|火锅
  likes_shopping: shop|购物|逛街|买
  save_trip: \b(?:save|add|put|keep) (?:the|this|that) (?:trip|itinerary|plan)\b|(?:保存|存下?)(?:一下)?(?:这[个份])?(?:行程|攻略)|把(?:这[个份])?(?:行程|攻略)(?:加|存|放|保存)

  # A table.
  path: (?<![\w/.:])(?:~|[a-z]:)?[/\\][^\s/]|\.(?:csv|tsv|xls[xmb]?|ods|pdf|docx|txt|md|json)\b
  table_file: \.(?:csv|tsv|xls[xmb]?|ods)\b
  table: '{table_file}|\b(?:csvs?|spreadsheets?|workbooks?|excel|(?:this|that|the|my) (?:table|data ?set))\b|表格|数据表|工作簿|这[张个份]表'
  analyse: \b(?:analy[sz]e|analysis|summari[sz]e|profile|crunch|chart|look (?:at|into)|report|trends?|outliers|totals)\b|分析|统计|汇总|总结|看看|看一?下|报告|图表|趋势|异常
  plainly_analyse: \banaly[sz]|分析|统计
  asks_analysis: '{opening}(?:analy[sz]e|summari[sz]e|crunch)\b|^(?:请|麻烦|能不能|可以)?(?:帮[我忙])?(?:分析|统计)|^(?:请|帮我)?[把对].{0,20}(?:分析|统计)'
  elsewhere: '^(?:[^/\\]*)(?:\b(?:remind|reminder|todo|import|export)\b|提醒|待办|记得|别忘|导[入出])|{note_marker}'
  note_marker: ^(?:note\b|记一?下|笔记|备忘)
  turning: '[,;。] ?(?:(?:and )?also\b|另外|顺便)'

  # Any other goal.
  task_marker: (?:(?:run|start|do) (?:a|this) task|multi-?step task|多步任务|(?:执行|运行)任务) ?:\s*
  skip_step: ^{please}skip (?:the|this|that) step[.!]?$|^跳过[这那]一?步[。!]?$
  the_task: (?:(?:the|my|that) )?(?:last |running |interrupted )?task|(?:刚才|上次|那个|这个)?的?任务

rules:
  - name: marks a task
    tool: start_task
    strength: 90
    keeps: true
    in_words: true
    moods: [statement, question, wish, negation]
    when: ['^{task_marker}']
    examples: ["run a task: compare my spending in May and June", 执行任务：对比五月和六月的支出]

  - name: asks for a trip's plan
    tool: plan_trip
    strength: 85
    keeps: true
    in_words: true
    when: ['{planning}', '{trip}']
    unless: ['{not_a_trip_plan}', '{turning}']
    examples:
      - plan four days in Porto for 600 euros
      - draft an itinerary for a week in Peru
      - 帮我规划成都四日游，预算两千

  - name: gives a trip's length and budget
    tool: plan_trip
    strength: 85
    keeps: true
    in_words: true
    when: ['{length} (?:trip |itinerary )?(?:in|to) |[日天]游|{goes_to_play}.{0,3}[天周]|天的?.{0,10}(?:旅[行游]|行程)', '\bbudget\b|预算']
    unless: ['{not_a_trip_plan}', '{turning}', '\b(?:set|left|over|enough)\b|[设改调][置定为成到]|[还只]剩|超|够']
    examples: ["5 days in Rome, budget 900", 苏州两日游，预算800]

  - name: saves the trip that was planned
    tool: save_trip
    strength: 85
    keeps: true
    when: ['{save_trip}']
    examples: [save the trip, 把行程加到日历]

  - name: asks to analyse a named file
    tool: analyze_table
    strength: 85
    keeps: true
    in_words: true
    when: ['{analyse}', '{path}', '{table}|{plainly_analyse}']
    unless: ['{elsewhere}', '{turning}']
    examples: [analyse ~/orders.csv and write a report with charts, 分析一下 ~/销售.xlsx]

  - name: asks to analyse a table
    tool: analyze_table
    strength: 85
    keeps: true
    in_words: true
    when: ['{asks_analysis}', '{table}']
    unless: ['{elsewhere}', '{turning}']
    examples: [analyse the CSVs in this folder, 帮我分析这个表格]

  # The rules above keep a sentence whole. These two let another request follow an "also".
  - name: asks for a trip's plan, and goes on
    tool: plan_trip
    strength: 85
    in_words: true
    when: ['{planning}', '{trip}', '{turning}']
    unless: ['{not_a_trip_plan}']
    examples: ["plan 3 days in Porto for 500, also we like wine"]

  - name: asks to analyse a table, and goes on
    tool: analyze_table
    strength: 85
    in_words: true
    when: ['{asks_analysis}', '{table}|{path}', '{turning}']
    unless: ['{elsewhere}']
    examples: ["analyse ~/orders.csv, also chart it"]

  - name: resumes a task
    tool: resume_task
    strength: 80
    when: ['^{please}(?:resume|continue|carry on with|继续|接着做|恢复) ?{the_task}[.。!]?$']
    examples: [resume the task, 继续刚才的任务]

  - name: skips the step that waits
    tool: resume_task
    strength: 80
    when: ['{skip_step}']
    examples: [skip the step, 跳过这一步]

  - name: stops a task
    tool: cancel_task
    strength: 80
    when: ['^{please}(?:stop|abort|停止|中止|终止) ?{the_task}[.。!]?$']
    examples: [stop the task, 停止任务]

  - name: asks something of a named file
    tool: start_task
    strength: 62
    keeps: true
    in_words: true
    when: ['{path}', '\b(?:what|which|how (?:many|much)|compare|compute|calculate|summari[sz]e|translate|rewrite|edit|read)\b|多少|哪|什么|对比|比较|计算|总结|翻译|改写|修改|读']
    unless: ['{elsewhere}']
    examples: [which region sold most in ~/orders.csv, 总结 ~/合同.pdf 的要点]

  - name: names a trip in the window
    tool: plan_trip
    strength: 30
    addressed: true
    in_words: true
    when: ['{trip}']
    examples: [three days in Kyoto, 西安三日游]

  - name: is said to the agent
    tool: start_task
    strength: 10
    addressed: true
    keeps: true
    when: ['.']
    examples: [find my three largest expenses and put them in a note]
