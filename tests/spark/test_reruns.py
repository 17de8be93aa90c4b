"""Running again into the same output folder."""

import json
import os
import random
import shutil
import tarfile
from pathlib import Path

import pytest
from pyarrow import parquet

from invented import in_memory, invented_text
from juncture.cli.main import main
from juncture.pipeline import flow
from juncture.spark.tables import Tables
from juncture.store.publishing import Publisher


def change(folder, chance):
    """Add, edit, swap, copy, rename or delete a file."""
    path, new = chance.choice(sorted(folder.iterdir())), folder / f"{chance.getrandbits(32)}.txt"
    match chance.choice(["add", "edit", "swap", "copy", "rename", "delete"]):
        case "add":
            new.write_text(invented_text(40, chance.getrandbits(16)))
        case "edit":
            path.write_text(path.read_text() + invented_text(3, chance.getrandbits(16)))
        case "swap":  # the same size and date
            times = path.stat()
            path.write_text(path.read_text().translate(str.maketrans("pm", "mp")))
            os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))
        case "copy":
            shutil.copy(path, new)
        case "rename":
            path.rename(new)
        case "delete" if len(list(folder.iterdir())) > 4:
            path.unlink()


@pytest.fixture
def corpus(write):
    return [write(f"corpus/{i}.txt", invented_text(40, i)) for i in range(6)][-1].parent


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(i, marks=pytest.mark.slow) for i in range(1, 6))]
)
@pytest.mark.usefixtures("at_either_size")
def test_a_rerun_equals_a_fresh_run_and_reads_only_new_content(run, last_record, corpus, seed):
    chance, seen, out = random.Random(seed), set(), corpus.parent / "out"
    for _ in range(3):
        assert run(corpus, "--sample", "200", out=out) == in_memory(corpus, sample=200)
        contents = {path.read_text() for path in corpus.iterdir()}
        assert last_record(out, "files_read")["files_read"] == len(contents - seen)
        seen |= contents
        for _ in range(4):
            change(corpus, chance)


@pytest.fixture
def appended(monkeypatch):
    """Gives the tables that were written since it was last called."""
    names, append = [], Tables.append

    def spy(self, name, rows):
        names.append(name)
        append(self, name, rows)

    def take():
        taken = names.copy()
        names.clear()
        return taken

    monkeypatch.setattr(Tables, "append", spy)
    return take


def test_each_change_redoes_only_the_stages_that_depend_on_it(run, sample, write, appended):
    out, english = sample.parent / "out", [sample / "english", "--language", "en"]
    arguments = ["run", *map(str, english), "--out", str(out)]
    for stage, tables in [("read", ["utterances"]), ("count", ["counts"]), ("segment", ["items"])]:
        assert (main(arguments, until=stage), appended()) == (0, tables)
    assert not (out / "results.json").exists()
    first = run(*english, out=out)
    assert appended() == ["runs"]
    (out / "report.html").unlink()
    assert (run(*english, out=out), appended()) == (first, ["runs"])
    assert (out / "report.html").exists()
    assert run(*english, "--set", "threshold=0.1", out=out) != first
    assert appended() == ["items", "runs"]
    for entry in ("cup\tk u p\n", "cup\tk i p\n"):
        run(*english, "--dictionary", write("words.tsv", entry), out=out)
        assert appended() == ["utterances", "counts", "items", "runs"]


def test_history_diff_and_reclaim(run, cli, corpus, appended):
    out = corpus / "out"  # inside the corpus, of which it must not become a part
    first = run(corpus, "--export", out=out)
    (corpus / "0.txt").unlink()
    (corpus / "1.txt").rename(corpus / "one.txt")
    (corpus / "2.txt").write_text(invented_text(5, 99))
    second = run(corpus, "--seed", "1", out=out)
    assert not list((out / "segmented").rglob("*.txt"))
    difference = cli("diff", out).out
    for line in ("deleted corpus: 0.txt", "1.txt -> corpus: one.txt", "changed corpus: 2.txt"):
        assert line in difference
    assert "corpus seed: 0 -> 1" in difference
    assert "corpus files: 6 -> 5" in difference
    assert cli("diff", out, 1, 3).status == 2

    def stored_bytes():
        tables = (out / "store" / name for name in ("utterances", "items"))
        return [sum(file.stat().st_size for file in each.glob("*.parquet")) for each in tables]

    before = stored_bytes()
    assert cli("reclaim", out).status == 0
    assert all(now < then for now, then in zip(stored_bytes(), before, strict=True))
    records = map(json.loads, cli("history", out, "--json").out.splitlines())
    assert [record["results"] for record in records] == [first, second]
    reports = [line.strip() for line in cli("history", out).out.splitlines() if ".html" in line]
    assert [Path(report).exists() for report in reports] == [True, True]
    appended()
    run(corpus, "--seed", "1", "--set", "threshold=0.4", out=out)
    assert appended() == ["items", "runs"]


def test_an_interrupted_run_leaves_the_last_results_and_the_next_finishes(run, cli, corpus):
    out = corpus.parent / "out"
    first = run(corpus, out=out)
    (corpus / "new.txt").write_text(invented_text(40, 77))

    def fill_the_disk(*arguments):
        raise OSError(28, "No space left on device")

    for owner, name in [(flow, "write_report"), (Publisher, "prepare"), (Publisher, "publish")]:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(owner, name, fill_the_disk)
            outcome = cli("run", corpus, "--out", out)
        assert outcome.status == 1
        assert "No space left" in outcome.err
        assert json.loads((out / "results.json").read_text()) == first
    assert run(corpus, out=out) == in_memory(corpus)

    last = (out / "results.json").read_bytes()
    for path in corpus.iterdir():
        path.unlink()
    assert cli("run", corpus, "--out", out).status == 2
    assert (out / "results.json").read_bytes() == last


def test_a_run_goes_on_in_the_folder_of_release_0_1(run, cli, tmp_path):
    with tarfile.open(Path(__file__).parents[1] / "released/format-1.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    corpus, out = tmp_path / "corpus", tmp_path / "out"
    earlier = cli("history", out, "--json").out
    assert run(corpus, "--language", "en", out=out) == in_memory(corpus, language="en")
    assert json.loads((out / "store/format.json").read_text()) == {"version": 2}
    assert not (out / "segmented").exists()
    assert cli("reclaim", out).status == 0
    assert cli("history", out, "--json").out.splitlines()[:-1] == earlier.splitlines()


def test_a_damaged_store_is_computed_again(run, last_record, corpus):
    out = corpus.parent / "out"
    first = run(corpus, out=out)
    shutil.rmtree(out / "store/items")
    os.truncate(next(out.glob("store/counts/_delta_log/*.json")), 50)
    os.truncate(next(out.glob("store/outputs/*/results.json")), 50)
    os.truncate(max(out.glob("store/stages/*"), key=lambda path: path.stat().st_size), 50)
    [part] = out.glob("store/utterances/*.parquet")
    part.write_bytes(part.read_bytes()[::-1])  # which only reading it shows
    assert run(corpus, out=out) == first
    assert last_record(out, "files_read")["files_read"] == 6


@pytest.mark.usefixtures("at_either_size")
def test_one_wrong_byte_among_the_stored_phones_is_found(run, last_record, corpus):
    out = corpus.parent / "out"
    run(corpus, out=out)
    [part] = out.glob("store/utterances/*.parquet")
    metadata = parquet.read_metadata(part)
    phones = metadata.row_group(0).column(metadata.schema.names.index("phones"))
    content = bytearray(part.read_bytes())
    content[phones.data_page_offset + phones.total_compressed_size // 2] ^= 1
    part.write_bytes(content)
    assert run(corpus, "--seed", "1", out=out) == in_memory(corpus, seed=1)
    assert last_record(out, "files_read")["files_read"] == 6


@pytest.mark.parametrize("name", ["results.json", "report.html", "store/mine.txt", "store"])
def test_a_users_file_is_never_overwritten(cli, corpus, write, name):
    theirs = write(f"out/{name}", "mine")
    outcome = cli("run", corpus, "--out", corpus.parent / "out")
    assert outcome.status == 2
    assert "by juncture" in outcome.err
    assert theirs.read_text() == "mine"
