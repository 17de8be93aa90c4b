"""Drawing samples of one size from every group, and if wanted of one spread of lengths."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial, reduce
from operator import add
from statistics import median_low
from typing import Self

import numpy as np

from juncture.analysis.studies.groups import GroupSize
from juncture.core.batch import Batch
from juncture.core.ragged import Array
from juncture.core.sampling import BINS, Sample, bins_of, disjoint_samples, words_by_bin
from juncture.core.sums import Sums
from juncture.errors import InputError
from juncture.segmenting.text import CorpusText

_LARGEST_DEFAULT = 100_000
_TINY_GROUP = 200
"""A group of fewer words has no say in the default size, unless nearly all groups are so small."""
_SPARE_UTTERANCES = 50
"""With this many to spare, twice the needed share of a group all but surely holds its samples."""


@dataclass(frozen=True)
class Matching:
    words: int | None
    """Of each sample. If None, each group is its own sample."""
    trains: bool
    """Whether a group must also give a sample to train on."""
    quotas: tuple[tuple[int, int], ...] = ()
    """Each length of utterance, with how many such a sample has."""

    @classmethod
    def of(cls, sizes: Sequence[GroupSize], words: int | None, lengths: bool, trains: bool) -> Self:
        """With no number of `words`, the samples are as large as all but the small groups allow."""
        if words == 0:
            return cls(None, trains)
        needed = _samples_needed(trains)
        if words is None:
            able = _all_but_the_small(sizes)
        else:
            able = [size for size in sizes if size.words >= words * needed]
        if not (lengths and able):
            return cls(words or _round_down(min(size.words for size in able) // 2), trains)
        shares = _common_shares(able)
        common_words = float(shares.keys @ shares.values)
        if not common_words:
            raise InputError("the groups have no length of utterance in common to match")
        words = words or _round_down(int(min(size.words for size in able) * common_words) // 2)
        held = np.array([_utterances_of(shares.keys, size) for size in able])
        quotas = _quotas(shares.keys, shares.values * words / common_words, held // needed)
        if not quotas:
            raise InputError("the groups have too few utterances of the same lengths to match")
        return cls(words, trains, quotas)

    def shortfall(self, size: GroupSize) -> str | None:
        """Why a group cannot be in the study."""
        needed = _samples_needed(self.trains)
        if self.words is None or self.samples_in(size) >= needed:
            return None
        if size.words < needed * self.words:
            return f"fewer than the {needed * self.words:,} words needed"
        return "too few utterances of some length" if self.quotas else "an utterance is too long"

    def samples_in(self, size: GroupSize) -> int:
        """How many disjoint samples the group surely has, up to the two that can be used."""
        if self.words is None:
            return 1
        if self.quotas:
            held = dict(zip(size.lengths.keys.tolist(), size.lengths.values.tolist(), strict=True))
            return min(2, *(held.get(length, 0) // count for length, count in self.quotas))
        overshoot = int(size.lengths.keys[-1])
        leaves_some = size.words >= self.words + overshoot
        return min(size.words // self.words, 2 if leaves_some else 1)

    def reach(self, size: GroupSize) -> float:
        """The share of a group, by its lowest tickets, within which both samples lie."""
        if self.words is None or not self.samples_in(size):
            return 1
        if self.quotas:
            held = dict(zip(size.lengths.keys.tolist(), size.lengths.values.tolist(), strict=True))
            shares = [(4 * n + _SPARE_UTTERANCES) / held[length] for length, n in self.quotas]
        else:
            shares = [
                (4 * self.words + _SPARE_UTTERANCES * int(size.lengths.keys[-1])) / size.words
            ]
        return min(max(shares) + 2 / BINS, 1)

    def within_reach(self, batch: Batch, reach: float, seed: int) -> Array:
        return bins_of(batch, self._seed(seed)) < reach * BINS

    def draw(self, group: CorpusText, size: GroupSize, seed: int) -> list[CorpusText]:
        """The training sample, if the group has room for one, and then the test sample."""
        count = self.samples_in(size)
        if self.words is None:
            return [group.within(Sample(seed))]
        if not self.quotas:
            bins = group.total(partial(words_by_bin, seed=seed))
            return [group.within(each) for each in disjoint_samples(bins, self.words, seed, count)]
        cells = group.total(partial(_utterances_by_cell, seed=self._seed(seed)))
        ranges = [self._cell_ranges(cells, number) for number in range(count)]
        reseeded = group.within(Sample(seed))
        return [reseeded.where(_InCells(self._seed(seed), each)) for each in ranges]

    def _seed(self, seed: int) -> int:
        """Quotas use other tickets than a model's excerpt, which would else be all of a sample."""
        return ~seed if self.quotas else seed

    def _cell_ranges(self, cells: Sums, number: int) -> tuple[int, ...]:
        """The start and the stop, for each length in turn, of the sample with this number."""
        before = np.cumsum(cells.values) - cells.values
        edges = []
        for length, count in self.quotas:
            own = cells.keys // BINS == length
            keys = np.append(cells.keys[own], (length + 1) * BINS)
            places = before[own] - before[own][0]
            edges += keys[np.searchsorted(places, [number * count, (number + 1) * count])].tolist()
        return tuple(edges)


def _samples_needed(trains: bool) -> int:
    """One to test on, and perhaps one to train on."""
    return 2 if trains else 1


def _cells(batch: Batch, seed: int) -> Array:
    """Each utterance's length and bin of tickets, as one number."""
    return np.diff(batch.utterance_edges) * BINS + bins_of(batch, seed)


def _utterances_by_cell(batch: Batch, seed: int) -> Sums:
    return Sums.of(_cells(batch, seed), np.ones(batch.utterance_count, np.int64))


@dataclass(frozen=True)
class _InCells:
    seed: int
    edges: tuple[int, ...]
    """Starts and stops in turn."""

    def __call__(self, batch: Batch) -> Array:
        return np.searchsorted(self.edges, _cells(batch, self.seed), "right") % 2 == 1


def _all_but_the_small(sizes: Sequence[GroupSize]) -> list[GroupSize]:
    """A group is small with under a quarter of the median's words."""
    least = min(_TINY_GROUP, max(size.words for size in sizes) / 4)
    typical = median_low(size.words for size in sizes if size.words >= least)
    return [size for size in sizes if size.words >= max(least, typical / 4)]


def _round_down(words: int) -> int:
    """To one digit and zeros, so that a corpus can grow a little and keep its samples."""
    power = 10 ** (len(str(words)) - 1)
    return min(max(words // power * power, 1), _LARGEST_DEFAULT)


def _common_shares(sizes: Sequence[GroupSize]) -> Sums:
    """For each length that all the groups have, the fewest such utterances that any has a word."""
    presence = reduce(add, (Sums(s.lengths.keys, np.ones_like(s.lengths.keys)) for s in sizes))
    lengths = presence.keys[presence.values == len(sizes)]
    rates = [_utterances_of(lengths, size) / size.words for size in sizes]
    return Sums(lengths, np.min(rates, axis=0))


def _utterances_of(lengths: Array, size: GroupSize) -> Array:
    """How many utterances a group has of each of some of its lengths."""
    return size.lengths.values[np.searchsorted(size.lengths.keys, lengths)]


def _quotas(lengths: Array, wanted: Array, spare: Array) -> tuple[tuple[int, int], ...]:
    """Whole numbers near the `wanted` utterances of each length, of which groups can `spare` some.

    Each is rounded down. The words so lost go to the next shorter lengths, as far as that costs
    no group its place in the study.
    """
    counts = np.floor(wanted).astype(int)
    has_enough = np.all(spare >= counts, axis=1)
    most = spare[has_enough].min(axis=0) if has_enough.any() else counts.copy()
    for place in reversed(range(len(lengths))):
        lost_words = round(float(lengths[place:] @ (wanted - counts)[place:]))
        counts[place] = min(counts[place] + lost_words // lengths[place], most[place])
    pairs = zip(lengths.tolist(), counts.tolist(), strict=True)
    return tuple((length, count) for length, count in pairs if count)
