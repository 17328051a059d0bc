"""What the panel and the brain graph show, as one asker may see it."""
