"""Versailles in a terminal."""
