"""Tables on a server: access, invitations, and the moves that are made for a seat."""
