"""Where each round of a long match starts, so that reading need not begin at the first."""
