"""The recipe for a trip."""
