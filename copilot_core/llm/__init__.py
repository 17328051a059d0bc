"""Clients of model servers that the user has set."""
