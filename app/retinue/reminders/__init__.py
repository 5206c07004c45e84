"""Ringing what the agents have scheduled."""
