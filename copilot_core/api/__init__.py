"""The one table of operations, from which the routes, the Python API, their reference and types come."""
