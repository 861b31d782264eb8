"""The ways in which a sheet can be laid out. Each is read into the form of the first."""
