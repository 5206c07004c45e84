# The words around a number that show whether it is money, in folded form.
# Each list is one string, split at commas. The longest phrase that fits wins.

# Numerals inside these are not numbers.
idioms: >-
  一口气, 一起, 一共, 一下, 一直, 一样, 一般, 一定, 一些, 一会, 一切, 一点点, 1点点, 一卡通, 一块儿, 一次性,
  一刀切, 一毛不拔, 一分钱没, 一分没, 一元二次, 三明治, 三文鱼, 三只松鼠, 三元桥, 三元牛奶, 三里屯,
  三星, 三亚, 三角, 八角, 四川, 五花肉, 五角场, 五金, 五粮液, 五十岚, 六必居, 七匹狼, 八宝, 九毛九店,
  九寨沟, 十三香, 十八街, 十二生肖, 十一假期, 十一长假, 十一期间, 十一黄金周, 双十一, 双十二, 双11,
  双12, 大年三十, 年三十, 正月十五, 二手, 二维码, 二郎, 零食, 零钱, 零花, 零件, 零售, 百度, 百货, 百事,
  百果园, 百香果, 百叶, 百合, 百联, 百威, 百草味, 百亿补贴, 千层, 千张, 千岛, 千万别, 千万不, 千万要,
  千万记, 万达, 万象, 万科, 万宁, 万豪, 万圣节, 万能, 万事达, 58同城, 85度c, 85°c, 85℃, 21cake,
  12306, 10086, 7 eleven, 7-eleven, 7eleven, seven eleven, seven-eleven, five guys, 5 guys,
  five below, 5 below, forever 21, motel 6, super 8, 99 ranch, 7 up, 7up, 24 hour fitness,
  four seasons, pier 1, capital one, formula 1, office 365, microsoft 365, 401k, 401(k),
  a dollar store, 99 cent store, my two cents, a pound cake, 唱k

# What a count counts.
measures: >-
  个, 杯, 碗, 份, 瓶, 罐, 包, 袋, 盒, 箱, 桶, 盘, 笼, 串, 根, 条, 只, 支, 双, 对, 件, 套, 张, 本, 册, 台,
  部, 辆, 把, 颗, 粒, 片, 枚, 朵, 束, 盆, 卷, 提, 听, 扎, 顶, 副, 幅, 间, 位, 名, 人, 口, 次, 趟, 顿, 场,
  节, 笔, 单, 晚, 斤, 两, 磅, 公斤, 千克, 克, 吨, 升, 毫升, 度, 米, 公里, 平, 小时, 大杯, 小杯, 大包, 大瓶,
  x, pc, pcs, piece, pieces, pack, packs, pk, ct, count, dozen, pair, pairs, pr, prs, set of, sets, box, boxes, bag, bags,
  bottle, bottles, can of, cans, cup, cups, slice, slices, loaves, rolls, copies, items, units, tix,
  people, ppl, persons, pax, men, women, children, kids, adults, guests, friends, eggs, night,
  nights, hour, hours, hr, hrs, lb, lbs, oz, ounces, kg, kilo, kilos, g, grams, ml, l, liter,
  liters, litre, litres, gal, gallon, gallons, km, mile, miles, kwh

# After a number these make it a time, a size, a rank or a name.
other_units: >-
  %, °, ℃, ", 折, 成, 倍, 号, 楼, 层, 室, 房间, 栋, 幢, 单元, 路, 线, 站, 座, 排, 班, 期, 届, 级, 岁, 年,
  月, 日, 天, 周, 星期, 个月, 个点, 个星期, 点, 时, 分, 分钟, 秒, 刻, 季度, 寸, 英寸, 码, 厘米, 毫米, 毫安,
  瓦, 页, 章, 集, 代, 款, 版, 型, 段, 星, 步, 遍, 种, 积分, 几, 环, 街, 弄,
  percent, per cent, pct, am, pm, a.m, p.m, o'clock, oclock, sec, secs, seconds, min, mins, minute,
  minutes, day, days, week, weeks, wk, wks, month, months, mos, year, years, yr, yrs, times, ways,
  way, inch, inches, ft, feet, foot, cm, mm, meters, metres, gb, tb, mb, mah, degrees, star, stars,
  points, pts, pages, steps, calories, of us, of them, of those, of these, out of, pro, pro max,
  ultra, mini, st, street, ave, avenue, road, rd, blvd, btc, bitcoin, bitcoins, eth, usdt, ecu, ecus, 比特币

# After an amount, each is the smallest unit of its currency. Alone, it names none.
small_change: >-
  fils, øre, öre, ore, grosz, groszy, grosze, haler, halers, haleru, haléřů, heller, hellers, pfennig,
  pfennigs, penni, pennia, rappen, satang, kuruş, kurus, agora, agorot, piastre, piastres, piaster,
  piasters, halala, halalas, baisa, kobo, pesewa, pesewas, bani, stotinka, stotinki, centimo, centimos,
  céntimos, centesimi, lipa, tiyin, tetri, thebe, ngwee, 芬尼, 欧尔, 生丁

# Words that only begin like a measure, a unit or a coin.
lookalikes: >-
  份子, 晚饭, 晚餐, 晚上, 包子, 包邮, 包月, 包年, 包括, 包夜, 支付, 支出, 人均, 人情, 人家, 本月, 本周, 本来, 本金,
  台灯, 台球, 米饭, 米线, 米粉, 平台, 平摊, 平均, 平时, 度假, 升级, 提现, 提醒, 对了, 对吧, 对方, 只是,
  只要, 只有, 把它, 笔记, 单车, 单价, 口红, 口罩, 串串, 盒马, 盒饭, 罐头, 卷饼, 卷纸, 双皮奶, 套餐, 节日,
  场地, 名片, 部门, 个税, 个人所得税, 听歌, 天猫, 天然气, 日用, 日常, 日料, 月租, 月供, 月卡, 月饼, 月薪,
  年费, 年卡, 年货, 年终, 周边, 点外卖, 点了, 点的, 点心, 路费, 路上, 楼下, 线上, 线下, 星巴克, 分期,
  分摊, 分给, 分红, 成功, 成本, 代驾, 代购, 代付, 排骨, 折扣, 班车, 毛巾, 毛衣, 毛肚, 毛豆, 毛毯, 毛线,
  角色, 元宵, 元旦, 元气, 圆通, 圆珠笔, 蚊香, 蚊帐, 刀片, 刀削面, 刀具, 欧包, 欧莱雅, 欧洲, 仙草, 马克杯, 马克笔,
  year end, year-end, month end, day rate,
  out of the, out of my, out of savings, out of pocket, night out, top up, top-up, won't, day pass, day care, street food, street parking, road toll

# 块 before one of these is a piece, not a yuan.
pieces: >-
  蛋糕, 面包, 饼, 披萨, 豆腐, 肥皂, 香皂, 巧克力, 糖, 电池, 硬盘, 手表, 表, 肉, 牛排, 鸡, 炸鸡, 排骨, 月饼,
  西瓜, 橡皮, 布, 抹布, 毛巾, 玻璃, 砖, 板, 屏, 显卡, 地毯, 姜

# 4k or 65w before one of these is a specification.
specified: >-
  monitor, tv, display, screen, camera, webcam, video, hdmi, run, race, charger, bulb, 显示器, 电视,
  屏, 高清, 摄像, 投影, 充电, 快充, 灯, 电源, 氮化镓

# A whole number after one of these is a name.
labels: >-
  no., #, nr, number, room, rm., floor, level, line, route, gate, terminal, platform, seat, row,
  aisle, table, suite, apt, apartment, unit, building, exit, highway, hwy, pump, size, chapter, page,
  episode, season, version, vol, volume, grade, invoice, ref, ext, zip, code, pin, ending, ending in,
  amd, rtx, gtx, ryzen, mate, 教学楼, 一楼, 二楼, 三楼, 四楼, 五楼, 号楼, 会议室, 教室, 第, 尾号, 房号, 房间号, 单号, 编号, 卡号, 工号, 号码, 手机号, 车次, 验证码, 取件码,
  周, 星期, 礼拜, 初, 几, 数, 好几, 百分之, 满

# A bare number after one of these was measured, even beside a medicine's name.
readings: >-
  weight, weighed, temp, temperature, fever, pulse, bp, glucose, blood sugar, 体温, 发烧, 烧到, 体重, 身高,
  血压, 血糖, 血氧, 心率

# A small whole number after one of these is a model or a day: "iphone 15", but not "iphone 5999".
small_labels: >-
  iphone, ipad, pixel, galaxy, ios, android, windows, playstation, ps, xbox, switch, series, model,
  covid, fifa, gta, oneplus, 小米, 红米, 华为, 荣耀, 一加, 苹果手机,
  jan, january, feb, february, mar, march, apr, april, may, jun, june, jul, july, aug, august, sep,
  sept, september, oct, october, nov, november, dec, december

# Things with both a number and a price. The number is the price unless another follows at once.
numbered: flight, train, bus, tram, order, ticket, hotel room, 航班, 房间, 包厢, 订单, 电话, 高铁, 公交

# A small number after one of these counts people.
parties: >-
  dinner for, lunch for, brunch for, breakfast for, meal for, table for, tickets for, room for,
  party of, split by, between

paying: >-
  spent, spend, paid, pay, cost, costs, was, dropped, blew, charged, total, 花了, 花, 付了, 用了, 花费,
  给了, 收了, 是, 共

getting: took, returned, bought, buy, got, get, ordered, grabbed, picked up, sold, had, for, with, of, the, these, those

# Plurals that name a kind of spending more often than things counted.
spending: >-
  groceries, grocries, utilities, drinks, snacks, supplies, clothes, meds, tips, fees, taxes, tolls,
  bills, dues, toiletries, essentials, cosmetics, electronics, savings, repairs, movies, wages, flowers,
  starbucks, mcdonalds, walgreens, wendys, whole foods, trader joes, lowes

# Words that name no thing.
function_words: >-
  a, an, the, and, or, but, so, then, plus, for, on, at, in, to, from, of, by, with, w, via, per, as,
  is, was, its, it, this, that, thats, my, his, her, i, we, us, me, each, total, all, back, off, today,
  tonight, yesterday, yesterdays, todays, last, just, about, around, cash, cost, costs, paid, got,
  spent, came, thanks, pls, plz, towards, less, more, only, sometimes, always, tues, thurs, weds

each_before: each, each was, each is, each at, each cost, each costs, unit price, 单价, 单价是, 各
each_after: each, ea, apiece, a piece, a pop, a head, a pound, per, 每
