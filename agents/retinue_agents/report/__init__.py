"""The report agent. It owns no data, and asks the other agents for theirs."""
