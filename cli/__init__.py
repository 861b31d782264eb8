"""The `gurka` command. It parses, calls a use case, and prints."""
