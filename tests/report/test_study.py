"""The sections for studies, norms and morphemes, and the tidy files as DataFrames."""

import copy
import re
from itertools import combinations

import pyarrow as pa
import pytest

import juncture
from juncture.analysis.studies.findings import Estimated
from juncture.errors import InputError
from juncture.io.spreadsheet import to_csv
from juncture.report.charts.estimates import equal_spans
from juncture.report.outputs import summary
from juncture.report.page import sections_of
from juncture.report.tidy_tables import tidy_frame


@pytest.fixture
def corpus(studied):
    return copy.deepcopy(studied.results["corpora"]["corpus"])


def exhibits_of(results):
    return {each.name: each for part in sections_of(results, {}) for each in part.exhibits}


def texts_of(svg):
    return re.findall(r">([^<>]+)</t", svg)


def drawn(exhibit, panel=0):
    return exhibit.chart.spec["concat"][panel]["data"]["values"]


def test_the_study_comes_first_with_the_size_of_its_samples(studied):
    page = studied.outputs["report.html"].decode()
    design = "9 groups by kid and age, 3 samples of 60"
    assert re.findall("<h2>(.*?)</h2>", page)[:2] == ["Study", "All groups together"]
    assert design in page[page.index("<header>") : page.index("</header>")]
    lines = repr(studied).splitlines()
    assert lines[0].startswith(f"Study: {design}")
    assert "1 other group had to be left out" in repr(studied)
    assert re.search("dibs-baseline: tested on .* held out; gold: boundaries", repr(studied))
    group = studied.results["corpora"]["corpus"]["study"]["groups"][0]
    score = group["models"]["dibs-baseline"]["scores"]["token_f"]
    estimate, low, high = (f"{100 * score[end]:.1f}" for end in ("estimate", "low", "high"))
    assert lines[3].split()[:4] == [group["values"][0], "18–23", estimate, f"({low}–{high})"]


def test_scores_by_age_have_a_panel_for_each_model_and_a_band_for_each_child(studied, corpus):
    svg = studied.figure("study-by-age")
    assert {"dibs-baseline", "dibs-phrasal", "constructor", "=말", "007"} <= set(texts_of(svg))
    assert svg.count("mark-area role-mark") == 2 * 3
    points = drawn(exhibits_of(studied.results)["study-by-age"], panel=1)
    for point, group in zip(points, corpus["study"]["groups"], strict=True):
        assert point["x"] == int(group["values"][1]) + 3
        assert point.items() >= group["models"]["dibs-phrasal"]["scores"]["token_f"].items()


def test_panels_have_equally_long_axes_that_hold_their_intervals():
    spans = equal_spans([[Estimated(0.5, 0.4, 0.6)], [Estimated(0.99)], [Estimated(None)]])
    assert [high - low for low, high in spans] == pytest.approx([0.216] * 3)
    assert [spans[0][0], spans[1][1], spans[2][0]] == pytest.approx([0.392, 1, 0])


def test_a_trend_in_age_is_given_for_a_year(studied):
    monthly = studied.table("trends").query("measure == 'token_f'")["estimate"].tolist()
    table = studied.table("study-trends")
    assert set(table["Step"]) == {"12 months"}
    assert table["Slope Token F"].tolist() == pytest.approx([12 * each for each in monthly])


def test_the_tables_agree_with_the_tidy_files(studied):
    scores = studied.table("scores.csv").query("measure == 'token_f'")
    assert studied.table("study-groups")["Token F low"].tolist() == scores["low"].tolist()
    contrasts = studied.table("contrasts").query("measure == 'token_f' and key != 'model'")
    assert sorted(studied.table("study-contrasts")["A − B Token F"]) == sorted(
        contrasts["estimate"]
    )


def test_a_large_study_keeps_a_small_page_and_says_what_it_leaves_to_the_csv(corpus):
    study, kids = corpus["study"], [f"kid {number}" for number in range(125)]
    group, contrast = study["groups"][0], study["contrasts"][0] | {"model": "dibs-baseline"}
    ages = [str(6 * step) for step in range(10)]
    study["groups"] = [group | {"values": [kid, age]} for kid in kids for age in ages[:4]]
    study["contrasts"] = [
        contrast | {"key": key, "a": a, "b": b, "measure": measure, "estimate": estimate}
        for key, values, estimate in (("kid", kids[:20], 0.9), ("age", ages, 0.01))
        for a, b in combinations(values, 2)
        for measure in ("token_f", "boundary_f")
    ]
    results = {"corpora": {"a": corpus}}
    found = exhibits_of(results)
    assert [row["estimate"] for row in drawn(found["study-contrasts"])] == [0.01] * 9
    assert "226 more, by kid and age" in found["study-contrasts"].caption
    assert len(found["study-contrasts"].table.rows) == 190 + 45
    for name in ("study-by-age", "study-groups", "study-statistics"):
        assert "Only 25" in found[name].caption
        assert len(found[name].chart.svg) < 600_000
    assert len(summary(results).splitlines()) < 60


def test_groups_of_different_sizes_are_called_so(corpus):
    corpus["study"]["match"] = None
    assert "not matched in size" in sections_of({"corpora": {"a": corpus}}, {})[0].lead


def test_matched_corpora_are_the_groups_of_one_study(corpus):
    study = corpus["study"]
    study |= {"keys": [], "ordered": {}, "left_out": [], "contrasts": [], "trends": []}
    study["groups"] = [study["groups"][0] | {"values": []}]
    ends = {"estimate": 0.05, "low": 0.01, "high": 0.09, "pairs": 1}
    between = [
        {
            "key": "corpus",
            "a": "한국어",
            "b": "b",
            "model": "dibs-baseline",
            "measure": name,
            **ends,
        }
        for name in ("token_f", "boundary_f")
    ]
    found = exhibits_of({"corpora": {"한국어": corpus, "b": corpus}, "contrasts": between})
    assert {"한국어", "b"} <= set(texts_of(found["study-groups"].chart.svg))
    assert {"한국어 minus b", "5.0 (1.0 to 9.0)"} <= set(
        texts_of(found["study-contrasts"].chart.svg)
    )
    assert "study-by-age" not in found


def test_norms_stand_beside_plain_frequency_and_list_what_was_not_matched(studied, corpus):
    assert {"plain frequency", "dibs-phrasal"} <= set(texts_of(studied.figure("norms")))
    assert studied.table("norms-unmatched")["Item"].tolist() == ["zebra"]
    predictions = corpus["norms"]["predictions"]
    assert studied.table("norms")["r"].tolist() == [each["r"]["estimate"] for each in predictions]
    for each in predictions:
        each["column"] = f"rating {each['column']}"
    assert "rating 16" in texts_of(exhibits_of({"corpora": {"a": corpus}})["norms"].chart.svg)


def test_false_cuts_at_morphemes_stand_beside_chance(results, outputs):
    found = results["corpora"]["한국어"]["morphemes"]
    own = found["models"]["dibs-phrasal"]
    texts = texts_of(outputs["figures/한국어/morphemes.svg"].decode())
    assert f"chance, {100 * found['chance']:.1f}%" in texts
    assert any(text.startswith(f"{own['false_cuts']} false cut") for text in texts)


def test_tidy_files_come_back_as_they_were_written():
    written = {
        "spelling": ["null", "NA", "'em", "=1", " -x", "1"],
        "folder": ["007", "7", "1", "2", "3", "4"],
        "age": [18, 24, 30, 36, 42, 48],
        "estimate": [0.1 + 0.2, -0.5, 1.0, 0.0, 0.25, 1e-9],
        "held_out": [True, False] * 3,
    }
    assert tidy_frame(to_csv(pa.table(written), marked=False)).to_dict("list") == written


def test_a_run_gives_its_tidy_files_by_any_of_their_names(studied):
    assert "Token F" in studied.table("scores")
    assert studied.table("scores.csv").equals(studied.table("data/scores"))
    assert set(studied.table("repeats", model="dibs-phrasal")["model"]) == {"dibs-phrasal"}
    assert set(studied.table("statistics")["kid"]) == {"constructor", "=말", "007"}
    assert "null" in set(studied.table("words")["spelling"])
    with pytest.raises(InputError, match=r"wrote no data/lexicons\.csv"):
        studied.table("lexicons")


def test_the_table_of_words_is_read_late_but_never_from_a_later_run(studied, tmp_path):
    studied.save(tmp_path)
    loaded = juncture.load_run(tmp_path)
    assert loaded == studied
    (tmp_path / "data/words.csv").write_text("corpus\nanother\n")
    with pytest.raises(InputError, match="has changed"):
        loaded.table("words")
