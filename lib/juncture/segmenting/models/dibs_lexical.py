"""Lexical DiBS (Daland & Pierrehumbert 2011): word edges are those of a lexicon, each word once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np

from juncture.core.batch import Batch, inventory
from juncture.core.ragged import Array, Ragged
from juncture.segmenting.diphones import DiphoneModel, model_from_edges
from juncture.segmenting.fingerprints import fingerprints
from juncture.segmenting.strings import distinct
from juncture.segmenting.text import Text
from juncture.segmenting.traits import Gold, Traits
from juncture.segmenting.word_list import read_word_list
from juncture.settings.learning import Learning

TYPES_PER_PAGE = 2**21
"""The most word types that one pass over the text brings together. This bounds the memory."""
MOST_PAGES = 8
"""A lexicon with more types than fit on these pages is known by a random sample of them."""

TRAITS = Traits(
    gold=(Gold.WORD_TYPES, Gold.BOUNDARY_RATE), settings=("threshold", "boundary_rate"), quick=True
)


def fit(text: Text, options: Learning, variant: str) -> DiphoneModel:
    counts = text.counts
    initial, final = np.zeros((2, len(counts.symbols)), np.int64)
    for edges in _edges_of_lexicon(text, options):
        initial += np.bincount(edges[:, 0], minlength=len(initial))
        final += np.bincount(edges[:, 1], minlength=len(final))
    return model_from_edges(counts, final, initial, options.boundary_rate, options.threshold)


def _edges_of_lexicon(text: Text, options: Learning) -> Iterator[Array]:
    """The first and the last phone of each word, some words at a time."""
    if options.word_list is not None:
        phones = inventory(unit.split(" ") for unit in text.counts.symbols)
        listed = text.in_units(read_word_list(options.word_list, phones))
        yield _edges(listed.renumbered(text.counts.symbols).words)
        return
    least_key = 0
    for _ in range(MOST_PAGES):
        page = text.total(partial(_Page.of, least_key))
        yield page.edges
        if len(page.keys) < TYPES_PER_PAGE:
            return
        least_key = int(page.keys[-1]) + 1


def _edges(words: Ragged) -> Array:
    return np.column_stack([words.values[words.edges[:-1]], words.values[words.edges[1:] - 1]])


@dataclass(frozen=True, eq=False)
class _Page:
    """The first word types in the order of their 64-bit hashes, from some hash on."""

    keys: Array
    edges: Array

    @classmethod
    def of(cls, least_key: int, batch: Batch) -> Self:
        words, _ = distinct(batch.words)
        as_utterances = Batch(batch.symbols, words.values, words.edges, np.arange(len(words) + 1))
        keys, rows = np.unique(fingerprints(as_utterances, seed=0), return_index=True)
        kept = np.flatnonzero(keys >= least_key)[:TYPES_PER_PAGE]
        return cls(keys[kept], _edges(words)[rows[kept]])

    def __add__(self, other: "_Page") -> "_Page":
        places = np.searchsorted(self.keys, other.keys)
        is_new = places == np.searchsorted(self.keys, other.keys, side="right")
        keys = np.insert(self.keys, places[is_new], other.keys[is_new])
        edges = np.insert(self.edges, places[is_new], other.edges[is_new], axis=0)
        return _Page(keys[:TYPES_PER_PAGE], edges[:TYPES_PER_PAGE])
