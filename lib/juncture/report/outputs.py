"""The files of a run, and the summary that it prints."""

import json
from typing import Any

Results = dict[str, Any]


def render(results: Results, provenance: dict[str, Any]) -> dict[str, bytes]:
    """Each file by its path in the output folder.

    `provenance` holds `settings` (for each corpus, `Options.flat`) and `versions` (by name).
    """
    return {"results.json": json.dumps(results, ensure_ascii=False, allow_nan=False).encode()}


def summary(results: Results) -> str:
    return "\n".join(
        f"{name} {label}: token F {scores['token']['f']:.1%}"
        for name, corpus in results["corpora"].items()
        for label, scores in corpus["models"].items()
    )
