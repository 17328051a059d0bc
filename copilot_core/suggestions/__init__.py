"""Habits that are worth automating, with their proof, and what users decided about them."""
