"""One board for each game: it draws a state, animates its events, and turns actions into moves."""
