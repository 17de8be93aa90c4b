"""The files of a run, and the summary that it prints."""

import json
from typing import Any

from juncture.analysis.comparison import look_up
from juncture.report.drawing.svg import printable
from juncture.report.exhibits import Results
from juncture.report.page import page, sections_of
from juncture.report.tables import share

__all__ = ["Results", "render", "summary"]

_INDENTED_LEVELS = 6
_SUMMARY = {
    "token F": "token/f",
    "boundary F": "boundary/f",
    "type F": "type/f",
    "under": "under_per_word",
    "over": "over_per_word",
    "classes": "categories/correct",
}


def render(results: Results, provenance: dict[str, Any]) -> dict[str, bytes]:
    """Each file by its path in the output folder.

    `provenance` holds `settings` (for each corpus, `Options.flat`) and `versions` (by name).
    """
    sections = sections_of(results, provenance)
    files = {path: content for section in sections for path, content in section.files()}
    return files | {
        "report.html": page(results, sections),
        "results.json": f"{_json(results)}\n".encode(errors="backslashreplace"),
    }


def _json(value: Any, level: int = 1) -> str:
    """The outer levels are indented for people; the long lists are not."""
    if not (isinstance(value, dict) and value and level <= _INDENTED_LEVELS):
        return json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    lines = (f"{' ' * level}{_json(key)}: {_json(each, level + 1)}" for key, each in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{' ' * (level - 1)}}}"


def summary(results: Results) -> str:
    """For each corpus, its size and each model's scores in per cent."""
    return "\n\n".join(_summary(name, corpus) for name, corpus in results["corpora"].items())


def _summary(name: str, corpus: Results) -> str:
    size = f"{corpus['words']:,} words in {corpus['utterances']:,} utterances"
    if lost := sum(each["utterances"] for each in corpus["dropped"].values()):
        size += f" ({lost:,} more dropped)"
    if corpus["design"] != "one-text":
        training, test = (corpus["statistics"][text]["words"] for text in ("training", "test"))
        size += f"; trained on {training:,} words, tested on {test:,}"
    classed = "categories" in corpus["gold"]
    places = {title: at for title, at in _SUMMARY.items() if classed or title != "classes"}
    rows = [["(%)", *places]] + [
        [label, *(str(share(look_up(model, place))) for place in places.values())]
        for label, model in corpus["models"].items()
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(["", first.ljust(widths[0]), *map(str.rjust, others, widths[1:])])
        for first, *others in rows
    )
    return "\n".join([f"{printable(name)}: {size}", *lines])
