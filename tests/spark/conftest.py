import json
import shutil
from pathlib import Path

import pytest

from juncture.spark import text
from juncture.spark.runtime import session
from juncture.store.folder import Store
from juncture.store.records import read_records


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """These tests share one session, so one process runs them while another runs the rest."""
    for item in items:
        if item.path.parent == Path(__file__).parent:
            item.add_marker(pytest.mark.xdist_group("spark"))


@pytest.fixture(scope="session", autouse=True)
def spark():
    shared = session.start({"spark.master": "local[2]", "spark.driver.maxResultSize": "64m"}, "/")
    yield shared
    shared.stop()


@pytest.fixture
def as_large(monkeypatch):
    """Even a tiny corpus is worked on by the executors, in more than one task."""
    monkeypatch.setattr(text, "_SMALL_CORPUS_BYTES", 0)
    monkeypatch.setattr(text, "_LEAST_WORDS_A_TASK", 100)
    monkeypatch.setattr(text, "_TASKS_A_CORE", 1)


@pytest.fixture(params=["as_small", "as_large"])
def at_either_size(request):
    if request.param == "as_large":
        request.getfixturevalue("as_large")


@pytest.fixture
def sample(tmp_path):
    """A copy of the sample corpora, in which `english` and `korean` can be changed."""
    return Path(shutil.copytree(Path(__file__).parents[2] / "conf/sample", tmp_path / "sample"))


@pytest.fixture
def run(cli):
    """Runs the job, which must succeed, and gives its results."""

    def call(*arguments, out):
        outcome = cli("run", *arguments, "--out", out)
        assert outcome.status == 0, outcome.err
        return json.loads((out / "results.json").read_text())

    return call


@pytest.fixture
def last_record():
    return lambda out, *columns: read_records(Store.open(str(out)), *columns)[-1]
