"""What can be asked of a match."""
