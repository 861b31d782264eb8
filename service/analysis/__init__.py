"""Analysing whole matches, and keeping what has been worked out."""
