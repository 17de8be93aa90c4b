"""The output folder: its format, its lock, its record of runs, and the files it shows."""
