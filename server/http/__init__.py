"""The API: what a request passes on its way to a route, and the routes."""
