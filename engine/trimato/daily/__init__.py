"""The bank of daily puzzles. See docs/developing.md.

A game with puzzles has a bank with one line a day, and a module that reads such a line. The first word of a
line is the puzzle's theme.
"""
