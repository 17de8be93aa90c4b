"""Items: the distinct phone strings of the gold text and of each model's output."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from juncture.core.batch import Batch, code_type, join, transcribe
from juncture.core.ragged import Array, Ragged
from juncture.core.sampling import scramble
from juncture.core.word_classes import WordClass
from juncture.scoring.tallies import Token

GOLD = "gold"
"""The name, among the models, of the gold segmentation."""

_ITEMS_IN_CACHE = 2**16
_ANY_SPREAD = 2**32

KINDS = ("word", "fragment", "combination")
_WORD, _FRAGMENT, _COMBINATION = range(len(KINDS))
CLASS_NAMES = tuple(each.name.lower() for each in WordClass)

ITEMS = pa.schema(
    {
        "model": pa.string(),
        "first": pa.string(),
        "last": pa.string(),
        "kind": pa.string(),
        "class": pa.string(),
        "frequency": pa.int64(),
        "items": pa.int64(),
        "phones": pa.string(),
    }
)
"""A row counts some items that are alike, and lists their phones, a line each. Spark writes that
many times as fast as a row for each. `class` is `unknown` for a word never tagged."""


def commonest_classes(tokens: Array) -> Array:
    """Each word's `WordClass`, from its tokens by class and word. Untagged tokens have no say."""
    tagged = tokens[: WordClass.UNKNOWN]
    return np.where(tagged.any(axis=0), tagged.argmax(axis=0), WordClass.UNKNOWN)


@dataclass(frozen=True, eq=False)
class ItemCounts:
    """How often each item occurs. Parts that are merged must number their phones alike."""

    items: pa.Array
    """Each item's phone numbers, as bytes."""
    counts: Array
    """A column an item. Its gold tokens of each `WordClass`; then, for each model, its output
    tokens that are fragments and its other output tokens."""

    @classmethod
    def of(cls, gold: Batch, outputs: Sequence[tuple[Batch, Array]]) -> "ItemCounts":
        """Count the items of the gold words, and of each output with its tokens' kinds."""
        items, slots = _distinct(
            [each.words.to_bytes() for each in (gold, *(o for o, _ in outputs))]
        )
        classes = WordClass.UNKNOWN if gold.classes is None else gold.classes
        # For the gold and each output: each token's row of counts, and how many rows there are.
        rows = [(classes, len(WordClass)), *((kinds != Token.FRAGMENT, 2) for _, kinds in outputs)]
        size = np.int64(len(items))
        counts = [
            np.bincount(size * row + slot, minlength=height * size).reshape(height, size)
            for slot, (row, height) in zip(slots, rows, strict=True)
        ]
        return cls(items, np.concatenate(counts, dtype=np.int32))

    @classmethod
    def merge(cls, parts: Sequence["ItemCounts"]) -> "ItemCounts":
        """Many items are merged a bucket at a time, since a small hash table is much the faster."""
        buckets = sum(map(len, parts)) // _ITEMS_IN_CACHE
        if buckets < 2:
            return cls._merge_at_once(parts)
        split = [part.split(buckets) for part in parts]
        merged = [cls._merge_at_once(alike) for alike in zip(*split, strict=True)]
        items = pa.concat_arrays([each.items for each in merged])
        return cls(items, np.hstack([each.counts for each in merged]))

    @classmethod
    def _merge_at_once(cls, parts: Sequence["ItemCounts"]) -> "ItemCounts":
        items, slots = _distinct([part.items for part in parts])
        largest = sum(int(part.counts.max(initial=0)) for part in parts)
        # Most counts are small, and the shuffle's cost is its bytes.
        narrowest_signed = np.min_scalar_type(-largest - 1)
        counts = np.zeros((len(parts[0].counts), len(items)), narrowest_signed)
        for part, slot in zip(parts, slots, strict=True):
            for total, row in zip(counts, part.counts, strict=True):
                held = np.flatnonzero(row)
                total[slot[held]] += row[held]
        return cls(items, counts)

    def __len__(self) -> int:
        return len(self.items)

    def split(self, buckets: int, spread: int = _ANY_SPREAD) -> list["ItemCounts"]:
        """Parts such that an item goes to the same one wherever it was counted.

        Items with the same edges, which may share a row of `table`, go to at most `spread` parts.
        """
        spelled = Ragged.of_bytes(self.items)
        starts, last_places = spelled.edges[:-1], spelled.lengths - 1
        first, *inner, last = (
            spelled.values.take(starts + last_places * quarters // 4) for quarters in range(5)
        )
        # Its length and a few of its bytes spread items well enough, and cost less than a hash.
        sketch = last_places
        for byte in inner:
            sketch = sketch * 257 + byte
        shard = (sketch % spread << 8 | first) << 8 | last
        bucket = (scramble(shard) % np.uint64(buckets)).astype(np.int64)
        order = np.argsort(bucket.astype(code_type(buckets)), kind="stable")
        chosen = np.split(order, np.cumsum(np.bincount(bucket, minlength=buckets))[:-1])
        return [
            ItemCounts(self.items.take(rows), self.counts.take(rows, axis=1)) for rows in chosen
        ]

    def word_types(self, model: int) -> tuple[int, int, int]:
        """How many items are in both vocabularies, in the model's, and in the gold one."""
        gold, output = self._gold_tokens > 0, self._tokens(model).any(axis=0)
        return int((gold & output).sum()), int(output.sum()), int(gold.sum())

    @property
    def _gold_tokens(self) -> Array:
        return self.counts[: len(WordClass)].sum(axis=0)

    def _tokens(self, model: int) -> Array:
        """A model's two rows: its tokens that are fragments, and its others."""
        first = len(WordClass) + 2 * model
        return self.counts[first : first + 2]

    def table(self, models: Sequence[str], symbols: tuple[str, ...]) -> pa.Table:
        """The rows of `ITEMS`, for the gold segmentation and each model, the commonest first.

        An item is a word if some gold word sounds so, and then has the commonest class of all that
        do. Otherwise it is a fragment or a combination, as most of its tokens are, of class other.
        """
        phones = Ragged.of_bytes(self.items, code_type(len(symbols)))
        gold, classes = self._gold_tokens, commonest_classes(self.counts)
        classes[gold == 0] = WordClass.OTHER
        texts = self._transcribed(symbols)
        firsts, lasts = phones.values[phones.edges[:-1]], phones.values[phones.edges[1:] - 1]
        tokens = {GOLD: np.stack([0 * gold, gold])}
        tokens |= {model: self._tokens(i) for i, model in enumerate(models)}
        tables = []
        for model, own in tokens.items():
            fragments, others = own.astype(np.int64)  # their sum may outgrow a narrow type
            rows = np.flatnonzero(fragments + others)
            is_word, is_fragment = gold[rows] > 0, fragments[rows] >= others[rows]
            kinds = np.select([is_word, is_fragment], [_WORD, _FRAGMENT], _COMBINATION)
            numbers = [firsts[rows], lasts[rows], kinds, classes[rows], (fragments + others)[rows]]
            order, edges = _in_groups(numbers)
            *codes, frequency = (column[order[edges[:-1]]] for column in numbers)
            named = zip((symbols, symbols, KINDS, CLASS_NAMES), codes, strict=True)
            columns = [
                pa.repeat(model, len(frequency)),
                *(pa.array(names, pa.string()).take(code) for names, code in named),
                frequency,
                np.diff(edges),
                join(texts.take(rows[order]), edges, "\n"),
            ]
            tables.append(pa.table(columns, schema=ITEMS))
        return pa.concat_tables(tables).sort_by([("frequency", "descending")])

    def _transcribed(self, symbols: tuple[str, ...]) -> pa.Array:
        """A few at a time, since the work takes many bytes for each phone."""
        starts = range(0, len(self) + 1, _ITEMS_IN_CACHE)
        parts = (self.items.slice(start, _ITEMS_IN_CACHE) for start in starts)
        phones = (Ragged.of_bytes(part, code_type(len(symbols))) for part in parts)
        return pa.concat_arrays([transcribe(each, symbols).cast(pa.string()) for each in phones])


def _in_groups(columns: list[Array]) -> tuple[Array, Array]:
    """An order of the rows in which equal ones are together, and the edges of their groups."""
    narrow = [column.astype(code_type(int(column.max(initial=0)) + 1)) for column in columns]
    order = np.lexsort(narrow)  # which is a radix sort for narrow types
    is_edge = np.zeros(len(order) + 1, bool)
    is_edge[[0, -1]] = True
    for column in narrow:
        is_edge[1:-1] |= np.diff(column[order]) != 0
    return order, np.flatnonzero(is_edge)


def _distinct(arrays: list[pa.Array]) -> tuple[pa.Array, list[Array]]:
    """The distinct values of some arrays, and for each array where its values stand among them."""
    encoded = pa.concat_arrays(arrays).dictionary_encode()
    ends = np.cumsum([len(array) for array in arrays])
    return encoded.dictionary, np.split(encoded.indices.to_numpy(), ends[:-1])
