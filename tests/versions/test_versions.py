"""The package beside each version of Spark, in the environments of `make test-versions`."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from invented import in_memory, invented_text

pytestmark = pytest.mark.versions

ROOT = Path(__file__).parents[2]
PYTHONS = {name: ROOT / f".venv/spark-{name}/bin/python" for name in ("3.5", "4.0", "4.1", "4.2")}
PYTHONS["4.3"] = sys.executable
WRITERS = dict(zip(PYTHONS, ["4.3", "4.2", "3.5", "4.1", "4.0"], strict=True))
"""For each version, another whose store it takes over."""

CONFIG = """
export = true
[corpora.english]
paths = "english"
language = "en"
[corpora.invented]
paths = "invented"
sample = 60000
models = ["dibs-baseline", "dibs-lexical", "tp:syllable", "random"]
"""


def juncture(version, *arguments):
    command = [PYTHONS[version], "-m", "juncture", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def run(version, config, out):
    juncture(version, "run", config, "--out", out)
    record = json.loads(juncture(version, "history", out, "--json").splitlines()[-1])
    assert record["versions"]["spark"].startswith(version)
    return record


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpora")
    shutil.copytree(ROOT / "conf/sample/english", folder / "english")
    (folder / "invented").mkdir()
    for seed in range(4):  # too large for the driver
        (folder / f"invented/{seed}.txt").write_text(invented_text(15000, seed))
    (folder / "job.toml").write_text(CONFIG)
    return folder / "job.toml"


@pytest.fixture(scope="module")
def records(config):
    return {version: run(version, config, config.parent / version) for version in PYTHONS}


def test_every_version_writes_the_same_files(config, records):
    assert records["4.3"]["results"] == in_memory(config)
    naming_versions = dict.fromkeys(["report.html", "tables/versions.csv"])
    digests = [record["outputs"] | naming_versions for record in records.values()]
    assert digests == [digests[0]] * len(PYTHONS)


@pytest.mark.parametrize("version", PYTHONS)
def test_a_store_of_another_version_is_reclaimed_and_run_into(config, records, version, tmp_path):
    corpus = Path(shutil.copytree(config.parent / "invented", tmp_path / "invented"))
    (corpus / "0.txt").write_text(invented_text(50, 9))
    out = config.parent / WRITERS[version]
    juncture(version, "reclaim", out)
    record = run(version, corpus, out)
    # Another Python has other Unicode tables, so all four files are read again.
    both = record, records[WRITERS[version]]
    pythons = {each["versions"]["python"].rpartition(".")[0] for each in both}
    assert (record["run"], record["files_read"]) == (2, 1 if len(pythons) == 1 else 4)
    assert record["results"] == in_memory(corpus)
