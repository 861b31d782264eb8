"""The rows of a score sheet, put through the rules."""
