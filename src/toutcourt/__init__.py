"""Tout Court: Le Mot le Plus Court and La cour à Versailles."""

__version__ = "1.0.0"
