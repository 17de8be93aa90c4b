"""The summary of a stored part, which reads few of its phones."""

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from juncture.scoring import profiles
from juncture.scoring.items import ITEMS
from juncture.scoring.profiles import ItemSummary
from juncture.spark.stages.segment import _rows_to_summarise


@pytest.mark.parametrize(
    ("frequencies", "unread"), [([9, 8, 7, 3, 2, 1], 3), ([1, 9, 2, 8, 7, 3], 1), ([1] * 6, 0)]
)
def test_rows_in_any_order_give_the_summary_of_all(tmp_path, monkeypatch, frequencies, unread):
    monkeypatch.setattr(profiles, "TOP_ITEMS", 3)
    rows = [("gold", "a", "b", "word", "noun", n, 1, f"a {i} b") for i, n in enumerate(frequencies)]
    items, part = pa.table(list(zip(*rows, strict=True)), schema=ITEMS), str(tmp_path / "part")
    pq.write_table(items.add_column(0, "key", pa.repeat("k", 6)), part, row_group_size=2)
    read = _rows_to_summarise(part, "k")
    assert read["phones"].null_count == unread
    assert ItemSummary.of(read).top_items == ItemSummary.of(items).top_items
    assert _rows_to_summarise(part, "another") is None
