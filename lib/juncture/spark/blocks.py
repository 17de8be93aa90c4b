"""The `utterances` table. A row is a *block*: one piece of a file, with its arrays as bytes.

Spark so handles a few large values, and never a row or an element for each word or phone.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from juncture.core.batch import Batch, code_type, join, renumbering
from juncture.core.joining import stack_metadata
from juncture.core.ragged import Array, Ragged, edges_of
from juncture.core.word_classes import WordClass
from juncture.corpus.phonemizing import DROPPED, Phonemized

_DROP = pa.struct(DROPPED.remove(DROPPED.get_field_index("piece")))
BLOCKS = pa.schema(
    {
        "recipe": pa.string(),
        "digest": pa.string(),
        "attempt": pa.string(),
        "checksum": pa.int64(),
        "phrases": pa.int64(),
        "utterances": pa.int64(),
        "words": pa.int64(),
        "syllabified": pa.bool_(),
        "roles": pa.map_(pa.string(), pa.int64()),
        "symbols": pa.string(),
        "phones": pa.binary(),
        "word_lengths": pa.binary(),
        "utterance_lengths": pa.binary(),
        "positions": pa.binary(),
        "lines": pa.binary(),
        "syllable_starts": pa.binary(),
        "classes": pa.binary(),
        "spellings": pa.string(),
        "dropped": pa.list_(_DROP),
        "metadata_names": pa.list_(pa.string()),
        "metadata": pa.binary(),
        "morpheme_starts": pa.binary(),
    }
)
"""docs/store.md describes the columns."""

SOUND = ("symbols", "phones", "word_lengths", "utterance_lengths", "positions")
"""The columns that every batch is made from."""

_NUMBER = "<i4"


def to_blocks(group: Phonemized, recipe: str, attempt: str) -> pa.RecordBatch:
    assert group.batch.files is not None
    pieces = np.arange(len(group.pieces) + 1)
    edges = np.searchsorted(group.batch.files, pieces)
    rows = [
        _arrays(group.batch.between(edges[i], edges[i + 1]).compacted())
        | {"recipe": recipe, "digest": piece.digest, "attempt": attempt}
        for i, piece in enumerate(group.pieces)
    ]
    dropped = group.dropped.combine_chunks()
    drop_edges = np.searchsorted(dropped["piece"].to_numpy(), pieces).astype(np.int32)
    drops = dropped.select(_DROP.names).to_struct_array().combine_chunks()
    spellings = group.batch.spellings
    columns = {name: [row[name] for row in rows] for name in rows[0]} | {
        "checksum": group.checksums.astype(np.int64),
        "phrases": group.phrase_counts,
        "roles": [list(roles.items()) for roles in group.roles],
        "dropped": pa.ListArray.from_arrays(drop_edges, drops),
        "spellings": [None] * len(rows)
        if spellings is None
        else join(spellings, group.batch.utterance_edges[edges], " ").cast(pa.string()),
    }
    return pa.record_batch([columns[name] for name in BLOCKS.names], schema=BLOCKS)


def _arrays(batch: Batch) -> dict[str, Any]:
    def packed(values: Array | None, dtype: Any) -> bytes | None:
        return None if values is None else values.astype(dtype, copy=False).tobytes()

    return {
        "utterances": batch.utterance_count,
        "words": batch.word_count,
        "syllabified": batch.syllable_starts is not None,
        "symbols": " ".join(batch.symbols),
        "phones": packed(batch.phones, code_type(len(batch.symbols))),
        "word_lengths": packed(np.diff(batch.word_edges), _NUMBER),
        "utterance_lengths": packed(np.diff(batch.utterance_edges), _NUMBER),
        "positions": packed(batch.keys, _NUMBER),
        "lines": packed(batch.lines, _NUMBER),
        "syllable_starts": packed(batch.syllable_starts, bool),
        "classes": packed(batch.classes, np.uint8),
        "morpheme_starts": packed(batch.morpheme_starts, bool),
    } | _packed_metadata(batch.metadata)


def _packed_metadata(table: pa.Table | None) -> dict[str, Any]:
    """An Arrow stream of the columns that say anything of this piece, with only its own values."""
    columns = {
        name: table[name].combine_chunks().dictionary_decode().dictionary_encode()
        for name in (table.column_names if table else ())
        if table and table[name].null_count < len(table)
    }
    if not columns:
        return {"metadata_names": [], "metadata": None}
    rows, sink = pa.record_batch(columns), pa.BufferOutputStream()
    with pa.ipc.new_stream(sink, rows.schema) as writer:
        writer.write_batch(rows)
    return {"metadata_names": list(columns), "metadata": sink.getvalue().to_pybytes()}


def _metadata(column: pa.Array, utterances: Array) -> pa.Table | None:
    tables = [
        pa.ipc.open_stream(block.as_buffer()).read_all() if block.is_valid else None
        for block in column
    ]
    return stack_metadata(list(zip(tables, utterances.tolist(), strict=True)))


def to_batch(blocks: pa.RecordBatch, symbols: tuple[str, ...]) -> Batch:
    """The utterances of some blocks, each with its `file`, `lines_before` and `first_key`."""

    def numbers(name: str) -> Ragged:
        return Ragged.of_bytes(blocks[name], _NUMBER)

    def has(name: str) -> bool:
        return name in blocks.schema.names and blocks[name].null_count == 0

    def each_utterance(name: str) -> Array:
        return np.repeat(blocks[name].to_numpy(), positions.lengths)

    positions, word_lengths = numbers("positions"), numbers("word_lengths")
    phones = list(_phones(blocks, symbols))
    batch = Batch(
        symbols,
        np.concatenate(phones),
        edges_of(word_lengths.values),
        edges_of(numbers("utterance_lengths").values),
        Ragged.of_bytes(blocks["syllable_starts"], bool).values if has("syllable_starts") else None,
        _spellings(blocks["spellings"]) if has("spellings") else None,
        _classes(blocks["classes"], word_lengths) if "classes" in blocks.schema.names else None,
        each_utterance("file"),
        each_utterance("lines_before") + numbers("lines").values if has("lines") else None,
        each_utterance("first_key") + positions.values,
        _metadata(blocks["metadata"], positions.lengths)
        if "metadata" in blocks.schema.names
        else None,
    )
    if "morpheme_starts" not in blocks.schema.names:
        return batch
    marked = blocks["morpheme_starts"]
    if marked.null_count == len(marked):
        return batch
    # A block that marks no morphemes has one for each word.
    starts = _overlaid(batch.word_starts.copy(), marked, np.array([len(each) for each in phones]))
    return replace(batch, morpheme_starts=starts)


def to_dropped(blocks: pa.RecordBatch) -> pa.RecordBatch:
    """The `file`, `line`, `reason`, `words` and `cause` of each utterance that some blocks lost."""
    owners = pc.list_parent_indices(blocks["dropped"])
    own = dict(zip(_DROP.names, blocks["dropped"].flatten().flatten(), strict=True))
    own["line"] = pc.add(own["line"], blocks["lines_before"].take(owners))
    return pa.record_batch({"file": blocks["file"].take(owners)} | own)


def _phones(blocks: pa.RecordBatch, symbols: tuple[str, ...]) -> Iterator[Array]:
    @lru_cache(maxsize=1024)
    def numbers_for(own: str) -> Array:
        return renumbering(own.split(" "), symbols)

    for own, phones in zip(blocks["symbols"].to_pylist(), blocks["phones"], strict=True):
        numbers = numbers_for(own)
        stored = np.frombuffer(phones.as_buffer(), code_type(len(numbers)))
        has_every_symbol = len(numbers) == len(symbols)  # and both are sorted
        yield stored if has_every_symbol else numbers.take(stored)


def _spellings(column: pa.Array) -> pa.Array:
    return pc.split_pattern(column.cast(pa.large_string()), " ").flatten()


def _classes(column: pa.Array, words: Ragged) -> Array:
    unknown = np.full(len(words.values), WordClass.UNKNOWN, np.uint8)
    return _overlaid(unknown, column, words.lengths)


def _overlaid(defaults: Array, column: pa.Array, lengths: Array) -> Array:
    """The defaults, `lengths` for each block, with the values of each block that is not null."""
    known = np.repeat(column.is_valid().to_numpy(zero_copy_only=False), lengths)
    defaults[known] = Ragged.of_bytes(column.drop_null(), defaults.dtype).values
    return defaults
