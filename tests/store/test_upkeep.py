"""Reclaiming, mending and listing a store, none of which needs Java."""

import os
import subprocess
import sys
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

import pyarrow as pa
import pytest

from juncture.errors import RunError
from juncture.store import delta, lock
from juncture.store.delta import StoredTable
from juncture.store.folder import Store
from juncture.store.mending import mend
from juncture.store.reclaiming import reclaim
from juncture.store.upgrading import upgrade


def rows(store, name):
    found = StoredTable(store, name).query(f"select * from {name}").to_pylist()
    return sorted(tuple(row.values()) for row in found)


def contents(store, pattern="*"):
    return {str(path.relative_to(store.path())) for path in Path(store.path()).rglob(pattern)}


def part_of(store, name, key=None):
    part = next(part for part in StoredTable(store, name).parts() if part.key == key)
    return Path(store.path(name, part.name))


def test_reclaim_keeps_just_what_the_last_run_needs_and_says_one_line(filled, cli):
    outcome = cli("reclaim", filled.out)
    assert (outcome.status, outcome.err, outcome.out.count("\n")) == (0, "", 1)
    assert rows(filled, "utterances") == [("new", "a"), ("new", "c")]
    assert rows(filled, "items") == [("new", 1), ("new", 2)]
    parts = {"utterances": 2, "counts": 1, "items": 2, "runs": 1}
    assert len(contents(filled, "*.parquet")) == sum(parts.values())
    assert contents(filled, "stages/*") == {"stages/new"}
    assert contents(filled, "run1/*") == {"outputs/run1/report.html"}
    assert contents(filled, "*.npz") == {"outputs/run2/models/corpus/tp.npz"}
    assert cli("history", filled.out).out.count("report.html") == 2


@pytest.mark.parametrize("checks", [0, 1, 4, 7, 9, 12, 14, 17])
def test_reclaim_deletes_and_commits_nothing_once_its_lease_is_lost(filled, monkeypatch, checks):
    seen = []

    def check():
        seen.append((contents(filled), contents(filled, "*.json")))
        if len(seen) > checks:
            raise RunError("lost the hold")

    monkeypatch.setattr(lock, "_file_lock", contextmanager(lambda store: (yield check)))
    with pytest.raises(RunError, match="lost the hold"):
        reclaim(filled)
    assert contents(filled) == seen[-1][0]
    for (before, log), (after, later_log) in pairwise(seen):
        deleted_files = {name for name in before - after if "." in name or "stages" in name}
        assert len(deleted_files) + len(later_log - log) <= 1


def test_a_sound_store_is_left_alone(filled):
    before = contents(filled)
    assert not mend(filled, "the disk is full")
    assert contents(filled) == before


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: os.truncate(path, 9)])
def test_a_damaged_part_takes_all_the_rows_of_its_key_with_it(filled, damage):
    damage(part_of(filled, "items", "new"))
    assert mend(filled)
    assert rows(filled, "items") == [("old", 1), ("old", 2)]


def test_a_part_that_spark_complains_of_is_dropped(filled):
    part = part_of(filled, "counts", "old")
    part.write_bytes(bytes(part.stat().st_size))
    assert mend(filled, f"could not read file://{part}")
    assert rows(filled, "counts") == [("new", 1)]


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: os.truncate(path, 9)])
@pytest.mark.parametrize("version", [0, 1])
def test_a_table_with_a_damaged_log_is_dropped(filled, damage, version):
    damage(Path(filled.path("items", "_delta_log", f"{version:020}.json")))
    assert mend(filled)
    assert not filled.has_table("items")


def test_a_table_that_cannot_be_reached_is_not_taken_for_damaged(filled, monkeypatch):
    def unreachable(table):
        raise OSError("timed out")

    monkeypatch.setattr(delta.StoredTable, "_log", property(unreachable))
    with pytest.raises(RunError, match="timed out"):
        mend(filled)
    assert filled.has_table("utterances")


@pytest.mark.parametrize("format_file", ['{"version": 1}', '{"vers', None])
def test_a_store_of_format_1_or_of_a_lost_format_is_upgraded(filled, format_file):
    path = Path(filled.path("format.json"))
    if format_file:
        path.write_text(format_file)
    else:
        path.unlink()
    store = Store.create(str(Path(filled.out).rename(Path(filled.out).with_name("a [b] #%20"))))
    upgrade(store, pa.schema(dict.fromkeys(["recipe", "digest", "metadata"], pa.string())))
    assert store.format() == 2
    assert rows(store, "utterances")[0] == ("new", "a", None)


def test_a_damaged_record_is_one_line(filled, cli):
    os.truncate(part_of(filled, "runs", "run1"), 9)
    outcome = cli("history", filled.out)
    assert (outcome.status, outcome.err.count("\n")) == (1, 1)
    assert "store/runs" in outcome.err


def test_history_says_what_each_score_was_tested_on(store, record, cli):
    record(1, {"released": {"token": {"f": 0.5}}})
    tested = {"token": {"f": 0.25}, "test_words": 1200}
    models = {"a": tested | {"held_out": True}, "b": tested | {"held_out": False}}
    record(2, models | {"c": {"token": {"f": None}, "test_words": 0, "held_out": True}})
    lines = cli("history", store.out).out.splitlines()
    assert [line.strip() for line in lines if " F" in line] == [
        "released: token F 50.0%",
        "a: token F 25.0% on 1,200 words, held out",
        "b: token F 25.0% on 1,200 words, not held out",
        "c: no token F on 0 words, held out",
    ]


def test_a_settings_file_can_name_the_folder(filled, cli, write):
    settings = write("job.toml", 'out = "out"\n[corpora.a]\npaths = "a"')
    assert cli("history", settings) == cli("history", filled.out)


def test_a_hangul_folder_opens_in_an_ascii_locale_with_no_java(filled):
    folder = Path(filled.out).rename(Path(filled.out).with_name("결과 [1] 50%20 it's & {a}#?"))
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PATH": "", "JAVA_HOME": "/none"}
    command = [sys.executable, "-m", "juncture", "reclaim", "."]
    done = subprocess.run(command, env=environment, cwd=folder, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
