"""Playing on from a position of another match, and comparing the two."""
