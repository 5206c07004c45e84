# Words that say nothing about which text is wanted. A search by keyword leaves them out, unless
# the query has no others. A Chinese word comes before any shorter word with which it begins.
en: >
  a about an and any are as at be been by can could did do does for from had has have he her his how
  i in is it its many me much my of on or our s she should that the their there these they this to
  was we were what when where which who whom whose why will with would you your
zh: >
  为什么 是什么 什么时候 什么 怎么样 怎么 如何 是多少 有多少 多少 在哪里 在哪儿 在哪 哪里 哪儿 哪些 哪个 哪一
  是谁 是啥 是否 来着 我们的 我的 关于 吗 呢 啥 谁
