"""The home's description, its settings, the privacy rules and who may see what."""
