"""What playing and watching both show: the timeline, stills, snippets, sharing, the rules and hints."""
