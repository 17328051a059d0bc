"""The history query: the only way to a figure. It knows no words."""
