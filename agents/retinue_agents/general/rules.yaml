terms:
  greeting: hi|hello|hey|good (?:morning|afternoon|evening|night)|thanks?|thank you|help|你好|您好|嗨|早上好|早安|晚安|谢谢|多谢|帮助

rules:
  - name: is a greeting
    tool: chat
    strength: 80
    in_words: true
    when: ['^{greeting}(?: there|啊|呀|啦|你)?[\s!.?。~]*$']
    examples: [hello, 谢谢]
