"""A game that is played by sending turn links."""
