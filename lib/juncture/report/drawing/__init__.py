"""Figures, drawn as SVG with their text left as text."""
