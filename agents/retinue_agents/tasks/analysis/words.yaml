# Patterns over folded text.

# Whole cells.
missing: '|-{1,3}|[—–/?]|#?n/?a|nan|null|none|nil|#\w+[/0!?]*|无|空|缺失|暂无'
total:
  - '(?:(?:grand|sub)[ -]?|(?:q[1-4]|\w{3,9}) )?totals?(?: \(.{1,9}\))?:?'
  - '(?:sum|summe|gesamt(?:summe)?|totale|totaal|итого):?'
  - '.{0,6}(?:[合总小共累] *计|总和|汇总)(?:金额|\(.{1,9}\))?:?'
  - '(?:平均[值分数]|均值|最[高低大小][值分]):?'
like_total: .*\b(?:sub)?totals?\b.*|[合总小]计.*
mean: (?:average|avg\.?|mean|平均):?
statistic: (?:median|max(?:imum)?|min(?:imum)?|count|最[高低大小]):?
balance: (?:(?:opening|closing|beginning|ending) balance|(?:balance )?(?:brought|carried) forward|期[初末]余额):?
money_in: in(?:come|flow)?|credit|deposit|收入?
money_out: out(?:flow)?|expenses?|debit|withdrawal|支出?

# Names of columns.
currency_column: '^(?:currency(?: code)?|ccy|cur|(?:交易)?(?:币种|货币|币别))$'
money_column: \btotal$|\b(?:amount|amt|revenue|sales|turnover|spen[dt]\w*|costs?|charges?|expenses?|income|profit|paid|payments?|damage|debit)\b|金额|总额|销售额|收入|支出|费用|成本|利润|合计|消费|营业额
count_column: \b(?:quantity|qty|units|volume|count|orders|visits|hours|steps)\b|数量|销量|次数|人数|件数|成交量
level_column: \b(?:price|close|score|value|temp\w*|rating|weight)\b|价|分数|成绩|温度|体重
date_column: (?<!to )\bdate$|日期$
birth_column: \b(?:birth\w*|born|dob)\b|出生|生日
year_column: (?<!per )(?<!a )year$|^年[份度]?$
period_column: ^(?:month|period|quarter|week|年?月份?|期间|季度)$
label_column:
  - '{year_column}|{period_column}'
  - \b(?:id|code|zip|postcode|phone|mobile|tel|rank|index|timestamp)$
  - ^(?:no\.?|#|dt|day|invoice|sku)$
  - \b(?:order|invoice|account|card|phone|serial|customer|item|ref|reference) (?:no\.?|num(?:ber)?|#)$
  - '[编序单账卡学工票水]号|代码|编码|邮编|电话|手机|排名'
kind_column: \b(?:category|type|kind|region|group|department|product)\b|类[别型目]|分类|品类|地区|区域|部门|产品|收.?支
