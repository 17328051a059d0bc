"""Wiring, and the work that changes what is stored or spans packages."""
