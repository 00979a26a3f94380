"""Le Mot le Plus Court, a race for the shortest word."""
