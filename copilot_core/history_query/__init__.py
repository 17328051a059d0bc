"""The history query as an operation: read as people write it, run, and worded."""
