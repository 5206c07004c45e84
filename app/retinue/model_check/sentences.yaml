# Model-labelled. Said on Wednesday 2027-03-10 at 12:30. None is among the model's worked examples,
# and no answer depends on the user's settings.
昨天配钥匙给了师傅十五块: [{tool: ledger.record_transaction, kind: expense, amount: 15, date: "2027-03-09"}]
稿费下来了，一千二: [{tool: ledger.record_transaction, kind: income, amount: 1200}]
那件外套商家退了我199: [{tool: ledger.record_transaction, kind: refund, amount: 199}]
3号楼的干洗店收了我48: [{tool: ledger.record_transaction, amount: 48}]
刚刚给车加了油: [{tool: ledger.record_transaction, asks: true}]
上个月看病吃药用掉多少: [{tool: ledger.query_transactions, from: "2027-02-01", category: health}]
以后每月玩乐别超过800: [{tool: ledger.set_budget, amount: 800, category: entertainment}]
明早七点半喊我给花浇水: [{tool: calendar.create_event, kind: reminder, start: "2027-03-11T07:30", title: 浇水}]
3月20号下午两点师傅上门修空调: [{tool: calendar.create_event, kind: event, start: "2027-03-20T14:00", title: 修空调}]
后天我都得干些啥: [{tool: calendar.list_events, from: "2027-03-12"}]
明天哪个时段还空着: [{tool: calendar.find_free_time, from: "2027-03-11"}]
替我留个底，路由器的密码贴在电视后面: [{tool: notes.create_note, text: 电视后面}]
翻翻我以前写的关于签证的东西: [{tool: notes.search_notes, query: 签证}]
把上个月的开销写成一份材料: [{tool: report.generate_report, from: "2027-02-01"}]
这种显示器两千块算贵吗: [{tool: general.chat}]
停车给了12另外今晚八点喊我倒垃圾:
  - {tool: ledger.record_transaction, amount: 12}
  - {tool: calendar.create_event, start: "2027-03-10T20:00", title: 倒垃圾}
the cobbler wanted 22 for the heels yesterday and I coughed up: [{tool: ledger.record_transaction, kind: expense, amount: 22, date: "2027-03-09"}]
a client finally settled up, 1450: [{tool: ledger.record_transaction, kind: income, amount: 1450}]
the shop gave me 60 back for the kettle: [{tool: ledger.record_transaction, kind: refund, amount: 60}]
gate 14 sandwich set me back 9 euros: [{tool: ledger.record_transaction, amount: 9, currency: EUR}]
just topped up the car with petrol: [{tool: ledger.record_transaction, asks: true}]
what did doctors and pills run to last month: [{tool: ledger.query_transactions, from: "2027-02-01", category: health}]
hold my fun money to 150 a month: [{tool: ledger.set_budget, amount: 150, category: entertainment}]
give me a shout tomorrow at 7:30am to water the ferns: [{tool: calendar.create_event, kind: reminder, start: "2027-03-11T07:30", title: water the ferns}]
boiler man comes March 20 at 2pm: [{tool: calendar.create_event, kind: event, start: "2027-03-20T14:00", title: boiler}]
what am I on the hook for tomorrow: [{tool: calendar.list_events, from: "2027-03-11"}]
any gaps in my day on March 12: [{tool: calendar.find_free_time, from: "2027-03-12"}]
stash this somewhere, the stopcock is behind the dryer: [{tool: notes.create_note, text: behind the dryer}]
pull up anything I jotted about visas: [{tool: notes.search_notes, query: visa}]
turn last month's outgoings into a write-up: [{tool: report.generate_report, from: "2027-02-01"}]
would 400 be steep for a monitor like that: [{tool: general.chat}]
parking was 6 oh and nudge me at 8pm about the bins:
  - {tool: ledger.record_transaction, amount: 6}
  - {tool: calendar.create_event, start: "2027-03-10T20:00", title: bins}
