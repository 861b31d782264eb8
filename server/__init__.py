"""HTTP, the live socket and the pages. It parses, calls a use case on a thread, and answers."""
