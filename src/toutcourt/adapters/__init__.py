"""The public addresses of the adapters for PettingZoo and OpenSpiel."""
