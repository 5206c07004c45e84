# How receipts write dates and repeats. The time grammar must read each day back as the same day.
en:
  weekdays: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]
  months: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
  day: "{weekday} {day} {month}"
  day_and_year: "{weekday} {day} {month} {year}"
  near: {-1: yesterday, 0: today, 1: tomorrow}
  near_day: "{near}, {day}"
  period: "{first} to {last}"
  every:
    MINUTELY: [every minute, "every {n} minutes"]
    HOURLY: [every hour, "every {n} hours"]
    DAILY: [every day, "every {n} days"]
    WEEKLY: [every week, "every {n} weeks"]
    MONTHLY: [every month, "every {n} months"]
    YEARLY: [every year, "every {n} years"]
  "on": "{every} on {days}"
  on_some_weeks: "{every} on {days}"
  and: ", "
  shorter: {"every week on Mon, Tue, Wed, Thu, Fri": every weekday}
  stutter: [every week on, every]
  ordinal_suffixes: {0: th, 1: st, 2: nd, 3: rd}
  nth: "the {nth} {thing}"
  last: "the last {thing}"
  nth_last: "the {nth} last {thing}"
  date: "the {nth}"
  last_day: the last day
  nth_last_day: "the {nth} last day"
  workday: weekday
  of_month: "{days} of {month}"
  lunar: "{every} by the lunar calendar"
  count: ", {n} times"
  until: ", until {day}"
zh:
  weekdays: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
  months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
  day: "{month}{day}日{weekday}"
  day_and_year: "{year}年{month}{day}日{weekday}"
  near: {-2: 前天, -1: 昨天, 0: 今天, 1: 明天, 2: 后天}
  near_day: "{near} {day}"
  period: "{first}至{last}"
  every:
    MINUTELY: [每分钟, "每{n}分钟"]
    HOURLY: [每小时, "每{n}小时"]
    DAILY: [每天, "每{n}天"]
    WEEKLY: [每周, "每{n}周"]
    MONTHLY: [每月, "每{n}个月"]
    YEARLY: [每年, "每{n}年"]
  "on": "{every}{days}"
  on_some_weeks: "{every}的{days}"
  and: 、
  shorter: {每周周一、周二、周三、周四、周五: 每周一至周五}
  stutter: [每周周, 每周]
  ordinal_suffixes: {0: ""}
  nth: "第{nth}个{thing}"
  last: "最后一个{thing}"
  nth_last: "倒数第{nth}个{thing}"
  date: "{nth}号"
  last_day: 最后一天
  nth_last_day: "倒数第{nth}天"
  workday: 工作日
  of_month: "{month}{days}"
  lunar: "{every}农历{days}"
  lunar_months: [正月, 二月, 三月, 四月, 五月, 六月, 七月, 八月, 九月, 十月, 冬月, 腊月]
  lunar_days: [初一, 初二, 初三, 初四, 初五, 初六, 初七, 初八, 初九, 初十, 十一, 十二, 十三, 十四, 十五,
    十六, 十七, 十八, 十九, 二十, 廿一, 廿二, 廿三, 廿四, 廿五, 廿六, 廿七, 廿八, 廿九, 三十]
  count: "，共{n}次"
  until: "，直到{day}"
