"""The use cases' storage interfaces, in SQL that both databases run."""
