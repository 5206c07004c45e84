"""The command line. Commands import the hub only when no running app does the work."""
