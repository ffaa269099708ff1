"""The page after a match: who won, how, what it has brought, and what to do next."""
