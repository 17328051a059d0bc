"""Rules: what an automation does, in the one form from which both its config and its replay are made."""
