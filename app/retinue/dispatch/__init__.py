"""From a sentence to its reply: split, route, read, run."""
