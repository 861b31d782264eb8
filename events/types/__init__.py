"""What can happen in a match. Each event states its outcome, so that reading needs no rules."""
