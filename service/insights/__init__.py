"""A measure of play, split by something: for one player or the club, with its uncertainty."""
