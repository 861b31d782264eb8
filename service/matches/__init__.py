"""Storing, starting, moving in, viewing and replaying a match."""
