"""Reading through compression and archives, as streams that are never unpacked to disk."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import IO, Any

import pyarrow as pa

from juncture import files
from juncture.errors import InputError

_CODECS: dict[str, Callable[[Any], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
    ".zst": lambda stream: pa.CompressedInputStream(stream, "zstd"),
}
_SHORT_FORMS = {".tgz": ".tar.gz", ".tbz2": ".tar.bz2", ".txz": ".tar.xz", ".tzst": ".tar.zst"}
_FAULTS = (OSError, EOFError, lzma.LZMAError, zlib.error, tarfile.TarError, zipfile.BadZipFile)
_SKIP = 2**22

Stream = IO[bytes]


@dataclass(frozen=True)
class Source:
    """A file, or a member of an archive."""

    location: str
    member: str | None = None

    def __str__(self) -> str:
        return self.location if self.member is None else f"{self.location}/{self.member}"


def unpacked_name(name: str) -> str:
    """A name in lower case, without the ending that says how it is compressed."""
    return _split_codec(name)[0]


def is_archive(name: str) -> bool:
    return unpacked_name(name).endswith((".zip", ".tar"))


def is_packed(name: str) -> bool:
    """Whether reaching a place in this file means unpacking all that comes before it."""
    plain, codec = _split_codec(name)
    return bool(codec) or plain.endswith(".tar")


def _split_codec(name: str) -> tuple[str, str]:
    name = name.lower()
    suffix = PurePosixPath(name).suffix
    if suffix in _SHORT_FORMS:
        return _split_codec(name.removesuffix(suffix) + _SHORT_FORMS[suffix])
    return (name.removesuffix(suffix), suffix) if suffix in _CODECS else (name, "")


def _decompressed(stream: Any, name: str) -> Stream:
    codec = _split_codec(name)[1]
    return _CODECS[codec](stream) if codec else stream


@contextmanager
def blaming(source: object) -> Iterator[None]:
    """Turn a failure to read or unpack into an error that names the file."""
    try:
        yield
    except _FAULTS as error:
        raise InputError(f"{source} cannot be read: {error}") from None


def contents(location: str) -> Iterator[tuple[Source, Callable[[], Stream]]]:
    """Each member of an archive in stored order, or else the file itself, with a way to open it."""
    filesystem, path = files.locate(location)
    with ExitStack() as stack:
        stream = _decompressed(stack.enter_context(filesystem.open_input_file(path)), location)
        if not is_archive(location):
            yield Source(location), lambda: stream
            return
        members = _zip_members if unpacked_name(location).endswith(".zip") else _tar_members
        for name, extract in members(stream):
            yield Source(location, name), lambda e=extract, n=name: _decompressed(e(), n)  # type: ignore[misc]


def _zip_members(stream: Stream) -> Iterator[tuple[str, Callable[[], Stream | None]]]:
    def extract(member: zipfile.ZipInfo) -> Stream:
        try:
            return archive.open(member)
        except RuntimeError as error:  # a password, or a method that zipfile lacks
            raise zipfile.BadZipFile(error) from None

    with zipfile.ZipFile(stream) as archive:
        for member in archive.infolist():
            if not member.is_dir():
                yield member.filename, lambda m=member: extract(m)  # type: ignore[misc]


def _tar_members(stream: Stream) -> Iterator[tuple[str, Callable[[], Stream | None]]]:
    with tarfile.open(fileobj=stream, mode="r|", bufsize=2**16, errors="replace") as archive:
        for member in archive:
            if member.isfile():
                yield member.name.removeprefix("./"), lambda m=member: archive.extractfile(m)  # type: ignore[misc]


class Cursor:
    """Reads byte ranges of sources. Ranges asked for in stored order cost one pass in all."""

    def __init__(self) -> None:
        self._contents: Iterator[tuple[Source, Callable[[], Stream]]] = iter(())
        self._source = Source("")
        self._stream: Stream = io.BytesIO()
        self._position = 0

    def read(self, source: Source, start: int, size: int) -> bytes:
        with blaming(source):
            if source != self._source or start < self._position:
                self._open(source)
            if source.member is None and not is_packed(source.location):
                self._position = self._stream.seek(start)
            while self._position < start:
                skipped = len(self._stream.read(min(start - self._position, _SKIP)))
                self._position = self._position + skipped if skipped else start
            self._position += size
            return self._stream.read(size)

    def _open(self, source: Source) -> None:
        if source.location != self._source.location or not self._advance(source):
            self._contents = contents(source.location)
            if not self._advance(source):
                raise FileNotFoundError("it is no longer in the archive")

    def _advance(self, source: Source) -> bool:
        for found, opener in self._contents:
            if found == source:
                self._source, self._stream, self._position = source, opener(), 0
                return True
        return False
