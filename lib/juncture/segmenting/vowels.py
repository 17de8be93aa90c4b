"""Which phones are vowels."""

import re
import unicodedata

import numpy as np

from juncture.errors import InputError
from juncture.ragged import Array

_IPA = frozenset("aeiouyɑɐɒæɛɜɝɚəɘɞɤɪɨɯɵøœɶɔʉʊʌʏᵻᵿɿʅ")
_SYLLABIC, _NOT_SYLLABIC = "\u0329\u030d", "\u032f"
_ARPABET_VOWEL = re.compile(r"(A[AEHOWXY]|AXR|E[HRYLMN]|I[HXY]|O[WY]|U[HWX])[012]?", re.IGNORECASE)


def vowel_mask(symbols: tuple[str, ...], named: str | None) -> Array:
    """For each symbol, whether it can be the nucleus of a syllable.

    `named` lists the vowels, with spaces or commas between them unless each is one character.
    Without it, the symbols are taken as ARPAbet if they have its vowels, and otherwise as IPA.
    """
    if named is not None:
        listed = set(re.split(r"[\s,]+", unicodedata.normalize("NFC", named).strip()))
        vowels = listed if len(listed) > 1 or listed <= set(symbols) else set(*listed)
        marks = [symbol in vowels for symbol in symbols]
    elif _is_arpabet(symbols):
        marks = [bool(_ARPABET_VOWEL.fullmatch(symbol)) for symbol in symbols]
    else:
        marks = [_is_ipa_vowel(symbol) for symbol in symbols]
    if not any(marks):
        raise InputError("none of the phones is a known vowel: name the vowels with --vowels")
    return np.array(marks)


def _is_arpabet(symbols: tuple[str, ...]) -> bool:
    ascii_only = all(symbol.isascii() for symbol in symbols)
    spelled_in_two = sum(bool(_ARPABET_VOWEL.fullmatch(symbol)) for symbol in symbols)
    return ascii_only and spelled_in_two > sum(symbol in "aeiou" for symbol in symbols)


def _is_ipa_vowel(symbol: str) -> bool:
    letters = re.sub(f".{_NOT_SYLLABIC}", "", unicodedata.normalize("NFD", symbol))
    return any(letter in _IPA or letter in _SYLLABIC for letter in letters)
