"""Splitting text in which each line is one utterance."""

from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from juncture.phrases import Phrases
from juncture.ragged import Ragged, edges_of


def lines_of(text: str) -> pa.Array:
    return pc.split_pattern(pa.array([text], pa.large_string()), "\n").values


def split_lines(text: str, separator: str, respell: Callable[[str], str] | None = None) -> Phrases:
    """Split each line at `separator`, respell each distinct word, and discard the empty ones."""
    lines = pc.split_pattern(lines_of(text), separator)
    encoded = lines.values.dictionary_encode()
    vocabulary = encoded.dictionary
    if respell:
        vocabulary = pa.array(map(respell, vocabulary.to_pylist()), pa.large_string())
    words = encoded.indices.to_numpy()
    real = (Ragged.of_bytes(vocabulary).lengths > 0).take(words)
    lengths = Ragged(real, lines.offsets.to_numpy()).sums(np.int32)
    spoken = np.flatnonzero(lengths)
    return Phrases(vocabulary, words[real], edges_of(lengths[spoken]), spoken)


def split_at_spaces(text: str) -> Phrases:
    return split_lines(text, " ")
