"""The espeak-ng C library. It holds one voice at a time for the whole process."""

import ctypes
import os
import shutil
import sys
import threading
from collections.abc import Iterator
from ctypes import POINTER, byref, c_char_p, c_int, c_void_p
from functools import cache
from itertools import takewhile
from pathlib import Path

from juncture.errors import InputError

LOCATION_VARIABLE = "JUNCTURE_ESPEAK_LIBRARY"
SEPARATOR = "\t"
"""Stands between the phones of a word."""

_FILE_NAMES = ("libespeak-ng.so.1", "libespeak-ng.1.dylib")
_UTF8, _IPA = 1, 2


class _Voice(ctypes.Structure):
    """The start of `espeak_VOICE`."""

    _fields_ = (("name", c_char_p), ("languages", c_void_p), ("identifier", c_char_p))


class Library:
    def __init__(self, library: ctypes.CDLL) -> None:
        self._library, self._lock, self._voice = library, threading.Lock(), b""
        library.espeak_Info.restype = library.espeak_TextToPhonemes.restype = c_char_p
        library.espeak_TextToPhonemes.argtypes = (POINTER(c_char_p), c_int, c_int)
        library.espeak_ListVoices.restype = POINTER(POINTER(_Voice))
        # The older espeak_Initialize would also open an audio device, and exit on failure.
        library.espeak_ng_InitializePath(None)
        if library.espeak_ng_Initialize(None):
            raise InputError("espeak-ng cannot read its data: set ESPEAK_DATA_PATH to its folder")
        self.version: str = library.espeak_Info(None).decode()
        listed = (voice.contents for voice in takewhile(bool, library.espeak_ListVoices(None)))
        ranked = sorted(
            (order > 0, priority, language, voice.identifier)
            for voice in listed
            for order, (priority, language) in enumerate(_languages(voice.languages))
        )
        self.voices = {language: voice for _, _, language, voice in reversed(ranked)}
        """The file of the best voice for each language name."""

    def transcribe(self, text: str, language: str) -> str:
        """IPA with stress marks, spaces between words, and `(fr)` where the language changes."""
        rest, clauses = c_char_p(encoded := text.encode()), []
        with self._lock:
            if self._voice != self.voices[language]:
                self._voice = b""
                if self._library.espeak_SetVoiceByName(self.voices[language]):
                    raise InputError(f"espeak-ng cannot load its voice '{language}'")
                self._voice = self.voices[language]
            while rest.value is not None and len(clauses) <= len(encoded):
                mode = _IPA | ord(SEPARATOR) << 8
                clauses.append(self._library.espeak_TextToPhonemes(byref(rest), _UTF8, mode) or b"")
            if any(b"(" in clause for clause in clauses):
                self._voice = b""  # a change of language can outlast the word
        return b" ".join(clauses).decode(errors="replace")


def _languages(address: int) -> Iterator[tuple[int, str]]:
    """A voice's languages: each is a byte of priority and a C string, until a priority of 0."""
    while entry := ctypes.string_at(address):
        yield entry[0], entry[1:].decode().lower()
        address += len(entry) + 1


def _candidates() -> list[str]:
    """The user's choice alone; or else the active environment's library, then the system's."""
    if chosen := os.environ.get(LOCATION_VARIABLE):
        return [chosen]
    program = shutil.which("espeak-ng")
    beside_program = program and str(Path(program).resolve().parent.parent)
    prefixes = filter(None, (sys.prefix, os.environ.get("CONDA_PREFIX"), beside_program))
    paths = (Path(prefix, "lib", name) for prefix in prefixes for name in _FILE_NAMES)
    return [*(str(path) for path in paths if path.exists()), *_FILE_NAMES]


@cache
def load() -> Library | None:
    """The library, or None if it is not installed."""
    for candidate in _candidates():
        try:
            return Library(ctypes.CDLL(candidate))
        except (OSError, AttributeError):
            continue
    return None
