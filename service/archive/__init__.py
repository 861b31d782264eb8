"""Finding past matches, and changing many at once."""
