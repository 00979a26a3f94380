"""Training the value network of the Versailles bots by self-play."""
