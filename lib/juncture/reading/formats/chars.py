"""Brent's form: a character a phone, and spaces between words."""

import unicodedata

from juncture.phrases import Phrases
from juncture.reading.decoding import clean
from juncture.reading.format import Format
from juncture.reading.splitting import split_lines


def split(text: str) -> Phrases:
    return split_lines(clean(text).replace("\t", " "), " ", _space_out)


def _space_out(word: str) -> str:
    """Put spaces between the phones. A combining mark belongs to the character before it."""
    spaced = (each if unicodedata.combining(each) else f" {each}" for each in word)
    return " ".join("".join(spaced).split())


FORMAT = Format(split=split, always_marked=False, phonemized=True)
