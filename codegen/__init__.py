"""Writes what follows from the sidecar's table of operations. `scripts/generate` runs it."""
