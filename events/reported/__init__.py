"""Matches played with real cards, of which a scorekeeper reports each round."""
