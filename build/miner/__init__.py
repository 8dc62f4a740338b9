"""Mines the daily puzzles from bot games: `make puzzles`. See docs/developing.md."""
