preview: {en: Nothing to record., zh: 没有要记录的内容。}
nothing_saved: {en: (Nothing was saved.), zh: （未保存任何内容。）}
no_model:
  en: |-
    Nothing was saved. Try “lunch 12.50”, “remind me to call Sam at 3pm” or “note: …”.
    For free conversation, get a base model: retinue models pull {model}
  zh: |-
    未保存任何内容。可以试试「午饭35」「明天下午3点提醒我交周报」或「笔记：……」。
    想自由对话，请先下载基础模型：retinue models pull {model}
