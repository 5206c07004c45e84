"""The built-in agents, one folder each, and what they are made of."""
