"""The daily puzzles: today's, earlier days, and practice by theme."""
