"""State without markup: the table, its saves, the settings, the routes and the host."""
