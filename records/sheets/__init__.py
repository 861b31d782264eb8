"""Score sheets as people keep them, in CSV or xlsx."""
