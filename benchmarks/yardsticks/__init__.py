"""Programs that are timed only to have something to compare with."""
