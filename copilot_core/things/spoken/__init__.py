"""The parts from which `names.py` makes names that are fit to be spoken."""
