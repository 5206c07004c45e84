"""From a clause to the arguments of a calendar tool."""
