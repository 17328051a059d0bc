"""The user's own automations: what they reach, and how their runs ended."""
