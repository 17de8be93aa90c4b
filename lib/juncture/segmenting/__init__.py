"""Models that learn where words start, and cut utterances there."""
