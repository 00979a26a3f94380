"""Both games in a terminal, full screen or line by line, on the same tables as the browser."""
