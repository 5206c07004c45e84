tasks.empty: {en: "No tasks yet. Attach a table to analyse, or try:", zh: 还没有任务。可以添加一个表格来分析，或者试试：}
tasks.try: {en: plan four days in Porto for 600 euros, zh: 帮我规划成都四日游，预算2000}
tasks.placeholder: {en: "Say what to do, and attach the files it needs", zh: 说出要做的事，并添加所需的文件}
tasks.list: {en: Tasks, zh: 任务}
tasks.page: {en: The result or the chosen step, zh: 结果或选中的步骤}
tasks.request: {en: What the task waits for, zh: 任务在等待的事}
tasks.answer: {en: Your answer, zh: 你的回答}
tasks.opening: {en: analyse, zh: 分析}
tasks.attach_files: {en: Attach files…, zh: 添加文件…}
tasks.attach_folder: {en: Attach a folder…, zh: 添加文件夹…}

tasks.run: {en: Run the plan, zh: 执行计划}
tasks.resume: {en: Resume, zh: 继续}
tasks.send: {en: Answer, zh: 回答}
tasks.approve: {en: Allow, zh: 允许}
tasks.save_trip: {en: Add to calendar, zh: 加入日历}
tasks.skip: {en: Skip the step, zh: 跳过这一步}
tasks.stop: {en: Stop, zh: 停止}
tasks.replay: {en: Replay, zh: 重放}
tasks.folder: {en: Files, zh: 文件}
tasks.delete: {en: Delete, zh: 删除}
tasks.delete_sure:
  en: Delete this task's record and the files in its workspace? Undo cannot bring them back.
  zh: 删除这个任务的记录和工作区里的文件吗？此操作无法撤销。

tasks.reads: {en: "It may read {path}", zh: "可读取 {path}"}
tasks.tool: {en: "Tool: {what}", zh: "工具：{what}"}
tasks.input: {en: "Input: {what}", zh: "输入：{what}"}
tasks.after: {en: "After step {what}", zh: "在第 {what} 步之后"}
tasks.done_when: {en: "Done when: {what}", zh: "完成标准：{what}"}
tasks.round: {en: "Round {number}", zh: "第 {number} 轮"}
tasks.round_failed: {en: "Round {number} (failed)", zh: "第 {number} 轮（失败）"}
tasks.output: {en: Output, zh: 输出}
