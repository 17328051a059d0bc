"""Finds a household's habits in its history. docs/habits.md explains the method."""
