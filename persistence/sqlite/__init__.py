"""One file, one writer at a time."""
