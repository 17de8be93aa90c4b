"""What every model must do, whatever it learns."""

import io
import json
import pickle
import subprocess
import sys
from functools import cache

import numpy as np
import pytest

from examples import batch_of, lines_of
from invented import lines_of_ten_words
from juncture.errors import InputError
from juncture.segmenting.model import choose, fit, model_names, segment
from juncture.segmenting.models import dpseg
from juncture.segmenting.saving import model_from_bytes, model_to_bytes
from juncture.segmenting.text import TextInMemory
from juncture.settings.learning import Learning

PHONE_LABELS = [*model_names(), "tp:mi-absolute"]
LABELS = [*PHONE_LABELS, *(f"{name}:syllable" for name in model_names())]
every_model = pytest.mark.parametrize("label", LABELS)

TRAINING = batch_of(lines_of_ten_words(0, 150))
TEST = [*lines_of_ten_words(0, 10), *lines_of_ten_words(1, 30), "ba zuqi mo", "a", "x"]


class Scattered(TextInMemory):
    """As on a cluster: measures and their results are pickled, and batches come in any order."""

    def total(self, measure):
        measure = pickle.loads(pickle.dumps(measure))
        backwards = TextInMemory(self.batches[::-1])
        return backwards.total(lambda batch: pickle.loads(pickle.dumps(measure(batch))))


@cache
def trained(label):
    return fit(label, TextInMemory.of(TRAINING), Learning())


def output(model, lines):
    return lines_of(segment(model, batch_of(lines)))


@every_model
def test_each_utterance_is_judged_alone(label):
    together = output(trained(label), TEST)
    assert together == [output(trained(label), [line.replace(" ", "")])[0] for line in TEST]
    assert [line.replace(" ", "") for line in together] == [line.replace(" ", "") for line in TEST]


@every_model
def test_training_does_not_depend_on_batches(label):
    parts = [TRAINING.take(part) for part in np.split(np.arange(150), [1, 1, 60])]
    assert output(fit(label, Scattered(parts), Learning()), TEST) == output(trained(label), TEST)


@every_model
def test_a_saved_model_cuts_as_before(label):
    loaded = model_from_bytes(model_to_bytes(trained(label)), "model")
    assert output(loaded, TEST) == output(trained(label), TEST)


def many_symbols():
    symbols = [f"a{number}" for number in range(2500)]
    return [[symbols[i : i + 2], symbols[i + 2 : i + 5]] for i in range(0, 2500, 5)]


DEGENERATE = {
    "one phone": lambda: ["a"],
    "one utterance": lambda: ["ba duki ba"],
    "one-phone utterances": lambda: ["a", "t", "a", "i"],
    "thousands of symbols": many_symbols,
    "256 symbols": lambda: [[[f"a{number}"] for number in range(256)]],
    "a long utterance": lambda: [" ".join(lines_of_ten_words(2, 8500))],
    "a long repetition": lambda: ["a " + "a" * 99_999],
}
CASES = [
    pytest.param(case, marks=pytest.mark.slow) if "long" in case else case for case in DEGENERATE
]


@every_model
@pytest.mark.parametrize("case", CASES)
def test_degenerate_texts(label, case, monkeypatch):
    monkeypatch.setattr(dpseg, "SWEEPS", 40)
    gold = batch_of(DEGENERATE[case]())
    model = fit(label, TextInMemory.of(gold), Learning())
    for batch in (gold, TRAINING):
        starts = model.word_starts(batch.unsegmented())
        assert (starts.dtype, len(starts)) == (bool, len(batch.phones))


@pytest.mark.parametrize("label", [label for label in PHONE_LABELS if label != "discover"])
def test_a_share_too_small_to_hold_an_utterance_can_be_learned_from(label):
    model = fit(label, TextInMemory.of(TRAINING).share(0), Learning())
    assert output(model, ["ba mo"])[0].replace(" ", "") == "bamo"


@pytest.mark.parametrize("label", ["tp", "tp:syllable", "puddle", "puddle:syllable"])
def test_unsupervised_models_ignore_the_gold_spaces(label):
    spaces = np.random.default_rng(0).random(len(TRAINING.phones)) < 0.5
    model = fit(label, TextInMemory.of(TRAINING.cut(spaces)), Learning())
    assert output(model, TEST) == output(trained(label), TEST)


@pytest.mark.parametrize(
    ("label", "variant", "unit"),
    [
        ("tp", "", "phone"),
        ("tp:syllable", "", "syllable"),
        ("tp:mi-relative", "mi-relative", "phone"),
        ("tp:mi-relative:syllable", "mi-relative", "syllable"),
    ],
)
def test_labels(label, variant, unit):
    choice = choose(label, Learning())
    assert (choice.learn.args[1], choice.options.unit) == (variant, unit)


def test_a_label_s_unit_wins_over_the_setting():
    assert choose("tp", Learning(unit="syllable")).options.unit == "syllable"
    assert choose("tp:phone", Learning(unit="syllable")).options.unit == "phone"


@pytest.mark.parametrize(
    ("label", "hint"),
    [
        ("pudle", "'puddle'"),
        ("syllable", "unknown model"),
        ("tp:forward", "'forward-"),
        ("tp:syllables", "'syllable'"),
        ("puddle:syllables", "'syllable'"),
        ("tp:syllable:mi-relative", "mi-relative"),
    ],
)
def test_a_wrong_label_gets_a_hint(label, hint):
    with pytest.raises(InputError, match=hint):
        choose(label, Learning())


@pytest.mark.parametrize("setting", [{"unit": "word"}, {"threshold": 2}, {"boundary_rate": -1}])
def test_wrong_settings(setting):
    with pytest.raises(InputError, match=next(iter(setting))):
        Learning(**setting)


def saved(outline):
    file = io.BytesIO()
    np.savez(file, outline=np.array(json.dumps(outline)))
    return file.getvalue()


def test_other_files_are_not_loaded_as_models():
    foreign = {"module": "pathlib", "class": "Path", "fields": {}}
    whole = model_to_bytes(trained("tp"))
    damaged = whole[:100] + bytes(40) + whole[140:]
    others = [saved({"version": 1, "model": model}) for model in (foreign, 3)]
    for content in (b"", b"text", whole[:-30], damaged, pickle.dumps(trained("tp")), *others):
        with pytest.raises(InputError, match="not a model"):
            model_from_bytes(content, "file")
    with pytest.raises(InputError, match="newer"):
        model_from_bytes(saved({"version": 999}), "file")


def test_the_simple_models_do_not_import_numba():
    labels = ["dibs-baseline", "dibs-phrasal", "dibs-lexical", "tp", "random"]
    program = (
        "import sys; from juncture.segmenting.model import choose, Learning; "
        f"[choose(each, Learning()) for each in {labels}]; print('numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
