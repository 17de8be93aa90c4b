"""All that the driver keeps of the items. It is bounded, and adds up over disjoint items."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from juncture.scoring.items import ITEMS

TOP_ITEMS = 1000
"""How many of the commonest items of each segmentation are kept."""

PROFILE_KEYS = ITEMS.names[:-2]


@dataclass(frozen=True, eq=False)
class ItemSummary:
    profile: pa.Table
    """A row for each value of the `PROFILE_KEYS`, with the sum of its `items`, in any order."""
    top_items: pa.Table
    """For each model and the gold, the commonest items `one_by_one`, with ties by phones."""

    @classmethod
    def of(cls, items: pa.Table) -> "ItemSummary":
        """Of some rows of `ITEMS`. Those rarer than `least_top_frequency` need no `phones`."""
        contenders = pa.concat_tables(
            own.filter(pc.field("frequency") >= _least_top_frequency(own))
            for own in _by_model(items)
        )
        return cls(_profile(items), _commonest(one_by_one(contenders)))

    def __add__(self, other: "ItemSummary") -> "ItemSummary":
        profiles = pa.concat_tables([self.profile, other.profile])
        top_items = pa.concat_tables([self.top_items, other.top_items])
        return ItemSummary(_profile(profiles), _commonest(top_items))


def least_top_frequency(items: pa.Table) -> int:
    """No rarer row of these holds one of the top items of any model."""
    return min(map(_least_top_frequency, _by_model(items)))


def one_by_one(items: pa.Table) -> pa.Table:
    """Rows of `ITEMS` as a row for each item, with the `PROFILE_KEYS` and its `phones`."""
    lines = pc.split_pattern(items["phones"], "\n")
    keys = items.select(PROFILE_KEYS).take(pc.list_parent_indices(lines))
    return keys.append_column("phones", pc.list_flatten(lines))


def _profile(rows: pa.Table) -> pa.Table:
    sums = rows.group_by(PROFILE_KEYS, use_threads=False).aggregate([("items", "sum")])
    return sums.rename_columns({"items_sum": "items"})


def _by_model(rows: pa.Table) -> Iterator[pa.Table]:
    for label in sorted(rows["model"].unique().to_pylist()):
        yield rows.filter(pc.equal(rows["model"], label))


def _least_top_frequency(rows: pa.Table) -> int:
    frequencies = rows["frequency"].to_numpy()
    order = np.argsort(-frequencies)
    items_so_far = np.cumsum(rows["items"].to_numpy()[order])
    last = min(int(np.searchsorted(items_so_far, TOP_ITEMS)), len(rows) - 1)
    return int(frequencies[order[last]])


def _commonest(each_item: pa.Table) -> pa.Table:
    order = [("frequency", "descending"), ("phones", "ascending")]
    ranked = (own.take(pc.sort_indices(own, order)[:TOP_ITEMS]) for own in _by_model(each_item))
    return pa.concat_tables(ranked)
