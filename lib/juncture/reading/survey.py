"""Looking a file over: whether it is corpus text, in which format, and in which pieces."""

import io
import mimetypes
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fnmatch import fnmatch
from functools import cache, reduce
from pathlib import PurePosixPath

from juncture.errors import InputError
from juncture.io.compression import Stream, is_archive, unpacked_name
from juncture.reading import limits, pieces
from juncture.reading.folders import outputs_among
from juncture.reading.format import LineError, format_named
from juncture.reading.pieces import Piece
from juncture.reading.recognition import HEAD_CHARACTERS, TABLE_SUFFIXES, Recognition, recognise
from juncture.reading.tables import parquet
from juncture.reading.tables.ages import AgeRange
from juncture.reading.tables.utterances import records_of
from juncture.reading.unpacking import Cursor, Source, blaming, contents, parquet_rows
from juncture.settings.reading import Reading

IF_PROSE = "if it is prose after all, give --format text"

_PAPERWORK = re.compile(r"0*(read_?me|licen[cs]e|copying|changelog|metadata)(\W|_|$)|~\$")
_NOT_TEXT = {
    *(".cdc", ".md", ".rst", ".log", ".ini", ".db", ".toml", ".yaml", ".yml", ".r", ".bak", ".tmp"),
    *(".docx", ".xlsx", ".pptx", ".hwp", ".rtf", ".7z", ".rar", ".textgrid", ".eaf"),
    *(".flac", ".ogg", ".m4a", ".m4v", ".mkv", ".wmv", ".webp", ".srt", ".vtt"),
}


@dataclass(frozen=True)
class Entry:
    """A file or an archive that the user named, or that lies in a folder that the user named."""

    location: str
    name: str
    size: int
    named: bool
    dangling: bool = False
    """Whether it is a link that leads nowhere."""


@dataclass(frozen=True)
class File:
    name: str
    """The path from the folder or archive that the user named."""
    pieces: tuple[Piece, ...] = ()
    format: str | None = None
    """The format that the file's name or first lines show."""
    named: bool = False
    skipped: str | None = None
    """Why the file is no part of the corpus."""
    settings: dict[str, str] = field(default_factory=dict)
    """The settings that its first lines show, such as separators."""
    unreadable: bool = False
    """Whether it was skipped for what is in it, although it could be corpus text."""
    short: bool = False
    """Whether all of it was looked at, to tell what it is."""

    @property
    def size(self) -> int:
        return sum(piece.size for piece in self.pieces)


def survey(entry: Entry, options: Reading, exclude: tuple[str, ...] = ()) -> list[File]:
    """The file, or each member of the archive."""
    if not entry.named and (reason := _reason_to_skip(entry.name, exclude)):
        return [File(entry.name, skipped=reason)]
    if entry.dangling:
        return [File(entry.name, skipped="a link that leads nowhere")]
    found = []
    allowance = limits.unpacked_bytes(entry.size)
    with blaming(entry.location):
        for source, opener in contents(entry.location):
            name = _name_of(source, entry)
            if source.member is not None and is_archive(name):
                found.append(File(name, skipped="an archive inside an archive"))
            elif source.member is not None and (reason := _reason_to_skip(name, exclude)):
                found.append(File(name, skipped=reason))
            else:
                named = entry.named and source.member is None
                file = _look_over(source, opener(), File(name, named=named), options, allowance)
                allowance -= file.size
                found.append(file)
    outputs = outputs_among([file.name for file in found])
    return [file for file in found if file.name not in outputs]


def _name_of(source: Source, entry: Entry) -> str:
    if source.member is None:
        return entry.name
    return source.member if entry.named else f"{entry.name}/{source.member}"


def _look_over(source: Source, stream: Stream, file: File, options: Reading, room: int) -> File:
    name, header = unpacked_name(file.name), b""
    packed = source.member is not None or name != file.name.lower()
    head = _head_of(stream)
    if head.startswith(parquet.MAGIC) or (head and name.endswith(".parquet")):
        rows = parquet_rows(source, stream, head=head)
        source, stream, header = replace(source, parquet=True), io.BufferedReader(rows), rows.header
        name, head, options = "rows.csv", _head_of(stream), replace(options, encoding=None)
    file = replace(file, short=len(head) < HEAD_CHARACTERS)
    start = _glimpse(header + head, options.encoding, whole=file.short)
    shown = recognise(name, start, options)
    if shown.unreadable:
        could_be_speech = (
            shown.format is not None or PurePosixPath(name).suffix not in TABLE_SUFFIXES
        )
        if file.named:
            doubt = f" ({IF_PROSE})" if could_be_speech and options.format != "text" else ""
            raise InputError(f"{source} is {shown.unreadable}{doubt}")
        return replace(
            file, format=shown.format, skipped=shown.unreadable, unreadable=could_be_speech
        )
    if source.parquet:
        cut = pieces.of_parquet(source, header, head, stream)
    else:
        cut = _cut(source, head, stream, shown, options)
    found = []
    for piece in cut:
        if packed and not source.parquet and piece.start + piece.size > room:
            raise InputError(limits.over_unpacked_limit(source.location))
        found.append(piece)
    settings = shown.settings
    has_ages = shown.format in ("table", "childes-db") and "target_child_age" in start.lower()
    if has_ages and len(found) > 1 and options.age_unit is None:
        settings = settings | _age_unit_of(found, options)
    return replace(file, pieces=tuple(found), format=shown.format, settings=settings)


def _age_unit_of(table: list[Piece], options: Reading) -> dict[str, str]:
    """The setting, if the pieces of a table would not all judge the unit as the whole does."""
    cursor, encoding = Cursor(), options.encoding or "utf-8"
    try:
        ranges = [
            AgeRange.of(records_of(piece.text(cursor, encoding), options.column)) for piece in table
        ]
    except LineError:  # reading will name the line
        return {}
    known = [each for each in ranges if each]
    if len({each.unit for each in known}) <= 1:
        return {}
    whole = reduce(AgeRange.union, known)
    if whole.unit is None:
        raise InputError(f"{table[0].source}: {whole.doubt}")
    return {"age_unit": whole.unit}


def _head_of(stream: Stream) -> bytes:
    """The first bytes, with a whole line or two unless the lines are very long."""
    head = stream.read(HEAD_CHARACTERS)
    while head.count(b"\n") < 2 and len(head) < pieces.PIECE_BYTES:
        if not (more := stream.read(len(head))):
            break
        head += more
    return head


def _glimpse(head: bytes, encoding: str | None, *, whole: bool) -> str:
    """The lines of a file's head, well enough to recognise it even if the encoding is wrong."""
    # The marks of formats are ASCII, so without BOMs and NULs they show in UTF-16 too.
    text = head.decode(encoding or "utf-8", "replace").replace("\0", "").lstrip("\ufeff\ufffd")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if whole else text[: text.rfind("\n") + 1] or text


def _cut(
    source: Source, head: bytes, stream: Stream, shown: Recognition, options: Reading
) -> Iterator[Piece]:
    expected = format_named(options.format or shown.format or "text")
    wide = len("\n".encode(options.encoding or "utf-8").removeprefix(b"\xef\xbb\xbf")) > 1
    if wide or expected.whole_file:
        return pieces.whole(source, head, stream)
    if shown.header:
        return pieces.by_rows(source, head, stream, shown.header)
    return pieces.by_lines(source, head, stream)


def _reason_to_skip(name: str, exclude: tuple[str, ...]) -> str | None:
    parts = name.split("/")
    if any(fnmatch(f"/{name}/", f"*/{pattern.strip('/')}/*") for pattern in exclude):
        return "excluded"
    if any(part.startswith(".") or part == "__MACOSX" for part in parts):
        return "hidden"
    plain = unpacked_name(parts[-1])
    suffix = PurePosixPath(plain).suffix
    if is_archive(plain) or suffix in TABLE_SUFFIXES:
        return None
    if _PAPERWORK.match(plain) or plain.endswith("~") or suffix in _other_suffixes():
        return "not corpus text"
    return None


@cache
def _other_suffixes() -> set[str]:
    # A new MimeTypes holds Python's own table, which is the same on every machine.
    known = mimetypes.MimeTypes().types_map[True]
    return _NOT_TEXT | {suffix for suffix, kind in known.items() if kind != "text/plain"}
