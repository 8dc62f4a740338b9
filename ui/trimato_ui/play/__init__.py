"""Playing a game: set-up, the table, its menu and the result."""
