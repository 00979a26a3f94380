"""La cour à Versailles, a dice-placement game."""
