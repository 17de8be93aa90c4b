"""The manifest: which files make up a corpus, and in which format."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from pyarrow import fs

from juncture.errors import InputError
from juncture.io import files
from juncture.reading.folders import is_new, outputs_among, sizes_below
from juncture.reading.format import format_named
from juncture.reading.pieces import Piece
from juncture.reading.survey import IF_PROSE, Entry, File, survey
from juncture.reading.unpacking import blaming
from juncture.settings.reading import Reading

Surveyor = Callable[[Callable[[Entry], list[File]], list[Entry]], Iterable[list[File]]]
"""Like `map`; a large corpus is surveyed on the cluster."""

_PLAIN = ("text", "tagged", "chars")
_TELLING_BYTES = 2**12
_PLAIN_FILES_A_STRAY = 100


@dataclass(frozen=True)
class Manifest:
    format: str | None
    """None if it was not set and no file shows it."""
    files: tuple[File, ...]
    skipped: tuple[File, ...]
    settings: dict[str, str] = field(default_factory=dict)
    """The settings of `Reading` that the files show."""

    @cached_property
    def pieces(self) -> list[tuple[int, Piece]]:
        """Every piece in order, with the index of its file."""
        return [(index, piece) for index, file in enumerate(self.files) for piece in file.pieces]


def list_entries(paths: Sequence[str], ignore: str | None = None) -> list[Entry]:
    """The files at and below absolute locations, each once, less the outputs of runs.

    `ignore` is the output folder of this run.
    """
    entries: dict[str, Entry] = {}
    seen: set[bytes] = set()
    for path in paths:
        base = path.rpartition("/")[2]
        with blaming(path):
            info = files.stat(path)
            if info.type == fs.FileType.NotFound:
                raise InputError(f"{path}: no such file or folder")
            if info.is_file:
                if is_new(path, seen) or path in entries:
                    entries[path] = Entry(path, base, info.size, named=True)
                continue
            try:
                sizes = sizes_below(path, seen)
            except UnicodeDecodeError as error:
                raise InputError(f"the file name {error.object!r} is not UTF-8") from None
        outputs = outputs_among(sizes)
        if ignore and ignore.startswith(f"{path}/"):
            outputs |= {name for name in sizes if f"{path}/{name}".startswith(f"{ignore}/")}
        if len(outputs) == len(sizes) and not entries:
            raise InputError(f"{path}: the folder holds 0 files")
        for name, size in sizes.items():
            if name not in outputs:
                shown = name if len(paths) == 1 else f"{base}/{name}"
                entry = Entry(f"{path}/{name}", shown, size or 0, False, dangling=size is None)
                entries.setdefault(entry.location, entry)
    return list(entries.values())


def make_manifest(
    entries: list[Entry],
    options: Reading,
    exclude: tuple[str, ...] = (),
    surveyor: Surveyor = map,
) -> Manifest:
    if options.format:
        format_named(options.format)
    surveyed = surveyor(partial(survey, options=options, exclude=exclude), entries)
    found = [file for group in surveyed for file in sorted(group, key=lambda file: file.name)]
    if options.format in (None, "text") and _only_strays_differ(found):
        found = [_settled_among_prose(file, options) for file in found]
    candidates = [file for file in found if not file.skipped]
    chosen = _chosen_format(candidates, options)
    if chosen and format_named(chosen).always_marked and any(f.format == chosen for f in found):
        found = [_skip_unless(chosen, file) for file in found]
    elif chosen:
        found = [_skip_unless(chosen, file) if file.format else file for file in found]
    kept = tuple(file for file in found if not file.skipped)
    skipped = tuple(file for file in found if file.skipped)
    if not kept:
        example = f", such as {skipped[0].name} ({skipped[0].skipped})" if skipped else ""
        raise InputError(
            f"0 corpus files in or beside {entries[0].location}: {len(skipped)} skipped{example}"
        )
    is_prose = chosen in (None, "text", "dialogue")
    doubtful = (file for file in skipped if file.unreadable and (is_prose or file.format == chosen))
    if markup := next(doubtful, None):
        raise InputError(
            f"{markup.name} is {markup.skipped}, or leave it out with `exclude` ({IF_PROSE})"
        )
    settings = _shared_settings(kept)
    if chosen == "table" and options.format in _PLAIN:
        settings = {"column_format": options.format} | settings
    return Manifest(chosen, kept, skipped, settings)


def _only_strays_differ(found: list[File]) -> bool:
    """Whether the files are plain, but for a very few short ones.

    Among thousands of short texts, some are a page of code or a quoted dialogue. That leaves no
    doubt of the corpus's format.
    """
    plain = sum(not file.format and file.size > 0 for file in found)
    others = [file for file in found if file.format or file.unreadable]
    are_few = len(others) * _PLAIN_FILES_A_STRAY <= plain
    return are_few and all(file.short and not file.named for file in others)


def _settled_among_prose(file: File, options: Reading) -> File:
    """A stray is skipped. Where the files are said to be text, turns are taken for prose too."""
    if file.format == "dialogue" and options.format == "text":
        return replace(file, format=None)
    if file.unreadable:
        return replace(file, unreadable=False)
    return _skip_unless("text", file) if file.format else file


def _chosen_format(candidates: list[File], options: Reading) -> str | None:
    """The format that is set, unless that would take a table or a separator for speech."""
    if options.format is None:
        return _evident_format(candidates)
    sizes = Counter[str | None]()
    for file in candidates:
        sizes[file.format] += file.size
    shown = max(sizes, key=sizes.__getitem__, default=None)
    if options.format in _PLAIN and shown == "table":
        return shown
    return shown if {options.format, shown} == {"tagged", "chars"} else options.format


def _shared_settings(kept: Sequence[File]) -> dict[str, str]:
    """Those that the files show. One that is too short to show much has no say."""
    largest = max(kept, key=lambda file: file.size)
    for file in kept:
        if file.settings != largest.settings and file.size >= min(_TELLING_BYTES, largest.size / 4):
            own, other = (each.settings or "the usual" for each in (file, largest))
            raise InputError(
                f"{file.name} and {largest.name} are written in different ways ({own}; {other}): "
                "read them as two corpora"
            )
    return largest.settings


def _skip_unless(chosen: str, file: File) -> File:
    if file.skipped or file.named or file.format == chosen:
        return file
    return replace(file, pieces=(), skipped=f"not in the {chosen} format")


def _evident_format(candidates: list[File]) -> str | None:
    """The one format that at least half of the files show, and every file that was named."""
    telling = [file for file in candidates if file.format or file.size]
    shown = Counter(file.format for file in telling)
    formats = [name for name in shown if name]
    if not formats:
        return None
    unmarked_by_name = any(file.named and not file.format for file in telling)
    doubtful = unmarked_by_name and format_named(formats[0]).always_marked
    if len(formats) > 1 or shown[None] > shown[formats[0]] or doubtful:
        examples = {file.format or "plain text": file.name for file in reversed(telling)}
        listed = ", ".join(f"{name} is {kind}" for kind, name in examples.items())
        raise InputError(f"the files are in several formats ({listed}): choose one with --format")
    return formats[0]
