"""From spelled words to phones."""
