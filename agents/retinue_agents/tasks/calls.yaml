# What the base model is offered and shown. See docs/models.md.
tools:
  start_task: {fields: [goal]}
examples:
  - say: go through last month's spending and draft a note on where to cut back
    tool: start_task
    values: {goal: go through last month's spending and draft a note on where to cut back}
  - {say: 给我排个青岛三天的玩法，手头两千块, tool: plan_trip}
  - {say: what stands out in this spreadsheet, tool: analyze_table}
  - {say: 冰岛几月份最适合看极光, tool: not_my_job}
