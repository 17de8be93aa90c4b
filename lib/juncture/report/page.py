"""report.html: one file with no script, which asks for nothing else."""

from dataclasses import replace
from functools import cache
from typing import Any

import jinja2

from juncture.report.drawing.svg import FONTS
from juncture.report.exhibits import Results, Section
from juncture.report.sections import (
    census,
    curves,
    diphones,
    errors,
    examples,
    overview,
    paper,
    phrase_edges,
    provenance,
    word_classes,
)

_OF_EACH_CORPUS = (paper, diphones, examples, errors, word_classes, curves, phrase_edges, census)


def sections_of(results: Results, origin: dict[str, Any]) -> list[Section]:
    corpora = results["corpora"]
    sections = [overview.headline(corpora), overview.side_by_side(corpora)]
    for name, corpus in corpora.items():
        parts = (module.section(corpus) for module in _OF_EACH_CORPUS)
        sections += [replace(part, corpus=name) for part in parts if part]
    return [*sections, provenance.section(origin)]


def page(results: Results, sections: list[Section]) -> bytes:
    html = _template().render(corpora=results["corpora"], sections=sections, fonts=FONTS)
    return html.encode(errors="replace")


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("juncture.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("page.html")
