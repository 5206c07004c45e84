"""The bookkeeper: transactions, categories and budgets."""
