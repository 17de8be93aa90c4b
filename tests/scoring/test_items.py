from collections import Counter

import numpy as np
import pytest

from examples import batch_of
from invented import invented_text
from juncture.core.batch import inventory
from juncture.scoring import items
from juncture.scoring.items import ItemCounts
from juncture.scoring.profiles import one_by_one


@pytest.mark.parametrize("in_cache", [20, 10**6])
def test_merged_parts_count_each_word(monkeypatch, in_cache):
    monkeypatch.setattr(items, "_ITEMS_IN_CACHE", in_cache)
    texts = [invented_text(100, seed).split(";eword")[:-1] for seed in range(3)]
    batches = [batch_of([[word.split() for word in text]]) for text in texts]
    symbols = inventory(batch.symbols for batch in batches)
    merged = ItemCounts.merge([ItemCounts.of(batch.renumbered(symbols), []) for batch in batches])
    rows = one_by_one(merged.table([], symbols)).to_pylist()
    expected = Counter(word.strip() for text in texts for word in text)
    assert sorted((row["phones"], row["frequency"]) for row in rows) == sorted(expected.items())


def test_items_with_the_same_edges_keep_to_a_few_parts():
    words = [f"{first}{n}{last}" for first in "abc" for last in "xy" for n in range(300)]
    batch = batch_of([" ".join(words)])
    tables = [part.table([], batch.symbols) for part in ItemCounts.of(batch, []).split(40, 3)]
    rows = [row for table in tables for row in table.to_pylist()]
    assert set(Counter((row["first"], row["last"]) for row in rows).values()) <= {2, 3}
    assert sum(row["items"] for row in rows) == len(words)


@pytest.mark.parametrize("count", [63, 64, 127, 2**14, 2**30, 2**40])
def test_counts_outgrow_any_narrow_type(count):
    batch = batch_of(["ab"])
    items = ItemCounts.of(batch, []).items
    part = ItemCounts.merge([ItemCounts(items, np.full((6, 1), count))])
    table = ItemCounts.merge([part, part]).table(["m"], batch.symbols)
    assert table["frequency"].to_pylist() == [8 * count, 4 * count]
