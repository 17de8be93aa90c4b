"""Expectation–maximisation of a lexicon, in which no token is evidence for itself."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from juncture.ragged import Array, Ragged
from juncture.segmenting.models.discover.cues import Cues
from juncture.segmenting.models.discover.lattice import WINDOW, Lattice, Usage, Weights
from juncture.segmenting.models.discover.substrings import LONGEST, Substrings

ROUNDS = 10
LENGTH_COST, LENGTH_POWER = 0.45, 1.6
PURITY = 0.5
_PRIOR = 5.0


@dataclass(frozen=True, eq=False)
class Learner:
    """Distinct utterances, and all that follows from them before any is cut."""

    substrings: Substrings
    cues: Cues
    lattice: Lattice
    heard: Array
    """How often each substring occurs."""
    chance: Array
    """Π p(phone) for each substring. Weights are relative to it, which changes no cut."""
    suffix: Array

    @classmethod
    def of(cls, utterances: Ragged, vowels: Array) -> Self:
        substrings = Substrings.repeated_in(utterances)
        found = substrings.find(utterances)
        cues = Cues.learn(substrings, found, utterances.edges)
        lattice = Lattice(found, utterances.edges, vowels[utterances.values], cues.at(found))
        heard = sum(np.bincount(column, minlength=len(substrings)) for column in found.T)
        frequency = np.bincount(utterances.values) / len(found)
        chance = np.ones(len(substrings))
        for level in substrings.levels:
            chance[level] = chance[substrings.prefix[level]] * frequency[substrings.last[level]]
        return cls(substrings, cues, lattice, np.asarray(heard), chance, substrings.suffix(WINDOW))

    def learn(self, pressure: float) -> Weights:
        """The weights, where a word of n phones gains exp(pressure − cost · (n^power − n))."""
        n = np.arange(1, LONGEST + 1)
        length = np.exp(pressure - LENGTH_COST * (n**LENGTH_POWER - n))
        tokens, grams = self.heard.astype(float), np.ones(len(self.suffix))
        familiar = (tokens - 1) / len(self.lattice.found) / self.chance
        familiar[0] = 0
        weights = Weights(familiar, np.ones(len(tokens)), 0.75 * grams, 0.025 * grams, length)
        for _ in range(ROUNDS):
            usage = self.lattice.expect(weights, _shares(tokens))[1]
            weights, tokens = self._reweigh(usage, length), usage.tokens
        return weights

    def _reweigh(self, usage: Usage, length: Array) -> Weights:
        """familiar[w] = (Σp − Σp² / Σp) / tokens: the count of w, less a typical token's own."""
        tokens, total = usage.tokens, usage.tokens.sum()
        others = np.maximum(tokens - usage.squares / (tokens + 1e-30), 0)
        familiar = others / total / self.chance
        purity = ((tokens + 1) / (self.heard + 1)) ** PURITY
        familiar[0], purity[0] = 0, 1
        step, stop = self.spelling(usage.steps, usage.stops)
        novelty = tokens @ _shares(tokens) / total
        return Weights(familiar, purity, step, stop * novelty, length)

    def spelling(self, steps: Array, stops: Array) -> tuple[Array, Array]:
        """An interpolated n-gram model of the phones of word types, and of where they end."""
        size, levels = len(steps), self.substrings.levels[:WINDOW]
        prefix, suffix = self.substrings.prefix[:size], self.suffix
        frequency = self.chance[:size] / self.chance[prefix]
        pooled_steps, pooled_stops = steps.copy(), stops.copy()
        for level in levels[:0:-1]:
            pooled_steps += np.bincount(suffix[level], pooled_steps[level], size)
            pooled_stops += np.bincount(suffix[level], pooled_stops[level], size)
        overall = (stops.sum() + 1) / (steps.sum() + 2)

        def smooth(part: Array, whole: Array, lower: Array) -> Array:
            return (part + _PRIOR * lower) / (whole + _PRIOR)

        def contexts(counts: Array) -> Array:
            return np.bincount(prefix[1:], counts[1:], size)[prefix]

        follows, ends = frequency.copy(), np.full(size, overall)
        lower_follows, lower_ends = follows.copy(), ends.copy()
        pooled_contexts = contexts(pooled_steps)
        for level in levels:
            if level is not levels[0]:
                lower_follows[level] = follows[suffix[level]]
            lower_ends[level] = ends[suffix[level]]
            follows[level] = smooth(
                pooled_steps[level], pooled_contexts[level], lower_follows[level]
            )
            ends[level] = smooth(pooled_stops[level], pooled_steps[level], lower_ends[level])
        start = slice(1, levels[-1].start)
        follows[start] = smooth(steps, contexts(steps), follows)[start]
        ends[start] = smooth(stops, steps, ends)[start]
        ends = np.clip(ends, 1e-4, 1 - 1e-4)
        return follows / frequency * (1 - ends), ends / (1 - ends)


def _shares(tokens: Array) -> Array:
    shares = 1 / np.maximum(tokens, 1)
    shares[0] = 1
    return shares
