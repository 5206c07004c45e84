"""Notes: Markdown files, found again by keywords and meaning."""
