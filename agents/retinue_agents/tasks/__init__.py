"""Requests that take several steps."""
