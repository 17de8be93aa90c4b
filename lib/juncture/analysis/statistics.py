"""The statistics of a segmented text, as wordseg-stats defines them, and its mean lengths."""

import math

import numpy as np

from juncture.core.arrays import Counts
from juncture.core.batch import Batch
from juncture.core.ragged import Array, Ragged
from juncture.segmenting.strings import distinct

WINDOW = 10
"""The words over which the moving-average type–token ratio is taken."""

Statistics = dict[str, float | None]


def statistics_of(text: Batch) -> Statistics:
    """Syllables are counted only if the text has tags for them."""
    _, word_types = distinct(text.words)
    syllables = None
    if text.syllable_starts is not None:
        edges = np.flatnonzero(np.append(text.syllable_starts, True))
        _, syllable_types = distinct(Ragged(text.phones, edges))
        syllables = np.bincount(syllable_types)
    one_word = int(np.count_nonzero(np.diff(text.utterance_edges) == 1))
    return (
        of_frequencies(text.utterance_count, np.bincount(text.phones), np.bincount(word_types))
        | _of_unit("syllable", syllables)
        | {"one_word_utterances": one_word, "mattr": _mattr(word_types)}
    )


def of_frequencies(
    utterances: int, phones: Counts, words: Counts, alike: Counts | None = None
) -> Statistics:
    """Those that need only the frequency of each phone and word. So many words may be `alike`.

    The normalised segmentation entropy is as wordseg has it:
    −Σ p(w) log₂ p(w) over the word tokens, divided by the number of phones less one.
    """
    alike = np.ones_like(words) if alike is None else alike
    tokens, phone_count = int(words @ alike), int(phones.sum())
    shares = words / tokens
    information = math.fsum(alike * words * shares * np.log2(1 / shares))
    return {
        "utterances": utterances,
        **_of_unit("word", words, alike),
        **_of_unit("phone", phones[phones > 0]),
        "words_per_utterance": tokens / utterances,
        "phones_per_word": phone_count / tokens,
        "entropy": information / (phone_count - 1) if phone_count > 1 else None,
    }


def _of_unit(unit: str, frequencies: Counts | None, alike: Counts | None = None) -> Statistics:
    names = [f"{unit}_{count}" for count in ("tokens", "types", "hapaxes")]
    if frequencies is None:
        return dict.fromkeys(names)
    alike = np.ones_like(frequencies) if alike is None else alike
    counts = (frequencies @ alike, alike.sum(), alike[frequencies == 1].sum())
    return dict(zip(names, map(int, counts), strict=True))


def _mattr(types: Array) -> float | None:
    """The mean share of distinct words in a window. As in wordseg, the last window is not used."""
    windows = len(types) - WINDOW
    if windows < 1:
        return None
    distinct_words = windows  # the first word of each
    is_new = np.ones(len(types), bool)
    for place in range(1, WINDOW):
        # Whether a word is none of the `place` words before it.
        is_new[place:] &= types[place:] != types[:-place]
        distinct_words += int(np.count_nonzero(is_new[place : place + windows]))
    return distinct_words / (WINDOW * windows)
