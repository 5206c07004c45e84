"""SQLite and files: transactions, migrations, the undo journal and the trace."""
