import csv
from collections import Counter
from itertools import accumulate, pairwise
from pathlib import Path

import pytest

import juncture
from examples import batch_of
from juncture.analysis.words.fates import FATES, fates_of
from juncture.pipeline import listing

SAMPLE = Path(__file__).parents[3] / "conf/sample"


def test_each_fate():
    gold, output = batch_of(["ab cd ef gh", "ab cd"]), batch_of(["ab c d efg h", "abcd"])
    expected = ["correct", "split", "merged", "both", "merged", "merged"]
    assert [FATES[each] for each in fates_of(output, gold)] == expected


def words_of(tagged):
    return [word.split() for word in tagged.split(";eword")[:-1]]


def counted_from_the_export(folder, label):
    with (folder / "origins.csv").open(encoding="utf-8-sig") as rows:
        spellings = [row["spelling"].split() for row in csv.DictReader(rows)]
    texts = [(folder / f"{name}.txt").read_text().splitlines() for name in ("gold", label)]
    counts = Counter()
    for spelled, gold, output in zip(spellings, *texts, strict=True):
        cuts = set(accumulate(map(len, words_of(output)), initial=0))
        edges = pairwise(accumulate(map(len, words_of(gold)), initial=0))
        for spelling, phones, (start, stop) in zip(spelled, words_of(gold), edges, strict=True):
            if any(start < cut < stop for cut in cuts):
                fate = "split" if {start, stop} <= cuts else "both"
            else:
                fate = "correct" if {start, stop} <= cuts else "merged"
            counts[spelling, " ".join(phones), fate] += 1
    return counts


@pytest.mark.parametrize(("name", "language"), [("english", "en"), ("korean", "ko")])
def test_words_agree_with_the_export(cli, tmp_path, monkeypatch, name, language):
    monkeypatch.setattr(listing, "TOKENS_A_TASK", 100)
    flags = "--words", "--export", "--model=dibs-phrasal", "--model=puddle", "--set=shuffles=0"
    outcome = cli("analyse", SAMPLE / name, "--language", language, *flags, "--out", tmp_path)
    assert outcome.status == 0
    run = juncture.load_run(tmp_path)
    words = run.table("words")
    assert (words[list(FATES)].sum(axis=1) == words["frequency"]).all()
    assert not words.duplicated(["model", "spelling", "phones"]).any()
    assert {"noun", "verb"} < set(words["class"])
    for label, rows in words.groupby("model"):
        listed = Counter(
            {
                (row.spelling, row.phones, f): getattr(row, f)
                for row in rows.itertuples()
                for f in FATES
            }
        )
        assert +listed == counted_from_the_export(tmp_path / "segmented" / name, label)
    lexicon = juncture.lexicon(run.model("puddle"))
    assert run.table("lexicons")["phones"].tolist() == lexicon["phones"].tolist() != []
