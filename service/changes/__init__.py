"""The record of what is changed outside the log: names, merges, removals, tags and schemes."""
