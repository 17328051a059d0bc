"""Reads a question as parts: the thing, the measure and the period."""
