"""Speaking first: the reminders that the user set, and the notices that agents propose."""
