"""What everything else builds on: markup, translated text, icons, keys, and the seats' names and colours."""
