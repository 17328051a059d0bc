"""The one reader of words, names, numbers and times."""
