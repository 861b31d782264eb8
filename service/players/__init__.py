"""Names, tokens, sign-in links and preferences."""
