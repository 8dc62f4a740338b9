"""Stories: replays and puzzles played ahead of time, for a viewer without Python. See docs/formats.md."""
