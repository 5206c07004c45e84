"""From a clause to the arguments of the ledger's tools."""
