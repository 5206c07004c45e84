confirm: {en: "{preview}\nGo ahead? (yes/no)", zh: "{preview}\n确认吗？（是/否）"}
dropped: {en: "All right, nothing was changed.", zh: 好的，没有改动。}
cancelled: {en: "Cancelled. Nothing was changed.", zh: 已取消，没有改动。}
still_training: {en: "Getting ready. Enter already works.", zh: 正在准备，可以直接按 Enter。}
missing: {en: "Still needed: {fields}.", zh: "还缺少：{fields}。"}
not_my_job:
  en: "That is not a job for {agent}. Say it in the quick input, without naming an agent."
  zh: "这件事不归「{agent}」管。请在快速输入框里直接说。"
missed.one: {en: "(late)", zh: （已过时）}
missed: {en: "(missed {count} times)", zh: "（错过了 {count} 次）"}

undo.nothing: {en: There is nothing to undo., zh: 没有可以撤销的操作。}
undo.preview: {en: "Undo “{text}”", zh: "撤销「{text}」"}
undo.changed:
  en: "Undo “{text}”. It has been changed since, and those changes go too."
  zh: "撤销「{text}」。它之后被改动过，那些改动也会一并撤销。"
undo.needs_force:
  en: "“{text}” has been changed since. To undo it all the same, say “undo”."
  zh: "「{text}」之后被改动过。如仍要撤销，请输入「撤销」。"
undo.overtaken:
  en: Something else has been saved since, so nothing was undone.
  zh: 这之后又保存了别的内容，因此没有撤销。
undo.done: {en: "Undone: {text}", zh: "已撤销：{text}"}

setting.done: {en: "Saved. {settings}", zh: "已设置。{settings}"}
setting.language: {en: "Language: {value}", zh: "语言：{value}"}
setting.currency: {en: "Home currency: {value}", zh: "默认货币：{value}"}
setting.zone: {en: "Time zone: {value}", zh: "时区：{value}"}
setting.month_first: {en: "Dates: {value}", zh: "日期顺序：{value}"}
setting.week_start: {en: "Weeks start on {value}", zh: "每周从{value}开始"}
setting.morning: {en: "Morning hour: {value}", zh: "早上的默认时间：{value}"}
setting.lead_minutes: {en: "Events ring {value} min ahead", zh: "日程提前 {value} 分钟提醒"}
setting.hotkey: {en: "Hotkey: {value}", zh: "快捷键：{value}"}
setting.model: {en: "Base model: {value}", zh: "基础模型：{value}"}
value.en: {en: English, zh: 英文}
value.zh: {en: Chinese, zh: 中文}
value.true: {en: month first, zh: 月在前}
value.false: {en: day first, zh: 日在前}
