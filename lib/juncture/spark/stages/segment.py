"""Stage 3: broadcast the models, segment every partition, and sum up into `items`."""

import math
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa
from pyspark import AccumulatorParam
from pyspark.sql import functions as F  # noqa: N812

from juncture.analysis.evidence import Fitted
from juncture.core.batch import Batch
from juncture.core.ragged import Array
from juncture.errors import RunError
from juncture.scoring.clusters import Clustering
from juncture.scoring.evaluation import Segmented, segment_here, try_models
from juncture.scoring.items import ITEMS, ItemCounts
from juncture.scoring.profiles import PROFILE_KEYS, ItemSummary, least_top_frequency
from juncture.scoring.tallies import Tally
from juncture.spark.keys import stage_key
from juncture.spark.parcels import PARCELS, delivered, opened, own_address, parcel, summed
from juncture.spark.rounds import Round, plan_rounds
from juncture.spark.tables import Tables, spark_schema
from juncture.spark.text import StoredText
from juncture.store.delta import StoredTable, open_part

_TOKENS_A_BUCKET = 2**22
"""Gold and output tokens whose items one task merges. This bounds its memory."""
_LEAST_TOKENS_A_BUCKET = 2**18
_ITEMS_A_FLUSH = 2**22
_PARTS_A_SUMMARY = 16
_BUCKETS_A_SPREAD = 8
"""Items with the same edges keep to one bucket in so many, which leaves Java fewer rows to write.
Were all items to have the same edges, those buckets would be that many times too full."""


def segment(
    tables: Tables, fitted: dict[str, Fitted], test: StoredText, clustering: Clustering
) -> tuple[str, Segmented]:
    """The key of the text's rows in `items`, and what the driver keeps."""
    key = stage_key(__name__, test.key, {label: each.key for label, each in fitted.items()})
    way = _on_driver if test.stored.is_small else _on_executors
    work = partial(way, tables, fitted, test, clustering)
    items_key, segmented = tables.store.remember(
        key, tuple[str, Segmented], work, lambda kept: tables.holds("items", kept[0])
    )
    tables.store.used.add(items_key)
    return items_key, segmented


def _on_driver(
    tables: Tables, fitted: dict[str, Fitted], test: StoredText, clustering: Clustering
) -> tuple[str, Segmented]:
    key, models = uuid.uuid4().hex, {label: each.model for label, each in fitted.items()}
    segmented, items = segment_here(models, list(test.batches(test.scan("classes"))), clustering)
    tables.append("items", items.add_column(0, "key", pa.repeat(key, len(items))))
    return key, segmented


class _Latest(AccumulatorParam[Any]):
    """A task that runs twice replaces its own tallies, where a sum would count them twice."""

    def zero(self, value: Any) -> None:
        return None

    def addInPlace(self, value1: Any, value2: Any) -> Any:  # noqa: N802
        return value1 if value2 is None else value2


@dataclass(frozen=True)
class _Tried:
    """What the models made of some batches. The tallies travel with just one share of the items."""

    tallies: Array | int
    items: ItemCounts

    @classmethod
    def merge(cls, parts: list["_Tried"]) -> "_Tried":
        tallies = sum(part.tallies for part in parts)
        return cls(tallies, ItemCounts.merge([part.items for part in parts]))


def _send(parts: list[_Tried], step: Round) -> Iterator[pa.RecordBatch]:
    """Items are summed first, and shuffled as a few large rows."""
    if not parts:
        return
    # Earlier rounds have left this task only the items whose lower digits are its own.
    own = slice(own_address() % step.stride, None, step.stride)
    spread = math.ceil(step.tasks / _BUCKETS_A_SPREAD)
    split = (part.items.split(step.ways * step.stride, spread)[own] for part in parts)
    tallies = sum(part.tallies for part in parts)
    for digit, alike in enumerate(zip(*split, strict=True)):
        share = _Tried(tallies if digit == 0 else 0, ItemCounts.merge(alike))
        yield parcel(share, step.address(own_address(), digit))


def _pass_on(step: Round, parcels: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    return _send(list(opened(parcels)), step)


def _buckets(tokens: int, cores: int) -> int:
    """Enough to bound the memory of each, in whole rounds of the cores."""
    rounds = 1 + tokens // (_TOKENS_A_BUCKET * cores)
    return min(cores * rounds, 1 + tokens // _LEAST_TOKENS_A_BUCKET)


def _on_executors(
    tables: Tables, fitted: dict[str, Fitted], test: StoredText, clustering: Clustering
) -> tuple[str, Segmented]:
    context, labels, symbols = tables.spark.sparkContext, list(fitted), test.stored.symbols
    models = context.broadcast([each.model for each in fitted.values()])
    tallies = context.accumulator(None, _Latest())
    tokens = test.counts.word_count * (1 + len(labels))
    first, *later = plan_rounds(_buckets(tokens, tables.cores))

    def segment_partition(batches: Iterator[Batch]) -> Iterator[pa.RecordBatch]:
        pending: list[_Tried] = []
        for batch in batches:
            pending.append(_Tried(*try_models(models.value, batch, clustering)))
            if sum(len(each.items) for each in pending) > _ITEMS_A_FLUSH:
                yield from _send(pending, first)
                pending = []
        yield from _send(pending, first)

    def merge_bucket(parcels: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        if parts := list(opened(parcels)):
            merged = _Tried.merge(parts)
            if own_address() == 0:  # where every round sends them
                tallies.add(merged.tallies)
            yield from merged.items.table(labels, symbols).to_batches(2**12)

    key = uuid.uuid4().hex
    parcels = test.map_batches(segment_partition, test.scan("classes"))
    for step in later:
        parcels = delivered(parcels, step.tasks).mapInArrow(partial(_pass_on, step), PARCELS)
    items = delivered(parcels, first.tasks).mapInArrow(merge_bucket, spark_schema(ITEMS))
    tables.append("items", items.select(F.lit(key).alias("key"), *ITEMS.names))
    models.unpersist()
    total = tallies.value
    if total is None or total[0, :, Tally.GOLD_WORDS].sum() != test.counts.word_count:
        raise RunError("Spark lost the tallies of some tasks: run again")
    return key, Segmented.of(labels, total, _summary(tables, key))


def _summary(tables: Tables, key: str) -> ItemSummary:
    """Of the rows just stored. A job that writes a table can give nothing large besides."""
    table = StoredTable(tables.store, "items")
    parts = [table.location(part) for part in table.parts() if part.may_hold(key)]
    tasks = min(len(parts), max(tables.cores, len(parts) // _PARTS_A_SUMMARY))

    def summarise(task: int) -> Iterator[pa.RecordBatch]:
        stored = (_rows_to_summarise(part, key) for part in parts[task::tasks])
        if own := [rows for rows in stored if rows is not None]:
            yield parcel(ItemSummary.of(pa.concat_tables(own)), own_address())

    return summed(tables.in_tasks(tasks, summarise, PARCELS), tasks)


def _rows_to_summarise(part: str, key: str) -> pa.Table | None:
    """A part's rows, if it has the key. Phones are most of its bytes, so few are read."""
    with open_part(part) as file:
        rows = file.read(["key", *PROFILE_KEYS, "items"], use_threads=False)
        if not len(rows) or rows["key"][0].as_py() != key:
            return None
        may_be_top = rows["frequency"].to_numpy() >= least_top_frequency(rows)
        leading = int(np.flatnonzero(may_be_top)[-1]) + 1
        phones = next(file.iter_batches(leading, columns=["phones"], use_threads=False))["phones"]
    unread = pa.nulls(len(rows) - leading, phones.type)
    return rows.append_column("phones", pa.chunked_array([phones, unread]))
