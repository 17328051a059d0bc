"""What runs when: importing, learning, refreshing, retention and forgetting."""
