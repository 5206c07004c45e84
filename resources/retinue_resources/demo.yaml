# The sample data of `retinue demo` and of the screenshots, as sentences said on past days.
#   monthly: by the day of the month
#   daily:   in turn, one for each day, ending today
#   today:   said once, this morning
en:
  monthly:
    1: [paid rent $1450, got my salary $4200]
    4: [electricity bill $64.20]
    18: [phone bill $35]
  daily:
    - groceries $83.15
    - lunch $14.20, bus $2.75
    - dinner $46.80
    - pharmacy $19.99
    - coffee $4.50, lunch $11.90
    - cinema tickets $28
    - groceries $57.40
    - bought shoes $89
    - lunch $13.60, books $24
    - taxi $18, groceries $31.25
    - coffee $4.50
  today:
    - set a monthly food budget of $400
    - set a monthly groceries budget of $450
    - design review today from 2pm to 3pm
    - remind me to water the plants at 7pm
    - team meeting every Monday at 10am
    - lunch with Priya tomorrow at 12:30
    - dentist appointment on Friday at 9:30am
    - "todo: renew my passport"
    - "todo: book the train to Boston"
    - remind me to pay the rent on the 1st of every month
    - "note: the spare key is with Dana #home"
    - "note: the boiler is serviced every October by Hartley & Sons #home"
    - "note: invoices go to accounts as PDF, with the project number in the subject #work"
    - plan four days in Porto for 600 euros
    - make a report of last month
zh:
  monthly:
    1: [交房租4500元, 发工资18000元]
    4: [电费126.4元]
    18: [话费59元]
  daily:
    - 超市买菜86.5元
    - 午饭32元，地铁6元
    - 晚饭168元
    - 买药45元
    - 咖啡18元，午饭28元
    - 电影票90元
    - 超市买菜132元
    - 买鞋399元
    - 午饭35元，买书68元
    - 打车23元，水果41元
    - 咖啡18元
  today:
    - 每月餐饮预算1500元
    - 每月交通预算300元
    - 今天下午2点到3点开设计评审会
    - 晚上7点提醒我给花浇水
    - 每周一上午10点开周会
    - 明天中午12点半和小林吃饭
    - 周五上午9点半去看牙医
    - 待办：换护照
    - 待办：订去杭州的火车票
    - 每月1号提醒我交房租
    - "记一下：备用钥匙在小林那里 #家里"
    - "记一下：燃气热水器的保修卡在厨房抽屉里 #家里"
    - "记一下：报销发票要用PDF格式交给财务 #工作"
    - 帮我规划成都四日游，预算2000
    - 把上个月的支出整理成报告
