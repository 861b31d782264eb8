"""Games and bots, from files and installed packages."""
