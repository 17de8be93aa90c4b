"""How well a segmentation explains a text, if each word may depend on the one before it."""

import numpy as np

from juncture.ragged import Array
from juncture.segmenting.models.discover.lattice import WINDOW
from juncture.segmenting.models.discover.learning import Learner

DISCOUNT = 0.7


def description_length(learner: Learner, starts: Array) -> float:
    """−Σ log p(word | previous word) under Kneser–Ney bigrams, with each token left out in turn."""
    found, edges = learner.lattice.found, learner.lattice.edges
    first = np.flatnonzero(starts)
    lengths = np.diff(first, append=len(starts))
    known = found[first, np.minimum(lengths, found.shape[1]) - 1] * (lengths <= found.shape[1])
    names = np.where(known > 0, known, -1 - first)
    _, words, counts = np.unique(names, return_inverse=True, return_counts=True)

    back = np.minimum(np.arange(len(starts)) - np.repeat(first, lengths), WINDOW - 1)
    grams = found[np.arange(len(starts)) - back, back]
    last, shares, size = grams[first + lengths - 1], 1 / counts[words], len(learner.suffix)
    step, stop = learner.spelling(
        np.bincount(grams, np.repeat(shares, lengths), size), np.bincount(last, shares, size)
    )
    chance = np.where(found[:, 0] > 0, learner.chance[found[:, 0]], 1 / len(found))
    spelled = np.exp(np.add.reduceat(np.log(step[grams] * chance), first)) * stop[last]

    types, ends = len(counts) + 1, np.searchsorted(first, edges[1:])
    words, spelled = np.insert(words + 1, ends, 0), np.insert(spelled, ends, 0)
    previous = np.roll(words, 1)
    pairs, pair, together = np.unique(
        previous * types + words, return_inverse=True, return_counts=True
    )
    followers, leaders = (np.bincount(side) for side in np.divmod(pairs, types))
    once = together[pair] == 1
    lower = np.maximum(leaders[words] - once - DISCOUNT, 0) + DISCOUNT * types * spelled
    escape = 1 + DISCOUNT * (followers[previous] - once)
    seen = np.maximum(together[pair] - 1 - DISCOUNT, 0)
    probability = (seen + escape * lower / len(pairs)) / np.bincount(previous)[previous]
    return -float(np.log(np.maximum(probability, 1e-300)).sum())
