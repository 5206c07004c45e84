report.empty: {en: "No reports yet. Try:", zh: 还没有报告。试试：}
report.try: {en: make a report of this month's spending, zh: 把这个月的支出整理成报告}
report.placeholder: {en: Ask for a report, zh: 要一份报告}
report.list: {en: Reports, zh: 报告}
