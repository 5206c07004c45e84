notice: {en: Notice, zh: 通知}
notice.dismiss: {en: Dismiss, zh: 知道了}
notice.more: {en: "{count} more", zh: "还有 {count} 条"}
notice.open: {en: Open, zh: 打开}
notice.done: {en: Done, zh: 完成}
notice.all_done: {en: Mark all done, zh: 全部完成}
notice.snooze: {en: "Snooze {minutes} min", zh: "{minutes} 分钟后再提醒"}
notice.snoozed: {en: (snoozed), zh: （再次提醒）}
notice.missed.one: {en: (late), zh: （已过时）}
notice.missed: {en: "(missed {count} times)", zh: "（错过了 {count} 次）"}
notice.failed: {en: That did not work, zh: 操作没有成功}
notice.overdue: {en: "Overdue ({count})", zh: "未处理的提醒（{count}）"}
notice.next: {en: "Next: {at:%H:%M} {title}", zh: "接下来：{at:%H:%M} {title}"}
notice.why: {en: "Why: {why}", zh: "原因：{why}"}
notice.off: {en: Turn these off, zh: 不再提示此类}
notice.off.named: {en: "Turn off: {name}", zh: "不再提示：{name}"}
