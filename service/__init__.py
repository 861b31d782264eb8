"""The use cases, by feature. Each is a function whose first arguments are what it needs."""
