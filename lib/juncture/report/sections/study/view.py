"""The studies of a run as one. If several corpora have one, the corpus is a key like any other."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from juncture.analysis.findings.stored import Corpora
from juncture.analysis.studies.findings import Contrast, Estimated, Group, GroupScores, StudyResults
from juncture.report.charts.channels import ONLY_SERIES, Legend
from juncture.report.conditions import conditions_in_words
from juncture.report.wording import counted, listed, sentences

CORPUS = "corpus"
MEASURES = {"token_f": "Token F", "boundary_f": "Boundary F"}
"""Those that have contrasts and trends. Figures show the first."""

MOST_SERIES = 12
"""More lines than this cannot be told apart by a legend."""

MOST_DRAWN = 300
"""A figure of more groups than this shows an evenly spaced choice of them."""


@dataclass(frozen=True, eq=False)
class NamedGroup:
    values: dict[str, str]
    """By key. The value of a binned key is the lower end of its bin."""
    shown: dict[str, str]
    """The same, as a reader would write them."""
    found: Group

    def name(self, without: str | None = None) -> str:
        values = [value for key, value in self.shown.items() if key != without]
        return ", ".join(values) or ONLY_SERIES

    def token_f(self, model: str) -> Estimated:
        """Corpora need not have the same models."""
        scores = self.found.models.get(model)
        return scores.scores["token_f"] if scores else Estimated(None)


@dataclass(frozen=True, eq=False)
class StudyView:
    studies: dict[str, StudyResults]
    """By corpus."""
    between: Sequence[Contrast]

    @classmethod
    def of(cls, corpora: Corpora, between: Sequence[Contrast]) -> Self | None:
        studies = {name: corpus.study for name, corpus in corpora.items() if corpus.study}
        return cls(studies, between) if studies else None

    @cached_property
    def groups(self) -> list[NamedGroup]:
        groups = []
        for corpus, study in self.studies.items():
            for group in study.groups:
                values = self.keyed(corpus, group.values)
                shown = {key: self.written(key, value) for key, value in values.items()}
                groups.append(NamedGroup(values, shown, group))
        return groups

    def keyed(self, corpus: str, values: list[str]) -> dict[str, str]:
        own = dict(zip(self.studies[corpus].keys, values, strict=True))
        if len(self.studies) == 1 and own:
            return own
        inner = own.pop(CORPUS, None)  # a table may have a column of that name too
        return {CORPUS: f"{corpus}/{inner}" if inner else corpus} | own

    def written(self, key: str, value: str) -> str:
        """A bin of whole numbers is given by its first and its last."""
        width = self.ordered.get(key)
        if not (width and width > 1 and width == int(width) and value.isdecimal()):
            return value
        return f"{value}–{int(value) + int(width) - 1}"

    @cached_property
    def keys(self) -> list[str]:
        return list(dict.fromkeys(key for group in self.groups for key in group.values))

    @cached_property
    def ordered(self) -> dict[str, float | None]:
        return {key: width for each in self.studies.values() for key, width in each.ordered.items()}

    @cached_property
    def models(self) -> list[str]:
        return list(dict.fromkeys(label for group in self.groups for label in group.found.models))

    @cached_property
    def drawn(self) -> list[NamedGroup]:
        step = math.ceil(len(self.groups) / MOST_DRAWN)
        return self.groups[::step]

    @property
    def thinning(self) -> str | None:
        if len(self.drawn) == len(self.groups):
            return None
        return f"Only {len(self.drawn)} evenly spaced groups of {len(self.groups):,} are drawn."

    @cached_property
    def series(self) -> Legend | None:
        """The groups that differ only in the first ordered key share one, if there are few."""
        names = dict.fromkeys(map(self.series_of, self.groups))
        return Legend.of(names) if len(names) <= MOST_SERIES else None

    def series_of(self, group: NamedGroup) -> str:
        return group.name(without=next(iter(self.ordered), None))

    def scored(self, model: str) -> list[GroupScores]:
        return [group.found.models[model] for group in self.groups if model in group.found.models]

    def conditions(self, model: str) -> str:
        scored = self.scored(model)
        held_out = {each.held_out for each in scored}
        return conditions_in_words(
            extent(each.test_words for each in scored),
            held_out.pop() if len(held_out) == 1 else None,
            list(dict.fromkeys(kind for each in scored for kind in each.gold_seen)),
        )

    @property
    def level(self) -> str:
        return listed((f"{100 * each.confidence:g}%" for each in self.studies.values()), "or")

    @property
    def samples(self) -> str:
        """How many groups there are, and on what each is tested."""
        sizes = (
            f"{counted(each.repeats, 'sample')} of {each.match:,} words each"
            if each.match
            else f"each used whole with {counted(each.repeats, 'seed')}"
            for each in self.studies.values()
        )
        groups = counted(len(self.groups), "group")
        return f"{groups} by {listed(self.keys)}, {listed(sizes, 'or')}"

    @property
    def left_out(self) -> str | None:
        lost = sum(len(each.left_out) for each in self.studies.values())
        return f"{counted(lost, 'other group')} had to be left out." if lost else None

    @property
    def design(self) -> str:
        studies = self.studies.values()
        sizes = {each.match for each in studies}
        unmatched = len(self.groups) > 1 and (None in sizes or len(sizes) > 1)
        if unmatched:
            caveat = "The groups are not matched in size, and scores move with the size of a text."
        elif all(each.match_lengths for each in studies):
            caveat = "The samples are also matched in the lengths of their utterances."
        else:
            caveat = "Scores also move with the length of utterances, which is not matched here."
        return sentences(
            f"{self.samples}.",
            caveat if len(self.groups) > 1 else None,
            f"A score is the mean over the repeats. Its {self.level} interval comes from the "
            "variation between the group’s recordings, and from what the models’ learning adds.",
            self.left_out,
        )


def extent(sizes: Iterable[int]) -> str:
    """Matched samples differ by a few words, since utterances are kept whole."""
    ordered = sorted(sizes)
    least, most = ordered[0], ordered[-1]
    if least == most:
        return f"{least:,}"
    if most <= 1.02 * least:
        return f"about {float(f'{least:.2g}'):,.0f}"
    return f"{least:,} to {most:,}"
