"""Users' names for corpora and models, as names for files."""

import hashlib
import re

_LONGEST = 48
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def safe_name(name: str) -> str:
    """A name that is safe as one part of a path or URL, and differs wherever the names differ.

    A name of lower-case letters, digits and hyphens stays as it is. Any other is reduced to those,
    and ends in `_` and a hash, so that even a file system that ignores case keeps two apart.
    """
    stem = re.sub(r"[^a-z0-9가-힣]+", "-", name.lower())[:_LONGEST].strip("-")
    if name and stem == name and not _RESERVED_ON_WINDOWS.fullmatch(stem):
        return name
    digest = hashlib.sha256(name.encode(errors="surrogatepass")).hexdigest()
    return f"{stem or 'name'}_{digest[:8]}"


def model_path(corpus: str, label: str) -> str:
    """Where a fitted model lies in the output folder."""
    return f"models/{safe_name(corpus)}/{safe_name(label)}.npz"
