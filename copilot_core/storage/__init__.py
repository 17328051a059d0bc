"""The SQLite file, its migrations and the lock on the data folder."""
