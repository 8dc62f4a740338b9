"""All that a device keeps: games, pads, drafts, puzzle progress and settings. See docs/playing.md."""
