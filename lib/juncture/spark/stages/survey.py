"""Stage 0: hash each corpus's files, on the driver or on the cluster."""

from collections.abc import Callable, Sequence
from functools import partial

from juncture.io import files
from juncture.reading.manifest import Surveyor
from juncture.reading.survey import Entry, File
from juncture.spark.tables import Tables

_DRIVER_BYTES = 2**32
"""The driver hashes this much of its own disk in about the time that a Spark job takes to start."""
_BYTES_A_FILE = 2**17
"""Opening and recognising a file costs at least as much as hashing this."""


def surveyor_for(tables: Tables, entries: list[Entry]) -> Surveyor:
    near = all(files.is_local(entry.location) for entry in entries)
    work = sum(entry.size + _BYTES_A_FILE for entry in entries)
    return map if near and work <= _DRIVER_BYTES else partial(_on_executors, tables)


def _on_executors(
    tables: Tables, look_over: Callable[[Entry], list[File]], entries: Sequence[Entry]
) -> list[list[File]]:
    tasks = min(len(entries), 4 * tables.cores)
    return tables.spark.sparkContext.parallelize(entries, tasks).map(look_over).collect()
