"""Turns files into blocks of text, in a process of its own."""
