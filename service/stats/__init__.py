"""Leaderboards, ratings and other figures over many matches."""
