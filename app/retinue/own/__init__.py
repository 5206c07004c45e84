"""The hub's own tools, made like any agent's."""
