"""Reading a pronunciation that someone has typed."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

Phones: TypeAlias = tuple[str, ...]
"""A word's phones in IPA; none if it cannot be pronounced."""

_BETWEEN_PHONES = re.compile(r"[\s/\[\]ˈˌ'’.·‿-]+")
"""Spaces, delimiters, and the marks of stress and syllables."""
_LOOKALIKES = str.maketrans(
    {"g": "ɡ", ":": "ː", "ʧ": "tʃ", "ʤ": "dʒ", "\u0361": "", "\u035c": ""}  # the last are tie bars
)
_IPA_PHONE = re.compile("[a-zæçðøħŋœβθχǀ-ǃɐ-\u036fᴀ-ᶿⁿⱱ]+[0-9]*")
_SYLLABLE = re.compile("[b-df-hk-np-tvxzɡɹɾʁʃ][aeiouɑæɛəɪɔʊ]")


class NotAPhoneError(ValueError):
    """The message names the symbol, and says what would be right."""


def _chunks(text: str) -> list[str]:
    return [chunk for chunk in _BETWEEN_PHONES.split(text.translate(_LOOKALIKES)) if chunk]


class Alphabet:
    """A closed inventory. Spaces between phones are optional: the longest symbol is taken."""

    def __init__(self, symbols: Iterable[str], aliases: Mapping[str, str] | None = None) -> None:
        self.symbols = tuple(sorted(set(symbols)))
        self._meanings = dict(aliases or {}) | {symbol: symbol for symbol in self.symbols}
        longest_first = sorted(self._meanings, key=len, reverse=True)
        self._symbol = re.compile("|".join([*map(re.escape, longest_first), "."]))

    def read(self, text: str) -> Phones:
        return self._meant(
            [each for chunk in _chunks(text) for each in self._symbol.findall(chunk)]
        )

    def read_spaced(self, text: str) -> Phones:
        """For an inventory in which the longest symbol may be wrong: `əl` in `hələʊ`."""
        return self._meant(read_spaced_ipa(text))

    def _meant(self, written: Sequence[str]) -> Phones:
        for symbol in written:
            if symbol not in self._meanings:
                raise NotAPhoneError(f"'{symbol}' is not among the phones {' '.join(self.symbols)}")
        return tuple(self._meanings[symbol] for symbol in written)


def read_spaced_ipa(text: str) -> Phones:
    """Phones of an open inventory, where only spaces can show what is one phone."""
    phones = tuple(_chunks(text))
    for phone in phones:
        letters = unicodedata.normalize("NFD", phone)
        too_long = sum(unicodedata.category(letter) in ("Ll", "Lo") for letter in letters) > 3
        if too_long or _SYLLABLE.search(letters) or not _IPA_PHONE.fullmatch(letters):
            raise NotAPhoneError(
                f"'{phone}' is not one phone: write IPA, with spaces between phones"
            )
    return phones
