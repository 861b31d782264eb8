"""Computer players. A bot gets its seat's view and a random source, and nothing else."""
