"""Leagues by a club's own scheme, the schemes saved with seasons, and reports for members."""
