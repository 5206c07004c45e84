"""The settings window and the first-run page, which are made of the same forms."""
