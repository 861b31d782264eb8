"""A receipt for the whole book: making one, and comparing the book with it."""
