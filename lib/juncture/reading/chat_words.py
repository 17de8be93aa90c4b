"""What is said for one token of a CHAT main tier."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from juncture.core.phrases import LETTERS, PLURAL_LETTERS
from juncture.io.decoding import DAMAGE
from juncture.reading.splitting import COMMA, PAUSE

SECOND_LANGUAGE = "@s"
"""The language of a word that is marked as foreign, with no code."""

_PAUSE = re.compile(r"\([\d.:]+\)|#[\d_]*")
_COMMAS = ",‡„;、،"
_STUTTER = re.compile("↫[^↫]*↫")
_NOT_SAID = re.compile(r"[⌈⌉⌊⌋]\d?|(?:[@$]|(?<=.)&=).*")
_LANGUAGE = re.compile(r"@s(?::([a-zA-Z+&-]+)|(?![a-z]))")
_SPELLED = re.compile(r"@(?:(l[sp]|[lk][-']?s)|[lk])(?![a-z])")
_INITIAL = re.compile(r"([^\W\d])((?<![AEIOU])s|'s)?")
"""A letter, or its plural unless that could be a word such as `Us`."""
_CONVERSATION_LETTERS = "ˈˌἩʰΫ"
"""Marks of prosody that Unicode classes as letters."""
_JOINERS = "'’-+~&/#·"


class ChatToken(NamedTuple):
    said: str
    """Its words, and the mark of a comma or a pause, with spaces between them."""
    words: int
    language: str
    """The language that it is marked with, or an empty string."""


@lru_cache(maxsize=2**17)
def token_of(text: str) -> ChatToken:
    """A filler or an event has no words, but parts its neighbours as a pause does."""
    bare = text.rstrip(_COMMAS)
    words = _words_of(bare)
    joint = []
    if bare != text:
        joint = [COMMA]
    elif bare.startswith("&") or _PAUSE.fullmatch(bare):
        joint = [PAUSE]
    marked = _LANGUAGE.search(bare)
    language = (marked[1] or SECOND_LANGUAGE) if marked else ""
    return ChatToken(" ".join(words + joint), len(words), language)


def _words_of(token: str) -> list[str]:
    # In a phonetic form, what would be marks of prosody are part of the transcription.
    phonetic = "ˈˌ:^" if token.endswith("@u") else ""
    text = _NOT_SAID.sub("", _STUTTER.sub("", token))
    if text.startswith("[") or _PAUSE.fullmatch(text):
        return []
    said = "".join(each for each in text if each in phonetic or _is_said(each)).replace("’", "'")
    if said.startswith(("&", "0", "+")):
        return []
    words = [word for word in said.split("_") if word.strip(_JOINERS)]
    if words and (spelled := _SPELLED.search(token)):
        last = PLURAL_LETTERS if spelled[1] else LETTERS
        return [word + LETTERS for word in words[:-1]] + [words[-1] + last]
    return _with_initials(words) if len(words) > 1 else words


def _with_initials(words: list[str]) -> list[str]:
    """The letters of `U_S_A`, `T_Vs` and `vitamin_A` are marked, but not `A_lot` or `il_y_a`."""
    if len(words) > 2 and all(len(word) == 1 and word.islower() for word in words):
        return [word + LETTERS for word in words]
    found = [_INITIAL.fullmatch(word) if word[0].isupper() else None for word in words]
    if not found[1]:
        found[0] = None
    return [
        letter[1] + (PLURAL_LETTERS if letter[2] else LETTERS) if letter else word
        for word, letter in zip(words, found, strict=True)
    ]


def _is_said(character: str) -> bool:
    if character in _CONVERSATION_LETTERS:
        return False
    return character in f"{_JOINERS}_˞{DAMAGE}" or unicodedata.category(character)[0] in "LMN"
