import doctest
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import juncture
from juncture import InputError

TOP = Path(__file__).parents[1]
LINES = ["ab ab c", "ab c", "c ab", "ca b ab", "b c c ab"] * 20


@pytest.fixture
def corpus(write):
    return write("corpus.txt", "\n".join(LINES))


def test_the_examples_of_the_manual(tmp_path, monkeypatch):
    shutil.copytree(TOP / "conf/sample", tmp_path / "conf/sample")
    monkeypatch.chdir(tmp_path)
    outcome = doctest.testfile(str(TOP / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 0
    assert outcome.failed == 0


def test_importing_is_light_and_using_loads_no_spark():
    code = (
        "import sys, juncture, juncture.settings.analysis; print('numpy' in sys.modules);"
        "juncture.phonemize('ab c', format='chars'); print('pyspark' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"False", b"False"]


def test_the_functions_give_what_the_commands_give(cli, corpus, write, tmp_path):
    gold = juncture.read(corpus, format="chars")
    model = juncture.fit("dibs-phrasal", gold, threshold=0.4)
    output = juncture.segment(model, gold)
    command = "segment", corpus, "--format", "chars"
    printed = cli(*command, "--model", "dibs-phrasal", "--set", "threshold=0.4").out
    assert output.words() == printed.splitlines() != LINES
    scores = cli("evaluate", write("output.txt", printed), corpus, "--json").out
    assert juncture.score(output, gold) == json.loads(scores)
    juncture.save_model(model, tmp_path / "model.npz")
    assert cli(*command, "--load", tmp_path / "model.npz").out == printed


def test_split_draws_the_samples_of_a_run(corpus):
    training, test = juncture.read([corpus], format="chars").split(100, seed=3)
    by_hand = juncture.score(juncture.segment(juncture.fit("tp", training), test), test)
    run = juncture.analyse(corpus, format="chars", sample=100, seed=3, models="tp")
    del by_hand["adjusted_rand"]
    assert {name: run.scores()[name] for name in by_hand} == by_hand


def test_output_without_spaces_between_phones_is_scored_against_tagged_gold():
    gold = juncture.phonemize("tʃ a ;eword b ;eword")
    assert juncture.score(juncture.phonemize("tʃ a b", format="chars"), gold)["token"]["f"] == 0.4
    with pytest.raises(InputError, match="the output, line 1"):
        juncture.score(juncture.phonemize("ta b", format="chars"), gold)


def test_dropped_utterances_are_not_silent():
    with pytest.warns(UserWarning, match="not pronounced: 고양이"):
        speech = juncture.phonemize(["the dog sleeps\n", "the 고양이\n"], language="en")
    assert (len(speech), speech.census.dropped["unpronounceable"].words) == (1, 2)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: juncture.phonemize("ab", formt="chars"), "did you mean 'format'"),
        (lambda: juncture.phonemize("ab", format="chars", sample=1), "sample has no effect"),
        (lambda: juncture.phonemize("", format="chars"), "the text"),
        (lambda: juncture.phonemize("hello"), "language"),
        (lambda: juncture.read([]), "0 paths"),
        (lambda: juncture.analyse("nowhere", models="dibs"), "unknown model"),
        (lambda: juncture.load_run("nowhere"), "no finished run"),
    ],
)
def test_faults_are_named(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_nothing_else_is_overwritten_or_taken_for_a_run(corpus, write, tmp_path):
    run = juncture.analyse(corpus, format="chars", models="tp")
    with pytest.raises(InputError, match="not a model"):
        juncture.save_model(run.model(), corpus)
    theirs = write("out/results.json", "[1]")
    with pytest.raises(InputError, match=r"results\.json exists"):
        run.save(tmp_path / "out")
    with pytest.raises(InputError, match="not the results"):
        juncture.load_run(tmp_path / "out")
    assert (corpus.read_text().splitlines(), theirs.read_text()) == (LINES, "[1]")


def test_a_saved_run_loads_whole(corpus, tmp_path):
    run = juncture.analyse(
        corpus, "my <corpus>", format="chars", models=["tp:mi-absolute", "random"]
    )
    run.save(tmp_path / "out")
    loaded, gold = juncture.load_run(tmp_path / "out"), juncture.read(corpus, format="chars")
    assert loaded == run
    scores = loaded.scores("tp:mi-absolute", "my <corpus>")
    output = juncture.segment(loaded.model("tp:mi-absolute"), gold)
    assert juncture.score(output, gold)["token"] == scores["token"]
    assert loaded.table("scores")["Token F"][0] == scores["token"]["f"]
    assert loaded.table("commonest-input-words", "random")["Input word Times"][0] == 120
    assert repr(loaded).startswith("my <corpus>: 280 words")
    assert "<corpus>" not in loaded._repr_html_()
    with pytest.raises(InputError, match="name the model: tp:mi-absolute, random"):
        loaded.model()
    with pytest.raises(InputError, match="did you mean 'scores'"):
        loaded.table("score")
