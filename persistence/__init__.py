"""The log, its projections and the players, on SQLAlchemy Core."""
