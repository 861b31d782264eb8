"""Alembic scripts. They import nothing of Gurka's, so that they never change once released."""
