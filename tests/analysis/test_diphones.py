from dataclasses import replace
from statistics import correlation

import pytest
from hypothesis import given
from msgspec import to_builtins

from examples import batch_of, texts
from juncture.analysis import diphones, phones
from juncture.analysis.phone_classes import class_table, phone_classes
from juncture.scoring.scores import evaluate
from juncture.segmenting.diphones import DiphoneCounts
from juncture.segmenting.model import fit, segment
from juncture.segmenting.text import TextInMemory
from juncture.settings.learning import Learning

# ab: 3 times, once across a boundary. ba: once, across. bc: twice, never across.
COUNTS = DiphoneCounts.of(batch_of(["ab abc", "a bc"]))


def close(expected):
    """Results have six digits."""
    return pytest.approx(expected, abs=1e-6)


def test_histograms_of_types_and_tokens():
    found = diphones.diphone_results(COUNTS, {}, bins=4)
    assert (found.possible, found.heard, found.never_heard) == (9, 3, 6)
    assert found.histogram.types == close([1 / 3, 1 / 3, 0, 1 / 3])
    assert found.histogram.tokens == close([2 / 6, 3 / 6, 0, 1 / 6])
    assert (found.outer_bins.types, found.outer_bins.tokens) == close((2 / 3, 1 / 2))
    assert found.transition_correlation == close(correlation([1, 1 / 3, 2 / 3], [1 / 3, 1, 0]))


def test_the_heat_map_orders_phones_by_class_and_then_frequency():
    found = diphones.diphone_map(COUNTS, {"c": "stop", "b": "stop", "a": "vowel"})
    assert found.phones == ["b", "c", "a"]
    assert found.heard == [[0, 2, 1], [0, 0, 0], [3, 0, 0]]
    assert found.across == [[0, 0, 1], [0, 0, 0], [1, 0, 0]]


@given(texts("abc"), texts("bcd"))
def test_the_trade_off_is_what_segmenting_at_each_threshold_gives(training, test):
    model = fit("dibs-baseline", TextInMemory.of(batch_of(training)), Learning())
    gold = batch_of(test)
    curve = to_builtins(diphones.trade_off(model, DiphoneCounts.of(gold)))
    for point in (0, 13, 25, 50):
        output = segment(replace(model, threshold=curve["threshold"][point]), gold)
        expected = evaluate(output, gold)["boundary"]
        assert {name: curve[name][point] for name in expected} == close(expected)


def test_phones_at_the_edges_of_words_and_phrases():
    assert to_builtins(phones.phone_inventory(COUNTS)) == {
        "phone": ["a", "b", "c"],
        "count": [3, 3, 2],
        "word_initial": [3 / 4, 1 / 4, 0],
        "phrase_initial": [1, 0, 0],
        "word_final": [1 / 4, 1 / 4, 1 / 2],
        "phrase_final": [0, 0, 1],
    }
    assert to_builtins(phones.phrase_edge_distances(COUNTS)) == {"initial": 1 / 4, "final": 1 / 2}
    sizes = phones.text_size(COUNTS)
    assert (sizes.words, sizes.phones_per_word, sizes.boundary_rate) == close((4, 2, 1 / 3))


def test_a_cell_has_the_median_and_range_of_its_diphones():
    counts = DiphoneCounts.of(batch_of(["pa", "ta", "t a", "k a", "k a", "k a", "ka"]))
    table = class_table(counts, {"p": "stop", "t": "stop", "k": "stop", "a": "vowel"})
    cell = {"diphones": 3, "tokens": 7, "median": 0.5, "low": 0, "high": 0.75, "mark": None}
    assert to_builtins(table) == {
        "stop": {"stop": None, "vowel": cell},
        "vowel": {"stop": None, "vowel": None},
    }


@pytest.mark.parametrize(
    ("across", "within", "mark"),
    [(3, 0, "span"), (10, 1, "span*"), (9, 1, None), (1, 9, None), (1, 10, "int*"), (0, 2, "int")],
)
def test_marks(across, within, mark):
    counts = DiphoneCounts.of(batch_of(["a b"] * across + ["ab"] * within))
    assert class_table(counts, {"a": "x", "b": "x"})["x"]["x"].mark == mark


def test_where_the_classes_of_phones_come_from(evidence_of):
    assert phone_classes(evidence_of(["ta ka"])) == {
        "k": "consonant",
        "t": "consonant",
        "a": "vowel",
    }
    assert phone_classes(evidence_of(["12 34"])) == {}
    named = evidence_of(["ta ka"], phone_classes=["stop: t k", "low: a"])
    assert phone_classes(named) == {"t": "stop", "k": "stop", "a": "low"}
