"""What happened, who caused it, and when we were listening."""
