"""A score pad and a referee, for a game that is played with real tiles."""
