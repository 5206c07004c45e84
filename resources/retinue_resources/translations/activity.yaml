activity: {en: Activity, zh: 活动记录}
activity.empty: {en: "All that you say is listed here, with what came of it. Try:", zh: 你说过的每句话和它的结果都会列在这里。试试：}
activity.try: {en: "lunch 12.50, remind me to call Ana tomorrow at 3pm", zh: 午饭35，明天下午3点提醒我交周报}
activity.search: {en: Search, zh: 搜索}
activity.details: {en: What came of the chosen request, zh: 所选请求的详情}
activity.undo: {en: Undo this, zh: 撤销这一条}
activity.count: {en: "{count} requests", zh: "{count} 条"}
activity.count.one: {en: 1 request, zh: 1 条}
activity.latest: {en: "The latest {count}", zh: "最近 {count} 条"}
activity.when: {en: When, zh: 时间}
activity.said: {en: Said, zh: 内容}
activity.handled_by: {en: Handled by, zh: 处理者}
activity.took: {en: Took, zh: 用时}

activity.from.desktop: {en: You, zh: 你}
activity.from.cli: {en: Command, zh: 命令行}
activity.from.background: {en: Scheduled, zh: 定时任务}
activity.part: {en: "“{clause}”: {reason}", zh: "「{clause}」：{reason}"}
activity.via.rule: {en: "Matched the rule “{why}”", zh: "匹配了规则「{why}」"}
activity.via.classifier: {en: "Chosen by the classifier ({why})", zh: "由分类器选出（{why}）"}
activity.via.model: {en: "Chosen by the base model ({why})", zh: "由基础模型选出（{why}）"}
activity.via.direct: {en: You chose this agent, zh: 你指定了这个智能体}
activity.via.call: {en: Called directly, zh: 直接调用}
activity.why.confirmed: {en: You confirmed it, zh: 你确认了}
activity.why.a choice: {en: You picked one of its choices, zh: 你选了它给出的一项}
activity.why.an answer: {en: It answered an open question, zh: 这是对上一个问题的回答}
activity.why.no agent took it: {en: No other agent took it, zh: 没有别的智能体接手}
activity.consulted: {en: Asked, zh: 询问了}
activity.reply: {en: Reply, zh: 回复}

activity.changed: {en: Changes, zh: 改动}
activity.undone: {en: Undone, zh: 已撤销}
activity.rows.added: {en: "{count:,} records added", zh: "新增 {count} 条记录"}
activity.rows.added.one: {en: 1 record added, zh: 新增 1 条记录}
activity.rows.changed: {en: "{count:,} records changed", zh: "修改 {count} 条记录"}
activity.rows.changed.one: {en: 1 record changed, zh: 修改 1 条记录}
activity.rows.deleted: {en: "{count:,} records deleted", zh: "删除 {count} 条记录"}
activity.rows.deleted.one: {en: 1 record deleted, zh: 删除 1 条记录}
activity.file.added: {en: "Wrote {path}", zh: "新建 {path}"}
activity.file.changed: {en: "Changed {path}", zh: "修改 {path}"}
activity.file.deleted: {en: "Deleted {path}", zh: "删除 {path}"}
activity.more_files: {en: "and {count:,} more", zh: "另有 {count} 个文件"}
