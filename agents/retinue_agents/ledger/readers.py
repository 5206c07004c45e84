"""For each tool, the function that reads a clause into its arguments."""
