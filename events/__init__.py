"""command -> decide -> events -> fold -> state. No I/O, clock or random source."""
