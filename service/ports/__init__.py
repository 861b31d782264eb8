"""Interfaces that several features need from the layers above, and their records."""
