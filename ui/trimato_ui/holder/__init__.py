"""What holds a match for the play screen, and the companions that save it and send it."""
