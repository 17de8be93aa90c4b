"""One module for each format, named as users name it. Each defines `FORMAT`."""
