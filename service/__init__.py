"""The use cases. Each is a function over `Ports`, the interfaces that the root wires up."""
