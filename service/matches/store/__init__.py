"""Loading, caching and committing a match."""
