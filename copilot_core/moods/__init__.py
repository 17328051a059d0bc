"""How rooms are being used, and what people said they like. It says nothing of how anyone feels."""
