"""Phones with spaces between them, and `;eword` or `WORD_BOUNDARY` after each word."""

import re

from juncture.phrases import Phrases
from juncture.reading.decoding import clean
from juncture.reading.format import Format
from juncture.reading.splitting import split_lines

WORD_END = ";eword"
SYLLABLE_END = ";esyll"

_TAG = re.compile(rb";eword|WORD_BOUNDARY", re.IGNORECASE)


def split(text: str) -> Phrases:
    for other in ("WORD_BOUNDARY", "word_boundary", WORD_END.upper(), SYLLABLE_END.upper()):
        # Searching for one rare character first is much faster than searching for the tag.
        if ("_" if "_" in other else "E") in text:
            text = text.replace(other, WORD_END if "_" in other else other.lower())
    return split_lines(text, WORD_END, _respell)


def _respell(word: str) -> str:
    units = clean(word).replace(SYLLABLE_END, f" {SYLLABLE_END} ").split()
    return " ".join(units) if any(unit != SYLLABLE_END for unit in units) else ""


FORMAT = Format(split=split, recognises=lambda _, head: bool(_TAG.search(head)), phonemized=True)
