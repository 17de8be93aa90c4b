"""`juncture diff`"""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from juncture.cli.stores import open_store
from juncture.errors import InputError
from juncture.store.records import Record, read_records

_LISTED_FILES = 20


def main(arguments: Namespace) -> None:
    store = open_store(arguments)
    known = [record["run"] for record in read_records(store)]
    if len(arguments.runs) > 2:
        raise InputError("diff compares two runs, or one with the last")
    wanted = [*arguments.runs, *known[-1:]][:2] if arguments.runs else known[-2:]
    if len(wanted) < 2 or not set(wanted) <= set(known):
        raise InputError(f"diff needs two recorded runs, and {store.out} has {_span(known)}")
    columns = ("inputs", "settings", "versions", "scores")
    records = {record["run"]: record for record in read_records(store, *columns, runs=wanted)}
    old, new = (records[run] for run in wanted)
    sections = {
        "files": list(_changed_files(old, new)),
        "settings": list(_changes(json.loads(old["settings"]), json.loads(new["settings"]))),
        "versions": list(_changes(old["versions"], new["versions"])),
        "results": list(_changes(json.loads(old["scores"]), json.loads(new["scores"]))),
    }
    print(f"run {old['run']} -> run {new['run']}")
    for title, lines in sections.items():
        print(f"{title}:" + ("".join(f"\n  {line}" for line in lines) or " no change"))


def _span(runs: list[int]) -> str:
    if len(runs) > 1:
        return f"runs 1 to {runs[-1]}"
    return "only run 1" if runs else "none"


def _changed_files(old: Record, new: Record) -> Iterator[str]:
    before, after = (
        {_place(file): tuple(file["digests"]) for file in record["inputs"]} for record in (old, new)
    )
    gone = {name: before[name] for name in before.keys() - after.keys()}
    gone_by_content = {content: name for name, content in sorted(gone.items())}
    changes: dict[str, list[str]] = {"added": [], "changed": [], "renamed": []}
    for name, content in after.items():
        if name in before:
            if before[name] != content:
                changes["changed"].append(name)
        elif (former := gone_by_content.pop(content, None)) is not None:
            changes["renamed"].append(f"{former} -> {name}")
            del gone[former]
        else:
            changes["added"].append(name)
    for kind, names in (changes | {"deleted": sorted(gone)}).items():
        yield from (f"{kind} {name}" for name in names[:_LISTED_FILES])
        if len(names) > _LISTED_FILES:
            yield f"{kind} {len(names) - _LISTED_FILES:,} more"


def _place(file: dict[str, Any]) -> str:
    return f"{file['corpus']}{' (train)' if file['use'] == 'train' else ''}: {file['file']}"


def _changes(old: Any, new: Any, path: tuple[str, ...] = ()) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changes(old.get(key), new.get(key), (*path, key))
    elif old != new:
        yield f"{' '.join(path)}: {_show(old)} -> {_show(new)}"


def _show(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.6g}"
    text = "none" if value is None else json.dumps(value, ensure_ascii=False)
    return "(present)" if isinstance(value, dict) and len(text) > 200 else text
