"""Phones with spaces between them, and `;eword` or `WORD_BOUNDARY` after each word."""

import re

from juncture.phrases import Phrases
from juncture.reading.decoding import clean
from juncture.reading.format import Format, Script
from juncture.reading.options import Reading
from juncture.reading.splitting import split_lines

WORD_END = ";eword"
SYLLABLE_END = ";esyll"

_TAG = re.compile(rb";eword|WORD_BOUNDARY", re.IGNORECASE)


def read(text: str, options: Reading) -> Script:
    # Looking for one rare character first is much faster than looking for a tag.
    if "_" in text:
        text = text.replace("WORD_BOUNDARY", WORD_END).replace("word_boundary", WORD_END)
    if "E" in text:
        text = text.replace(WORD_END.upper(), WORD_END).replace(SYLLABLE_END.upper(), SYLLABLE_END)
    return Script(text, syllabified=SYLLABLE_END in text)


def split(text: str) -> Phrases:
    return split_lines(text, WORD_END, _respell)


def _respell(word: str) -> str:
    units = clean(word).replace(SYLLABLE_END, f" {SYLLABLE_END} ").split()
    return " ".join(units) if any(unit != SYLLABLE_END for unit in units) else ""


FORMAT = Format(
    read=read, split=split, recognises=lambda _, head: bool(_TAG.search(head)), phonemized=True
)
