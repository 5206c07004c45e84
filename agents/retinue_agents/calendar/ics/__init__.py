"""Calendar files. These modules import the iCalendar libraries, so the tools load them late."""
