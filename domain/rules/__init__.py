"""Small rules, one folder for each kind, and the catalogue that names them."""
