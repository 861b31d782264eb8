"""Plain records that the use cases take and return."""
