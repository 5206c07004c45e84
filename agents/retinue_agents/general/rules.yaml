terms:
  ending: (?:\s?(?:there|a lot|so much|please)|[啊呀啦你了呢]|{blank})*$
  greeting: ^(?:hi|hello|hey|good (?:morning|afternoon|evening)|你好|您好|嗨|早上好|早安|在吗){ending}
  thanks: ^(?:thanks?|thank you|thx|good ?night|谢谢|多谢|晚安){ending}
  help: ^(?:help(?:\sme)?|what can (?:you do|i say)|what do you do|how do i use (?:this|you)|帮助|怎么用|你都?[能会](?:帮我)?[干做]些?(?:什么|啥)|你?有(?:什么|哪些)功能){ending}
  clock: ^(?:what(?:'?s| is) (?:the time|the date(?:\stoday)?|today'?s date)|what (?:time|day) is (?:it(?:\snow|\stoday)?|today)|(?:现在)?几点|今天是?(?:几月)?(?:几号|周几|星期几)){ending}

  # Where a question may be about something that the user has noted.
  looking: ^(?:show|find|tell me|look up)\b|^(?:看看|查|找|告诉我)
  asking:
    - '{looking}|\b(?:what|when|where|who|which|how|many|much|long|whose)(?:''?s)?\b'
    - 什么时候|什么|多少|多久|在?哪[里儿个天]?|几[号点]?|[谁啥]|一下

rules:
  - name: is a pleasantry, or asks for help
    tool: chat
    strength: 80
    in_words: true
    when: ['{greeting}|{thanks}|{help}']
    examples: [hello, 谢谢, what can you do, 你能干什么]
