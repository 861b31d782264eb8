"""The built-in games, and how a game's text and options become pinned rules."""
