"""Checking a stored match against its chain and its rules."""
