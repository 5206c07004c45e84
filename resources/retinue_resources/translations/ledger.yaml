ledger.empty: {en: "Nothing recorded this month. Try:", zh: 这个月还没有记录。试试：}
ledger.try: {en: lunch 12.50, zh: 午饭花了 35 块}
ledger.placeholder: {en: "Record, correct or ask about money", zh: 记账、改账或查账}
ledger.table: {en: Transactions, zh: 账目}
ledger.earlier: {en: Previous month, zh: 上个月}
ledger.later: {en: Next month, zh: 下个月}
ledger.this_month: {en: This month, zh: 回到本月}
ledger.date: {en: Date, zh: 日期}
ledger.note: {en: Note, zh: 备注}
ledger.category: {en: Category, zh: 分类}
ledger.kind: {en: Type, zh: 类型}
ledger.amount: {en: Amount, zh: 金额}
ledger.currency: {en: Currency, zh: 币种}
