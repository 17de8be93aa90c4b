"""What the name and the first lines of a file show it to be."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import PurePosixPath

from juncture.reading.format import Format, LineError, format_named, format_names
from juncture.reading.markup import OTHER_JSON, WITH_NOISES, markup_in
from juncture.reading.separators import separators_in
from juncture.reading.tables import delimited, json_lines
from juncture.reading.tables.records import GLOSS, key_of_column, no_text_column, text_column
from juncture.reading.tables.utterances import cells_of, records_of
from juncture.settings.reading import Reading

_JSON_SUFFIXES = {".json", ".jsonl", ".ndjson"}
TABLE_SUFFIXES = {".csv", ".tsv", ".parquet", ".pq", *_JSON_SUFFIXES}
HEAD_CHARACTERS = 2**14
_NAME = re.compile(r"[^\W\d][\w.]{0,30}")


@dataclass(frozen=True)
class Recognition:
    format: str | None = None
    settings: dict[str, str] = field(default_factory=dict)
    """The settings of `Reading` that the file shows, such as its separators."""
    unreadable: str | None = None
    """What the file is and what to do, if it cannot be read."""
    header: delimited.Header | None = None
    """That of a table in CSV or TSV."""


def recognise(name: str, head: str, options: Reading) -> Recognition:
    """`name` is in lower case, and `head` is whole lines or rows from the file's start."""
    start = head[:HEAD_CHARACTERS].lstrip()
    marked = (key for key, form in _marked_formats().items() if form.recognises(name, start))
    shown = next(marked, None)
    tabular = options.format is not None and format_named(options.format).tabular
    if shown == "wikiextractor" and options.column and json_lines.START.match(start):
        shown = None
    if shown not in (None, "dialogue") and not tabular:
        return Recognition(shown)
    first_line = start.partition("\n")[0].rstrip()
    is_json_lines = json_lines.START.match(start) and (first_line[-1] == "}" or first_line == start)
    if start and not is_json_lines and PurePosixPath(name).suffix in _JSON_SUFFIXES:
        return _unreadable(OTHER_JSON)
    if is_json_lines:
        return _table(head, options)
    header = delimited.Header.find(head, options.column)
    named_as_table = PurePosixPath(name).suffix in TABLE_SUFFIXES
    plain = _plain(start, options, PurePosixPath(name).suffix)
    as_table = _is_header(header, head, options, could_be_prose=plain == Recognition())
    if named_as_table or (shown is None and (tabular or as_table)):
        return replace(_table(head, options), header=header)
    is_dialogue = shown and plain in (Recognition(), _unreadable(WITH_NOISES))
    return Recognition(shown) if is_dialogue else plain


def _plain(start: str, options: Reading, suffix: str = "") -> Recognition:
    """Phones, prose, or markup that would pass for prose."""
    told = options.column_format or options.format
    phonemized = told in ("tagged", "chars")
    if told not in (None, "table") and not phonemized:
        return Recognition()
    if separators := separators_in(
        start, options, written=bool(options.language) and not phonemized
    ):
        return Recognition(separators.format, separators.settings)
    markup = markup_in(start, suffix, phones=phonemized)
    return _unreadable(markup) if markup else Recognition()


def _unreadable(markup: str) -> Recognition:
    way_out = "save the speech alone as plain text, or as a table with a column of text"
    return Recognition(unreadable=f"{markup}, which juncture does not read: {way_out}")


def _is_header(
    header: delimited.Header, head: str, options: Reading, *, could_be_prose: bool
) -> bool:
    """Whether a row of a file with no telling name heads a table, and is not a line of prose."""
    names = [name for name in header.names if name]
    has_text = text_column(names, options.column) is not None
    if has_text and options.column:
        return True
    if len(names) < 2 or options.format == "text":
        return False
    row, *below = head.split("\n")[header.line :]
    widths = [line.count(header.delimiter) for line in below[:-1] if line.strip()]
    fewest_rows = 1 if header.delimiter == "\t" else 2
    regular = len(widths) >= fewest_rows and set(widths) == {len(header.names) - 1}
    like_prose = f"{header.delimiter} " in row
    if has_text:
        return regular or not like_prose
    if not regular or header.line or not options.language or not could_be_prose:
        return False
    return header.delimiter in "\t|" or (not like_prose and all(map(_NAME.fullmatch, names)))


def _table(head: str, options: Reading) -> Recognition:
    try:
        records = records_of(head, options.column)
    except LineError as error:  # the head may end inside a row, and reading will name a true fault
        if not error.line:
            return Recognition("table")
        records = records_of("\n".join(head.split("\n")[: error.line]), options.column)
    wanted = options.column or (GLOSS if options.format == "childes-db" else None)
    column = text_column(records.columns, wanted)
    if column is None:
        return Recognition(unreadable=no_text_column(records.columns, wanted))
    from_childes = key_of_column(column) == GLOSS and records.has("speaker_role")
    if from_childes and options.format not in ("table", "text", "tagged", "chars"):
        return Recognition("childes-db")
    cells = "\n".join(cells_of(records, column).to_pylist())[:HEAD_CHARACTERS]
    inner = _plain(cells, options)
    if inner.unreadable:
        return Recognition(
            "table", unreadable=f"a table whose column '{column}' is {inner.unreadable}"
        )
    phones = {"column_format": inner.format} if inner.format else {}
    return Recognition("table", inner.settings | phones)


@cache
def _marked_formats() -> dict[str, Format]:
    """Dialogue comes last, since its marks are the weakest."""
    names = sorted(format_names(), key=lambda name: name == "dialogue")
    return {name: format_named(name) for name in names}
