"""From raw corpora to word boundaries and word classes."""

__version__ = "0.1.0"
