"""Cards, match state and rules. No I/O, clock or random source."""
