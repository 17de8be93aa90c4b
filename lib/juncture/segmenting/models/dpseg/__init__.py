"""The Bayesian lexical models of Goldwater, Griffiths & Johnson (2009), of unigrams and bigrams.

A sampler segments an excerpt. The counts of its last sample then cut any utterance.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from juncture.core.batch import Batch
from juncture.core.ragged import Array
from juncture.segmenting.models.dpseg.decoding import best_ends
from juncture.segmenting.models.dpseg.restaurants import Prior, Restaurants, restore_pairs
from juncture.segmenting.models.dpseg.sampler import Sampler
from juncture.segmenting.models.dpseg.spans import (
    EDGE,
    LONGEST_WORD,
    numbered,
    places_of,
    spans_of,
    starts_of_words,
    word_lengths,
)
from juncture.segmenting.storable import stored_as
from juncture.segmenting.strings import distinct, in_known_symbols
from juncture.segmenting.text import Text
from juncture.segmenting.traits import Traits
from juncture.segmenting.word_counts import WordCounts, is_counts
from juncture.settings.learning import Learning

PRIORS = {
    "bigram": Prior(
        word_concentration=3000, pair_concentration=100, word_end=0.2, utterance_end=0.5
    ),
    "unigram": Prior(word_concentration=20, pair_concentration=0, word_end=0.5, utterance_end=0),
}
"""The paper's."""
TRAINING_PHONES = 200_000
SWEEPS = 4000
FIRST_POWER = 0.2
"""Annealing raises the posterior to a power that climbs evenly from this to 1."""
_PHONES_AT_ONCE = 2**14

TRAITS = Traits(variants=tuple(PRIORS))


@stored_as("dpseg/model")
@dataclass(frozen=True, eq=False)
class DpsegModel:
    """Its *entries* are the edge, which is 0, and then the words."""

    symbols: tuple[str, ...]
    prior: Prior
    words: WordCounts
    tables: Array
    """t(w) for each entry."""
    pairs: Array
    """Three rows: an entry, the next entry, and how often those two were heard together."""

    def __post_init__(self) -> None:
        # Compiled loops check no bounds, and a model may come from a file.
        self.words.check_phones(self.symbols)
        entries = len(self.words.counts) + 1
        if len(self.tables) != entries or len(self.pairs) != 3:
            raise ValueError("the counts have the wrong shapes")
        if not all(map(is_counts, (self.tables, *self.pairs))) or np.any(self.pairs[:2] >= entries):
            raise ValueError("the counts are out of range")
        if np.any(self.words.words.lengths > LONGEST_WORD):
            raise ValueError("a word is too long")

    @cached_property
    def _compiled(self) -> tuple[Array, Restaurants]:
        """The numbers of the words and of their parts, and the counts under those numbers."""
        words = self.words.words
        places = places_of(words)
        spans, numbers = numbered(places)
        last_places = np.flatnonzero(places == EDGE)[1:] - 1
        entries = np.append(EDGE, spans[last_places, words.lengths - 1])
        previous, following, counts = self.pairs.astype(np.int64)
        novelty = self.prior.of_words(word_lengths(spans), len(self.symbols))
        heard = Restaurants.empty(self.prior, novelty, len(counts))
        heard.words["tables"][entries], heard.totals["tables"] = self.tables, self.tables.sum()
        restore_pairs(heard, entries[previous], entries[following], counts)
        return numbers, heard

    def word_starts(self, speech: Batch) -> Array:
        speech = in_known_symbols(speech, self.symbols)
        marks = np.arange(0, len(speech.phones), _PHONES_AT_ONCE)
        edges = np.union1d(np.searchsorted(speech.utterances.edges, marks), speech.utterance_count)
        pieces = (speech.between(start, stop) for start, stop in pairwise(edges))
        return np.concatenate([np.zeros(0, bool), *map(self._starts, pieces)])

    def _starts(self, piece: Batch) -> Array:
        numbers, heard = self._compiled
        places = places_of(piece.utterances)
        return starts_of_words(places, best_ends(heard, spans_of(places, numbers, False)))

    def lexicon(self) -> list[tuple[tuple[str, ...], float]]:
        """The words of the last sample, commonest first."""
        return self.words.listed(self.symbols)


def fit(text: Text, options: Learning, variant: str) -> DpsegModel:
    speech = text.excerpt(TRAINING_PHONES).unsegmented().compacted()
    prior = PRIORS[variant or "bigram"]
    sampler = Sampler(speech.utterances, prior, len(speech.symbols), options.seed)
    sampler.run(np.linspace(FIRST_POWER, 1, SWEEPS))
    return model_of(sampler, speech, prior)


def model_of(sampler: Sampler, speech: Batch, prior: Prior) -> DpsegModel:
    """The counts of the sampler's present state."""
    sample = speech.cut(starts_of_words(sampler.places, sampler.ends))
    words, word_of_token = distinct(sample.words)
    entry_of_token = np.insert(word_of_token + 1, sample.utterance_edges, EDGE)
    tables = np.zeros(len(words) + 1, np.int64)
    tables[entry_of_token] = sampler.heard.words["tables"][sampler.tokens()[1]]
    neighbours = np.stack([entry_of_token[:-1], entry_of_token[1:]])
    pairs = np.vstack(np.unique(neighbours, axis=1, return_counts=True))
    return DpsegModel(speech.symbols, prior, WordCounts.of(sample.words), tables, pairs)
