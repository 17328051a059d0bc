"""Why something that was expected did not happen."""
