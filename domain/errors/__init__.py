"""Every error that Gurka raises on purpose. Each message tells a person what to do next."""
