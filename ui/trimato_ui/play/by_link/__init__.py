"""A game that is played by sending turn links. It is a feature, fetched on first use."""
