"""Buttons, dialogs and other markup that several features draw."""
