# The words of time that belong to no one language. time_en.yaml and time_zh.yaml have these sections too:
#
#   marks       small words, by the symbol that the grammar knows them as
#   values      words that carry a value, by symbol and value
#   shorthands  words that stand for several others
#   holidays    shorthands that name no day when one of the `holiday_things` follows
#   hints       patterns that say which half of the day is meant, without being time themselves
#   not_time    patterns hidden from the grammar; <N> is any number. Every repeat in them is bounded.
#
# All words are in folded form: lower case, half width, simplified.

# Each part of the day: its usual hour, then the earliest and latest hour it allows. 25 is 01:00 next day.
parts:
  am: [9, 0, 11]
  pm: [15, 12, 23]
  dawn: [5, 0, 11]
  early_morning: [7, 0, 11]
  waking: [7, 4, 11]
  breakfast: [8, 5, 11]
  morning: [9, 0, 11]
  forenoon: [9, 0, 12]
  mid_morning: [10, 0, 12]
  late_morning: [11, 0, 12]
  noon: [12, 7, 18]
  lunch: [12, 11, 15]
  after_lunch: [13, 11, 22]
  afternoon: [15, 12, 23]
  late_afternoon: [17, 12, 23]
  meal: [18, 11, 21]
  dusk: [18, 15, 26]
  dinner: [19, 16, 22]
  evening: [19, 16, 27]
  night: [20, 17, 28]
  bedtime: [22, 19, 26]
  late_night: [23, 18, 29]

marks:
  comma: [",", "、"]
  colon: [":"]
  slash: [/]
  dash: ["-"]
  to: ["-", "--", "~", "->", "→"]
  stop: [.]
  and: ["&", "+", "、"]
  at: ["@"]
  about: ["~"]
  apostrophe: ["'"]
  filler: [",", "、", "-", "(", ")", "·", t]
  open: ["("]
  close: [")"]
  utc: [utc, gmt]
  plus: ["+"]
  q: [q]
  h: [h]

values:
  Zone:
    UTC: [utc, gmt, z, zulu, 世界时, 格林威治时间]
    America/Los_Angeles:
      [pt, pst, pdt, pacific, pacific time, la time, sf time, california time, west coast time,
       seattle time, 美西时间, 太平洋时间, 洛杉矶时间, 旧金山时间, 加州时间]
    America/Denver: [mt, mst, mdt, mountain time, denver time]
    America/Chicago: [ct, cdt, cst, central, central time, chicago time, 美中时间, 芝加哥时间]
    America/New_York:
      [et, est, edt, eastern, eastern time, ny time, nyc time, new york time, east coast time,
       toronto time, 美东时间, 纽约时间]
    America/Anchorage: [akst, akdt, alaska time]
    Pacific/Honolulu: [hst, hawaii time]
    Europe/London: [bst, uk time, london time, 伦敦时间, 英国时间]
    Europe/Paris: [cet, cest, paris time, berlin time, 巴黎时间, 柏林时间, 德国时间, 法国时间, 中欧时间]
    Europe/Athens: [eet, eest]
    Europe/Moscow: [msk, moscow time, 莫斯科时间]
    Asia/Dubai: [dubai time, 迪拜时间]
    Asia/Kolkata: [ist, india time, 印度时间]
    Asia/Singapore: [sgt, singapore time, 新加坡时间]
    Asia/Hong_Kong: [hkt, hong kong time, 香港时间]
    Asia/Shanghai: [china time, beijing time, shanghai time, 北京时间, 国内时间, 中国时间]
    Asia/Tokyo: [jst, tokyo time, japan time, 东京时间, 日本时间]
    Asia/Seoul: [kst, seoul time, korea time, 首尔时间, 韩国时间]
    Australia/Sydney: [aest, aedt, sydney time, 悉尼时间]
    Pacific/Auckland: [nzst, nzdt, nz time]

not_time:
  - '[$¥€£#] ?<N>'
  - '<N> ?[%$¥€£°](?! ?[0-9])'
  - '(?<![0-9])[0-9]{1,3}(?:,[0-9]{3}){1,4}(?![0-9])'
  - '(?<![0-9/-])7[-/ ](?:11|eleven)(?![0-9:/-]| ?(?:[ap]\.?m|[点号日]))'
  - '(?<![0-9/])24/7(?![0-9/])'
  - '(?:https?://|www\.)[!-~]{1,200}'
