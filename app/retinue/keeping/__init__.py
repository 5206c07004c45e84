"""Looking after the data over time: daily upkeep, clean-up and erasing."""
