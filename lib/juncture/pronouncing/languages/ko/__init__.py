"""Korean, by the standard pronunciation."""
