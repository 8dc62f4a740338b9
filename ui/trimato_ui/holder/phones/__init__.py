"""A phone each: pairing, the middle that holds the match, and the stand-in on a phone."""
