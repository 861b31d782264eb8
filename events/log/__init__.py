"""Events as they are stored: the codec, the hash chain and the repository interface."""
