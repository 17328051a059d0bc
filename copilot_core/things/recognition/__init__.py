"""Works out the things of a home from its description, its behaviour and what users said. No I/O."""
