from toutcourt.versailles.adapters.openspiel import NAME, VersaillesGame, VersaillesState

__all__ = ["NAME", "VersaillesGame", "VersaillesState"]
