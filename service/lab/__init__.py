"""What bots can find out: simulations, arenas, holes in a game, hints and analysis."""
