"""The rows that statistics are read from, worked out from events alone."""
