"""How the home is set up and what it does, as one graph."""
