"""Answers queries from the graph and the vectors together."""
