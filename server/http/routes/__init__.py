"""The API, a module for each subject."""
