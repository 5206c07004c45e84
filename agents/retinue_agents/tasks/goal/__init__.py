"""A goal that no recipe covers. Code holds the plan, and the model takes one step at a time."""
