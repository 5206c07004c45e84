terms:
  payee: ['(?<=\bat )[^,]+', '(?<=\bfrom )[^,]+', '(?<=在)[^,]{2,12}?(?=[买吃喝])']
  preposition: ['\b(?:at|from|in|on|for|to|with|after|before|during)\b', 去]
  purpose: ['\b(?:to|after|before|with|during|while|for (?:the|my|our|a))\b', '.去']
rules: []
