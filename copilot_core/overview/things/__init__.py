"""What was recognised and why, and what each thing did."""
