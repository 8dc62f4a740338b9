"""Looking at a game from outside: diagrams, replays, puzzles, reviews and a lesson's unsaved game."""
