"""Who sees what. Everything that leaves the engine is built in `redact.py`, from allow-lists."""
