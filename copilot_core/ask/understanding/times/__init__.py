"""Reads the periods of a question."""
