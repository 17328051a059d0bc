"""Checks a list of criteria against documents."""
