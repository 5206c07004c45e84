preview: {en: Nothing to record., zh: 没有要记录的内容。}
nothing_saved: {en: (Nothing was saved.), zh: （未保存任何内容。）}
no_model:
  en: |-
    Nothing was saved. Try “lunch 12.50”, “remind me to call Sam at 3pm” or “note: …”.
    For free conversation, get a base model: retinue models pull {model}
  zh: |-
    未保存任何内容。可以试试「午饭35」「明天下午3点提醒我交周报」或「笔记：……」。
    想自由对话，请先下载基础模型：retinue models pull {model}
greeting:
  en: Hello. Try “lunch 12.50”, “remind me to call Sam at 3pm”, or “help”.
  zh: 你好。可以试试「午饭35」「明天下午3点提醒我交周报」，或者说「帮助」。
thanks: {en: Any time., zh: 随时找我。}
help:
  en: |-
    Money: “lunch 12.50”, “how much did I spend this week”, “set my food budget to 400”
    Calendar: “dentist friday 3pm”, “remind me to call Sam at 5”, “what's on tomorrow”
    Notes: “note: the gate code is 4417”, “search notes gate”
    Reports: “summarize last week”, “send me a weekly report every friday at 5pm”
    “undo” takes back the last change.
  zh: |-
    记账：「午饭35」「这周花了多少」「每月餐饮预算2000」
    日程：「周五下午3点看牙」「5点提醒我回电话」「明天有什么安排」
    笔记：「笔记：门禁密码是4417」「搜一下笔记里的门禁」
    报告：「总结一下上周」「每周五下午5点给我发周报」
    说「撤销」可以收回上一次改动。
clock: {en: 'Now: {now}', zh: '现在：{now}'}
noted: {en: 'From your notes:', zh: 笔记里记着：}
