"""Looking at a game from outside: diagrams, replays, puzzles and a lesson's unsaved game."""
