# What the base model is offered and shown. See docs/models.md.
looks: future
hints: |
  A title holds neither the request nor the time.
  An event takes place, a reminder rings, and a todo has to be done.
tools:
  create_event: {fields: [start, kind, title], needs: [start], unless: {kind: todo}}
  list_events: {fields: [from, kind, text]}
  find_free_time: {fields: [from]}
examples:
  - say: 周六上午十点吼我一声去取蛋糕
    tool: create_event
    values: {start: 周六上午十点, kind: reminder, title: 取蛋糕}
  - say: what have I let myself in for next week
    tool: list_events
    values: {period: next week}
  - say: piano tuner is dropping by tomorrow at 2pm
    tool: create_event
    values: {start: tomorrow at 2pm, title: piano tuner}
  - say: the gutters want clearing at some point
    tool: create_event
    values: {kind: todo, title: the gutters want clearing}
  - say: 后天还能塞得下一个会吗
    tool: find_free_time
    values: {period: 后天}
  - {say: 体检往后挪到下周二, tool: update_event}
  - {say: the book club is off, tool: delete_event}
  - {say: 昨天的会开得真长, tool: not_my_job}
