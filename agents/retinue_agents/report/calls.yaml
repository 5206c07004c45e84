# What the base model is offered and shown. See docs/models.md.
looks: past
tools:
  generate_report: {fields: [from, topic]}
examples:
  - say: 把上周干的活儿整成一份能交差的东西
    tool: generate_report
    values: {period: 上周, topic: work}
  - say: write up where the money went last month
    tool: generate_report
    values: {period: last month, topic: spending}
  - {say: how should a good report begin, tool: not_my_job}
