"""Cards, and how they are written, shown and typed."""
