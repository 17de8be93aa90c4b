"""How sure a group's scores are, and any weighted sum of several groups' scores.

The variance has two parts. One is that of leaving out a recording at a time, from all the repeats
together. The other is what the models' own learning adds: the variance between repeats, less what
their test utterances explain. docs/studies.md gives the reasons.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import sparse

from juncture.analysis.studies.repeats import Repeat
from juncture.core.ragged import Array
from juncture.scoring.jackknife import Jackknife, interval, measures_of
from juncture.scoring.tallies import Tally

_MOST_OVERLAP = 0.5
"""Repeats that share more of their words than this differ too little to say how models vary."""


@dataclass(frozen=True, eq=False)
class Outcome:
    """One model on one group, or the difference of two. The last axis is of `MEASURES`."""

    scores: Array
    """In each repeat."""
    parts: Array
    jackknife: Jackknife
    """Over those parts."""
    cells: Array
    """By repeat and part, what those utterances add to the mean score."""
    overlap: float
    """The share of the group that a sample is, or 0 if only the seeds differ."""

    @classmethod
    def of_each_model(cls, repeats: Sequence[Repeat], overlap: float) -> list[Self]:
        parts = np.unique(np.concatenate([repeat.parts for repeat in repeats]))
        models = len(repeats[0].train_words)
        tallies = np.zeros((len(repeats), len(parts), models, len(Tally)), np.int64)
        for rows, repeat in zip(tallies, repeats, strict=True):
            rows[np.searchsorted(parts, repeat.parts)] = repeat.tallies
        totals = tallies.sum(axis=(0, 1))
        scores = measures_of(tallies.sum(axis=1))
        without_each_cell = measures_of(totals - tallies)
        cells = measures_of(totals) - without_each_cell
        by_part = tallies.sum(axis=0)
        return [
            cls(
                scores[:, model],
                parts,
                Jackknife.of(by_part[:, model]),
                cells[:, :, model],
                overlap,
            )
            for model in range(models)
        ]

    def __sub__(self, other: "Outcome") -> "Outcome":
        """Two models on the same samples."""
        scores, jackknife = self.scores - other.scores, self.jackknife - other.jackknife
        return Outcome(scores, self.parts, jackknife, self.cells - other.cells, self.overlap)

    def between_repeats(self) -> tuple[Array, Array]:
        """The variance of the mean score that the repeats show, and what test utterances explain.

        Repeats overlap, and so share some of their luck. The factor puts that back.
        """
        count = len(self.scores)
        if count < 2:
            # One sample cannot show it, and an interval without it would be far too narrow.
            unseen = np.full_like(self.scores[0], np.nan if self.overlap else 0)
            return unseen, unseen
        overlap = min(self.overlap, _MOST_OVERLAP)
        factor = 1 + count * overlap / (1 - overlap)
        shown = self.scores.var(axis=0, ddof=1) / count
        explained = count * self.cells.var(axis=0, ddof=1).sum(axis=0)
        return factor * shown, factor * explained


def weighted_sums(
    outcomes: Sequence[Outcome], weights: sparse.csr_array, measures: list[int], confidence: float
) -> Array:
    """By row of `weights` and by measure: the estimate, the low end and the high end.

    A recording that is in several of the groups is left out of them all at once, which pairs them.
    """
    estimates = weights @ np.array([each.scores.mean(axis=0)[measures] for each in outcomes])
    of_parts, freedom_of_parts = _of_recordings(outcomes, weights, measures)
    shown, explained = np.array([each.between_repeats() for each in outcomes]).swapaxes(0, 1)
    squared = weights.power(2)
    of_learning = np.maximum(squared @ (shown - explained)[:, measures], 0)
    variances = of_parts + of_learning

    # Satterthwaite's degrees of freedom. One repeat shows no variance, so its divisor is idle.
    spare_repeats = np.array([max(len(each.scores) - 1, 1) for each in outcomes])
    doubt = weights.power(4) @ (shown[:, measures] ** 2 / spare_repeats[:, None])
    doubt = np.where(of_learning > 0, doubt, 0) + of_parts**2 / freedom_of_parts
    freedom = np.divide(variances**2, doubt, out=np.ones_like(doubt), where=doubt != 0)
    ends = interval(estimates, variances, np.maximum(freedom, 1), confidence)
    return np.concatenate([estimates[..., None], ends], axis=-1)


def _of_recordings(
    outcomes: Sequence[Outcome], weights: sparse.csr_array, measures: list[int]
) -> tuple[Array, Array]:
    """The jackknife's variances, and their degrees of freedom. A group of one part gives NaN."""
    _, columns = np.unique(np.concatenate([each.parts for each in outcomes]), return_inverse=True)
    rows = np.repeat(np.arange(len(outcomes)), [len(each.parts) for each in outcomes])
    influences = np.concatenate([each.jackknife.influences[:, measures] for each in outcomes])

    def by_part(values: Array) -> sparse.csr_array:
        return sparse.csr_array((values, (rows, columns)))

    variances = np.column_stack([(weights @ by_part(x)).power(2).sum(axis=1) for x in influences.T])
    own = np.array([(each.jackknife.influences[:, measures] ** 2).sum(axis=0) for each in outcomes])
    own_freedom = np.array([each.jackknife.freedom or np.nan for each in outcomes])
    unpaired, doubt = weights.power(2) @ own, weights.power(4) @ (own**2 / own_freedom[:, None])
    freedom = np.divide(unpaired**2, doubt, out=np.ones_like(doubt), where=doubt != 0)
    parts_used = (abs(weights) @ by_part(np.ones(len(rows))) > 0).sum(axis=1)
    return variances, np.minimum(freedom, np.maximum(parts_used - 1, 1)[:, None])
