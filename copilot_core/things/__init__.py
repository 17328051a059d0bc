"""What the entities stand for, and the series that are derived from them."""
