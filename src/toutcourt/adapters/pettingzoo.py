from toutcourt.versailles.adapters.pettingzoo import VersaillesEnv, env

__all__ = ["VersaillesEnv", "env"]
