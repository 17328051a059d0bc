"""A busy home with a year of history, beside the recorder of Home Assistant and DuckDB on the same rows."""
