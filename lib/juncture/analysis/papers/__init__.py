"""One module for each paper, with the figures that it states: see `analysis.comparison`."""
