"""The download that needs no Python. docs/download.md says how it is built and checked."""
