"""`juncture history`"""

import json
from argparse import Namespace

from juncture.store.folder import Store
from juncture.store.records import RUNS, Record, read_records

_JSON_COLUMNS = ("settings", "scores", "results")


def main(arguments: Namespace) -> None:
    store = Store.open(arguments.out)
    if arguments.json:
        for record in read_records(store, *(name for name in RUNS.names if name != "run")):
            parsed = {name: json.loads(record[name]) for name in _JSON_COLUMNS}
            print(json.dumps(record | parsed, ensure_ascii=False, default=str))
        return
    records = read_records(store, "key", "started", "seconds", "files_read", "scores")
    print("\n".join(_describe(store, record) for record in records) or "No run has finished yet.")


def _describe(store: Store, record: Record) -> str:
    lines = [
        f"run {record['run']}  {record['started']:%Y-%m-%d %H:%M:%S} UTC  "
        f"{record['seconds']:.0f} s  {record['files_read']:,} files read"
    ]
    for name, corpus in json.loads(record["scores"]).items():
        scores = (f"{label} {each['token']['f']:.1%}" for label, each in corpus["models"].items())
        size = f"{corpus['files']:,} files, {corpus['words']:,} words"
        lines.append(f"  {name}: {size}; token F: {', '.join(scores)}")
    return "\n".join([*lines, f"  {store.path('outputs', record['key'], 'report.html')}"])
