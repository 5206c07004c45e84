# What the base model is offered and shown. See docs/models.md.
looks: past
hints: |
  A note names what the money was for, in a few words.
  A transfer moves money between the user's own accounts. A reimbursement is income.
tools:
  record_transaction: {fields: [amount, date, kind, note]}
  query_transactions:
    fields: [from, kind, category, focus, text]
    choices: &categories
      category: [food, groceries, transport, shopping, housing, utilities, health, entertainment,
                 education, travel, gifts, salary, bonus, reimbursement, other]
  set_budget: {fields: [amount, category], choices: *categories}
examples:
  - say: 前天给猫洗澡搭进去120
    tool: record_transaction
    values: {amount: 120, date: 前天, note: 给猫洗澡}
  - say: how badly did eating out hit me last month
    tool: query_transactions
    values: {period: last month, category: food}
  - say: the locksmith relieved me of $85
    tool: record_transaction
    values: {amount: $85, note: locksmith}
  - say: 旧手机出掉了，进账六百块
    tool: record_transaction
    values: {amount: 六百块, kind: income, note: 旧手机}
  - say: had to shell out for a new tyre yesterday
    tool: record_transaction
    values: {date: yesterday, note: new tyre}
  - say: 今年在奶茶上砸了多少
    tool: query_transactions
    values: {period: 今年, text: 奶茶}
  - say: keep me under 300 for getting around
    tool: set_budget
    values: {amount: 300, category: transport}
  - {say: 刚才那笔打车的不算数, tool: delete_transaction}
  - {say: 听说那款相机要卖八千, tool: not_my_job}
