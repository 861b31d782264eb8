"""Keeping and correcting the score of matches played with real cards."""
