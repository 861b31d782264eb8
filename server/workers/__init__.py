"""What runs beside the event loop, or with nobody asking."""
