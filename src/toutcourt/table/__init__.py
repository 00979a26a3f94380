"""A table: seats, a host and a game, as a fold of its stored log. It names no game."""
