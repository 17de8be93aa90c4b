"""Which files lie in a corpus's folder: each real one once, and none that juncture wrote."""

import heapq
import os
import re
import stat
from collections.abc import Collection
from typing import NamedTuple

from juncture.io import files

_OUTPUT = re.compile(
    r"\.juncture-files\.json|results\.json|report\.html|store/.*|segmented/.*|models/.*\.npz"
    r"|figures/.*\.(svg|pdf|png)|tables/.*\.csv"
    r"|data/(scores|repeats|contrasts|trends|statistics|words|lexicons)\.csv"
)


class _Place(NamedTuple):
    """What has several names goes by the first in this order: not hidden, and then no link."""

    hidden: bool
    linked: bool
    name: bytes
    real: bytes
    size: int | None
    """None for a folder."""


def is_new(file: str, seen: set[bytes]) -> bool:
    """Whether a file is not yet among those in `seen`, to which it is added."""
    name = file.encode()
    identity = _identity(os.path.realpath(name)) if files.is_local(file) else name
    new = identity not in seen
    seen.add(identity)
    return new


def _identity(real: bytes) -> bytes:
    """The real path, unless hard links give the file several."""
    status = os.stat(real)  # noqa: PTH116 (bytes, whatever the locale)
    has_several = stat.S_ISREG(status.st_mode) and status.st_nlink > 1 and status.st_ino
    return b"%d:%d" % (status.st_dev, status.st_ino) if has_several else real


def sizes_below(folder: str, seen: set[bytes]) -> dict[str, int | None]:
    """The size of each file by its relative path, sorted, or None for a link that leads nowhere.

    `seen` gathers the local files and folders, so that none is taken twice.
    """
    if not files.is_local(folder):
        return {name: info.size for name, info in files.walk(folder).items()}
    real_top = os.path.realpath(folder.encode())
    found: dict[str, int | None] = {}
    queue = [_Place(hidden=False, linked=False, name=b"", real=real_top, size=None)]
    while queue:
        hidden, linked, name, real, size = heapq.heappop(queue)
        identity = _identity(real)
        is_above_top = real_top.startswith(real.rstrip(b"/") + b"/")
        if identity in seen or is_above_top:
            continue
        seen.add(identity)
        if size is not None:
            found[name.decode()] = size
            continue
        with os.scandir(real) as entries:
            for entry in entries:
                own = os.path.join(name, entry.name)  # noqa: PTH118 (bytes, whatever the locale)
                rank = (hidden or entry.name.startswith(b"."), linked or entry.is_symlink())
                target = os.path.realpath(entry) if entry.is_symlink() else entry.path
                if not os.path.exists(target):  # noqa: PTH110
                    found[own.decode()] = None
                elif entry.is_dir() or entry.is_file():
                    size = entry.stat().st_size if entry.is_file() else None
                    heapq.heappush(queue, _Place(*rank, own, target, size))
    return dict(sorted(found.items()))


def outputs_among(names: Collection[str]) -> set[str]:
    """The files that a run wrote, into this folder or any below it."""
    saved = _folders_with("results.json", names) & _folders_with("report.html", names)
    tops = saved | _folders_with("store/format.json", names)
    return {
        name
        for top in tops
        for name in names
        if name.startswith(top) and _OUTPUT.fullmatch(name, len(top))
    }


def _folders_with(path: str, names: Collection[str]) -> set[str]:
    return {name.removesuffix(path) for name in names if f"/{name}".endswith(f"/{path}")}
