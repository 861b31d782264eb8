"""Matches in files: checking, importing and exporting them."""
