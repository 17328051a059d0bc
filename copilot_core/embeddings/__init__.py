"""Puts the home into words and vectors, and finds them again."""
