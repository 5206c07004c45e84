ask.money: {en: "How much?", zh: 金额是多少？}
ask.time: {en: "When?", zh: 什么时候？}
ask.text: {en: "What is the {field}?", zh: "内容（{field}）是什么？"}
ask.currency:
  en: "How much, and in which currency?"
  zh: 金额是多少，哪种货币？
ask.day: {en: "On which day?", zh: 具体是哪一天？}
ask.no_such_time:
  en: "I could not place “{words}”. When do you mean?"
  zh: "没看懂“{words}”这个时间，你指的是什么时候？"
ask.passed:
  en: "“{words}” has passed. When do you mean?"
  zh: "“{words}”已经过了，你指的是什么时候？"
ask.to_come:
  en: "“{words}” is still to come. On which day was it?"
  zh: "“{words}”还没到，是哪一天的事？"
ask.again:
  en: "I could not make that out, and saved nothing. Would you say it another way?"
  zh: 这句话没看懂，未保存任何内容。可以换个说法吗？
