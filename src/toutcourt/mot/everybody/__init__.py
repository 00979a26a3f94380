"""Everybody answers, our own variant for a class or a party: one word each, and no race."""
