"""An output folder of version 0.1 opens whole."""

import json
from pathlib import Path

import msgspec
import pytest

from juncture.analysis.findings.stored import corpora_of
from juncture.errors import InputError
from juncture.report.run import Run

OLD = Path(__file__).parent / "version-0.1"
FIGURES = (
    *("f-scores", "diphones", "histograms", "output-shares", "class-scores", "bootstrap"),
    *("trade-off", "learning-curves", "boundary-rate", "phrase-edges"),
)
TABLES = (
    *("headline", "scores", "corpora", "paper", "phone-classes", "examples", "output-counts"),
    *("projections", "commonest-input-words", "commonest-output-words", "classes", "class-sizes"),
    *("class-tests", "edge-phones", "phones"),
)


def holds(whole, part):
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    return whole == part


def test_it_has_its_tables_and_figures():
    run = Run.load(OLD)
    assert run.results == json.loads((OLD / "results.json").read_bytes())
    assert all(len(run.table(name)) for name in (*TABLES, *FIGURES))
    assert all(run.figure(name).startswith("<svg") for name in FIGURES)
    assert run.table("scores")["Token F"][0] == run.scores()["token"]["f"]


def test_its_conditions_come_from_its_design_and_its_gold_is_left_unsaid():
    row = Run.load(OLD).table("headline").iloc[0]
    assert (row["Tested on Words"], row["Tested on Held out"]) == (72, False)
    assert row["Gold seen"] is None


def test_the_types_keep_each_of_its_keys_and_values():
    results = Run.load(OLD).results
    assert holds(json.loads(msgspec.json.encode(corpora_of(results))), results["corpora"])


@pytest.mark.parametrize("text", ["[]", "{", '{"corpora": {"a": {"words": 1}}}'])
def test_other_json_is_refused(write, text):
    with pytest.raises(InputError, match="not the results of a juncture run"):
        Run.load(write("results.json", text).parent)
