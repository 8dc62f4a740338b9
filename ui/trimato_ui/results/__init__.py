"""Who has won how often, and how the puzzles have gone."""
