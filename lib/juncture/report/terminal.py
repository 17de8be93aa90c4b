"""The summary that a run prints."""

from collections.abc import Callable
from unicodedata import east_asian_width

from juncture.analysis.findings.corpus import CorpusResults
from juncture.analysis.findings.stored import Results, contrasts_of, corpora_of
from juncture.report.sections.headline import score_table
from juncture.report.sections.study import contrasts, groups, ordered
from juncture.report.sections.study.view import StudyView
from juncture.report.tables import Cell, Column, Table, estimated
from juncture.report.wording import counted, printable

_GAP = "  "
_MOST_GROUPS, _MOST_LINES = 24, 9


def summary(results: Results) -> str:
    """Any study; then what was kept of each corpus, and each model's scores and conditions."""
    corpora = corpora_of(results)
    study = StudyView.of(corpora, contrasts_of(results))
    parts = [_study(study)] if study else []
    for name, corpus in corpora.items():
        table = score_table({name: corpus}).without("Corpus")
        subject = f"{name}, all groups together" if corpus.study and corpus.study.keys else name
        skipped = f"; {counted(len(corpus.skipped), 'file')} skipped" if corpus.skipped else ""
        parts.append([f"{subject}: {_kept(corpus)}{skipped}", *_lines(table, str)])
    return "\n\n".join("\n".join(map(printable, lines)) for lines in parts)


def _study(study: StudyView) -> list[str]:
    by_group = groups.wide_table(study).without(groups.WHOLE_GROUP)
    shown = Table(by_group.headings, by_group.rows[:_MOST_GROUPS])
    lines = [f"Study: {study.samples}, with {study.level} intervals", *_lines(shown, _in_one_line)]
    if more := len(by_group.rows) - len(shown.rows):
        lines.append(f"{_GAP}… and {more:,} more, in the report and data/scores.csv")
    lines += [f"{_GAP}{model}: tested on {study.conditions(model)}" for model in study.models]
    if study.left_out:
        lines.append(f"{_GAP}{study.left_out} The report says why.")
    of_groups = [each for each in contrasts.differences(study) if each.model]
    rows = [
        [contrasts.name_of(study, each), each.model, estimated(each.token_f, "points")]
        for each in contrasts.chosen(study, of_groups, _MOST_LINES)
    ]
    trends = ordered.trends(study)
    tables = Table(["Contrast", "Model", ("A − B", "Token F")], rows), trends.layout or trends.table
    for table in tables:
        if 0 < len(table.rows) <= _MOST_LINES:
            lines += ["", *_lines(table, _in_one_line)]
    return lines


def _in_one_line(cell: Cell) -> str:
    return cell.in_one_line


def _kept(corpus: CorpusResults) -> str:
    kept = f"{corpus.words:,} words in {corpus.utterances:,} utterances"
    lost = {reason: each.utterances for reason, each in corpus.dropped.items() if each.utterances}
    if not lost:
        return kept
    chief = max(lost, key=lost.__getitem__)
    why = chief if len(lost) == 1 else f"{lost[chief]:,} {chief}, …"
    return f"{kept} ({sum(lost.values()):,} more dropped: {why})"


def _lines(table: Table, written: Callable[[Cell], str]) -> list[str]:
    """Two lines of headings, and a line for each row."""
    columns, blocks = iter(table.columns), []
    for group, names in table.shown_headings():
        padded = [_padded(name, next(columns), written) for name in names]
        lines = [_GAP.join(row) for row in zip(*padded, strict=True)]
        width = max(_width(group), _width(lines[0]))
        blocks.append([group.center(width), *(_right(line, width) for line in lines)])
    return [(_GAP + _GAP.join(row)).rstrip() for row in zip(*blocks, strict=True)]


def _padded(name: str, column: Column, written: Callable[[Cell], str]) -> list[str]:
    texts = [name, *map(written, column.cells)]
    width = max(map(_width, texts))
    if column.is_numeric:
        return [_right(text, width) for text in texts]
    return [text + " " * (width - _width(text)) for text in texts]


def _right(text: str, width: int) -> str:
    return " " * (width - _width(text)) + text


def _width(text: str) -> int:
    """A terminal gives Hangul two columns."""
    return len(text) + sum(east_asian_width(letter) in "WF" for letter in text)
