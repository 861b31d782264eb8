"""The read-only interfaces through which rules see a match, and their forms over the state."""
