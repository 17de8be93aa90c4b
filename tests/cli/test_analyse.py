import subprocess
import sys

import pytest

from invented import invented_text


@pytest.fixture
def analyse(cli, write, tmp_path):
    corpus = write("corpus/a.txt", invented_text(50, 0)).parent
    return lambda *more: cli("analyse", corpus, "--out", corpus / "out", *more)


def test_it_needs_no_spark(write, tmp_path):
    arguments = ["analyse", str(write("a.txt", invented_text(20, 0))), "--out", str(tmp_path / "o")]
    program = (
        f"import sys; from juncture.cli.main import main; main({arguments}); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "juncture.pipeline.flow" in modules
    assert "pyspark" not in modules


def test_a_second_run_replaces_its_own_files_and_no_others(analyse, tmp_path):
    out = tmp_path / "corpus/out"
    assert analyse("--export").status == 0
    (out / "data/mine.csv").write_text("mine")
    assert analyse("--model", "tp").status == 0
    assert not list(out.glob("segmented/*/*"))
    assert "dibs" not in (out / "data/scores.csv").read_text()
    (out / "data/scores.csv").write_text("edited")
    outcome = analyse()
    assert outcome.status == 2
    assert "changed since" in outcome.err
    assert (out / "data/mine.csv").read_text() == "mine"
    assert (out / "data/scores.csv").read_text() == "edited"


def test_it_leaves_a_store_alone(analyse, write):
    write("corpus/out/store/format.json", "{}")
    assert "holds the store" in analyse().err


def test_the_tidy_files_of_a_plain_run(analyse, tmp_path):
    analyse()
    first = {
        path.name: path.read_text().splitlines()[0] for path in tmp_path.glob("corpus/out/data/*")
    }
    assert sorted(first) == ["contrasts.csv", "scores.csv", "statistics.csv"]
    assert first["scores.csv"].replace('"', "") == (
        "corpus,model,measure,estimate,low,high,train_words,test_words,held_out,gold_seen"
    )
