"""Precision, recall and F for boundaries, tokens and types, and the other scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from juncture.core.batch import Batch
from juncture.core.ragged import Array
from juncture.scoring.items import ItemCounts
from juncture.scoring.rand import adjusted_rand, phone_pairs
from juncture.scoring.tallies import Tally, Token, judge, tally

Scores = dict[str, Any]


def ratio(part: Array | float, whole: Array | float) -> Array:
    """part / whole, and NaN where that is undefined."""
    return np.divide(part, np.where(np.equal(whole, 0), np.nan, whole))


def precision_recall_f(hits: Any, found: Any, wanted: Any) -> dict[str, Array]:
    return {
        "precision": ratio(hits, found),
        "recall": ratio(hits, wanted),
        "f": ratio(2 * hits, found + wanted),
    }


def running_scores(tallies: Array) -> Scores:
    """The scores that tallies give, as arrays over all but the last axis."""
    tokens = tallies[..., : len(Token)].sum(axis=-1)
    words, true_cuts = tallies[..., Tally.GOLD_WORDS], tallies[..., Tally.TRUE_CUTS]
    utterances = tallies[..., Tally.UTTERANCES]
    cuts, boundaries, edges = tokens - utterances, words - utterances, 2 * utterances
    return {
        "boundary": precision_recall_f(true_cuts, cuts, boundaries),
        "boundary_with_edges": precision_recall_f(
            true_cuts + edges, cuts + edges, boundaries + edges
        ),
        "token": precision_recall_f(tallies[..., Tally.WORDS], tokens, words),
        "under_per_word": ratio(boundaries - true_cuts, words),
        "over_per_word": ratio(cuts - true_cuts, words),
    }


def scores(tallies: Array, types: tuple[int, int, int]) -> Scores:
    """Every score as a fraction or None, from one row of tallies and `ItemCounts.word_types`."""
    running = running_scores(tallies)
    rates = {name: running.pop(name) for name in ("under_per_word", "over_per_word")}
    return plain(running | {"type": precision_recall_f(*types)} | rates)


@dataclass(frozen=True, eq=False)
class Agreement:
    """All that the scores need to know of some utterances."""

    tallies: Array
    pairs: Array
    items: ItemCounts

    @classmethod
    def of(cls, output: Batch, gold: Batch) -> Self:
        judged = judge(output, gold)
        return cls(
            tally(output, gold, judged, np.zeros(gold.utterance_count, np.int64))[0],
            phone_pairs(output, gold),
            ItemCounts.of(gold, [(output, judged.kinds)]),
        )


def evaluate(output: Batch, gold: Batch) -> Scores:
    """The scores of an output against its gold, which must number its phones alike."""
    return scores_of_parts([Agreement.of(output, gold)])


def scores_of_parts(parts: Sequence[Agreement]) -> Scores:
    """The scores of a whole text. All its parts must number their phones alike."""
    tallies = np.sum([part.tallies for part in parts], axis=0)
    types = ItemCounts.merge([part.items for part in parts]).word_types(0)
    rand = adjusted_rand(np.sum([part.pairs for part in parts], axis=0))
    return scores(tallies, types) | {"adjusted_rand": plain(rand)}


def plain(value: Any) -> Any:
    """A nest of NumPy values as JSON takes it, with None for NaN."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, np.ndarray | np.generic):
        return plain(value.tolist())
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return None if isinstance(value, float) and not np.isfinite(value) else value
