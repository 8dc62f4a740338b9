"""Trimato for those who write in files. pyproject.toml registers these with the engine as entry points."""
