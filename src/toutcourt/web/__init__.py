"""The browser game's server: pages, a small HTTP API and a socket for each device at a table."""
