"""Learns what the household does, and keeps it under stable ids."""
