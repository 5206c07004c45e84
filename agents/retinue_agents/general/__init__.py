"""The general agent: it talks, and records nothing."""
