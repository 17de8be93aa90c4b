"""The summary of items, against one made from a plain list of them."""

import operator
from collections import Counter
from functools import reduce

import pyarrow as pa
from hypothesis import given
from hypothesis import strategies as st

from juncture.scoring import profiles
from juncture.scoring.items import ITEMS
from juncture.scoring.profiles import ItemSummary

ROWS = st.tuples(st.sampled_from(["gold", "tp"]), st.integers(1, 4), st.integers(1, 3))


def test_summaries_of_any_shares_add_up_to_that_of_the_whole(monkeypatch):
    monkeypatch.setattr(profiles, "TOP_ITEMS", 3)

    @given(st.lists(ROWS, min_size=1, max_size=20), st.integers(1, 5))
    def check(drawn, step):
        rows = []
        for at, (model, frequency, count) in enumerate(drawn):
            phones = "\n".join(f"{at} {n}" for n in range(count))
            rows.append((model, "a", "b", "word", "noun", frequency, count, phones))
        table = pa.table(list(zip(*rows, strict=True)), schema=ITEMS)
        shares = (table.slice(start, step) for start in range(0, len(table), step))
        found = reduce(operator.add, map(ItemSummary.of, shares))

        each = sorted(
            (model, -frequency, item)
            for model, *_, frequency, _, phones in rows
            for item in phones.split("\n")
        )
        top = [[item for own, _, item in each if own == model][:3] for model in ("gold", "tp")]
        assert found.top_items["phones"].to_pylist() == top[0] + top[1]
        profile = [(r["model"], -r["frequency"], r["items"]) for r in found.profile.to_pylist()]
        counted = Counter(item[:2] for item in each)
        assert sorted(profile) == [(*key, count) for key, count in counted.items()]

    check()
