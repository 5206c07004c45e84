"""Importing bills and exporting the ledger. `reading.py` gives the order of the steps."""
