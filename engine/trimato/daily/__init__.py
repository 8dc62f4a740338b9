"""The bank of daily puzzles. See docs/puzzles.md.

A game with puzzles has two files here that bear its name: a bank with one line a day, and the module that
reads such a line. The first word of a line is the puzzle's theme.
"""
