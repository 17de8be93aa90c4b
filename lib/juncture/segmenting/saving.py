"""A fitted model as a file: NumPy's `.npz`, with no pickled object in it."""

import importlib
import io
import json
import zipfile
import zlib
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np

from juncture import files
from juncture.attachment import Attachment
from juncture.errors import InputError
from juncture.ragged import Array
from juncture.segmenting.model import Model

FORMAT_VERSION = 1
_PACKAGES = ("juncture.segmenting.", "juncture.ragged")


def read_model(path: str) -> Model:
    return model_from_bytes(Attachment.open(path).content, path)


def place_for_model(path: str) -> str:
    """The absolute location to save at. Only an earlier model may be replaced."""
    location = files.absolute(path)
    if files.exists(location):
        try:
            read_model(path)
        except InputError:
            raise InputError(f"{path} exists and is not a model: save under another name") from None
    return location


def model_to_bytes(model: Model) -> bytes:
    arrays: dict[str, Array] = {}
    outline = json.dumps({"version": FORMAT_VERSION, "model": _outline(model, arrays)})
    file = io.BytesIO()
    np.savez_compressed(file, allow_pickle=False, outline=np.array(outline), **arrays)
    return file.getvalue()


def model_from_bytes(content: bytes, name: str) -> Model:
    try:
        with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
            outline = json.loads(str(arrays["outline"]))
            if outline["version"] > FORMAT_VERSION:
                raise InputError(f"{name} was saved by a newer juncture: upgrade to load it")
            model = _rebuild(outline["model"], arrays)
            if not hasattr(model, "word_starts"):
                raise TypeError(model)
            return model
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        ImportError,
        EOFError,
        zipfile.BadZipFile,
        zlib.error,
    ):
        raise InputError(f"{name} is not a model saved by juncture") from None


def _outline(value: Any, arrays: dict[str, Array]) -> Any:
    if isinstance(value, np.ndarray):
        arrays[key := f"array{len(arrays)}"] = value
        return {"array": key}
    if is_dataclass(value):
        parts = {each.name: _outline(getattr(value, each.name), arrays) for each in fields(value)}
        return {"module": type(value).__module__, "class": type(value).__name__, "fields": parts}
    if isinstance(value, tuple):
        return [_outline(item, arrays) for item in value]
    return value.item() if isinstance(value, np.generic) else value


def _rebuild(outline: Any, arrays: Any) -> Any:
    if isinstance(outline, list):
        return tuple(_rebuild(item, arrays) for item in outline)
    if not isinstance(outline, dict):
        return outline
    if "array" in outline:
        return arrays[outline["array"]]
    # A file from someone else may name only this package's own data classes.
    if not outline["module"].startswith(_PACKAGES):
        raise TypeError(outline["module"])
    kind = getattr(importlib.import_module(outline["module"]), outline["class"])
    if not (isinstance(kind, type) and is_dataclass(kind) and kind.__module__ == outline["module"]):
        raise TypeError(outline["class"])
    return kind(**{name: _rebuild(part, arrays) for name, part in outline["fields"].items()})
