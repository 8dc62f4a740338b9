"""The score pad and referee for the real Tri-Ominos box. The engine's `ScorePad` does all the counting."""
