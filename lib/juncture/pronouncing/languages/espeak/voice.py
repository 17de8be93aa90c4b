"""A voice of espeak-ng, given one word at a time: in a sentence it would run words together.

A word alone ends a clause, where a voice says a letter's name (French `y`) or a strong form. So a
short word is also said before a made-up one, the carrier, whose phones are then taken off.
"""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from juncture.core.ipa import PRIMARY, SECONDARY, is_vowel
from juncture.errors import InputError, unknown
from juncture.pronouncing.alphabet import Phones
from juncture.pronouncing.languages.espeak.library import LOCATION_VARIABLE, Library, load
from juncture.pronouncing.languages.espeak.scripts import has_sound, is_readable, scripts_of
from juncture.pronouncing.languages.espeak.tones import (
    CONTOUR_LANGUAGES,
    TONE_LANGUAGES,
    with_whole_tones,
)
from juncture.pronouncing.roman import ROMAN_NUMERALS
from juncture.pronouncing.stress import without_stress
from juncture.pronouncing.word_by_word import in_a_row

_SAFE = re.compile(r"(?=.{1,40}$)(?!.*(?:\d[.,]?){16})(?:[^.,]|(?<=\w)\.|(?<=\d),(?=\d))+")
"""Longer words and numbers overrun the buffers, and a stray dot leaks into the next word."""
_NOT_SOUNDS = re.compile(r"[ˈˌ\-_|^\"]")


class _Carriers(NamedTuple):
    usual: str
    """Four small letters make the voice spell out `USA`, as in a sentence."""
    after_a_letter: str
    """A word of one letter keeps its voice before m (Russian `в`)."""
    after_elision: str


_CARRIERS = {
    "LATIN": _Carriers("tata", "mama", "ipa"),
    "CYRILLIC": _Carriers("тата", "мама", "ипа"),
    "GREEK": _Carriers("τατα", "μαμα", "ιπα"),
}
_IN_ANY_SCRIPT = _Carriers("1", "1", "")
_LONGEST_WEAK_WORD = 6
"""In letters. Longer words sound alike within a clause and at its end."""
_ELIDING_LANGUAGES = ("an", "ca", "el", "fr", "ga", "gd", "grc", "ht", "it", "mt")
_ELIDED = re.compile("(?i).*(?:[^aeiouàèéìòùαεηιουω]|qu)'")
_CLITIC_AND_HOST = re.compile("(?i)((?:[cdjlmnst]|[a-z]*qu)')(.+)")
_FRENCH_ORDINAL = re.compile("([IVX]+)(?:e|ème)")


@dataclass(frozen=True)
class Voice:
    library: Library
    language: str
    _heard: dict[str, Phones] = field(default_factory=dict, compare=False)
    """The readings that `prepare` last fetched."""

    @classmethod
    def named(cls, language: str, built_in: list[str]) -> "Voice":
        library = load()
        if library is None:
            raise InputError(
                f"the language '{language}' is not built in ({', '.join(built_in)}), so it needs "
                "the espeak-ng library, which was not found: install it with `apt install "
                "espeak-ng`, `brew install espeak-ng` or `conda install -c conda-forge espeak-ng`, "
                f"or set {LOCATION_VARIABLE} to its file"
            )
        if language not in library.voices:
            known = {*built_in, *library.voices}
            base, _, region = language.partition("-")
            if base in known and len(region) == 2:
                raise InputError(f"unknown language '{language}': did you mean '{base}'?")
            raise unknown("language", language, known)
        return cls(library, language)

    @property
    def version(self) -> str:
        return f"espeak-ng {self.library.version}"

    @cached_property
    def base_language(self) -> str:
        """From the voice's file, so that `zh` is `cmn` and `fr-be` is `fr`."""
        return self.library.voices[self.language].rpartition("/")[2].partition("-")[0]

    @cached_property
    def _scripts(self) -> frozenset[str]:
        return scripts_of(self.language)

    @cached_property
    def _carriers(self) -> _Carriers:
        usable = (own for name, own in _CARRIERS.items() if name in self._scripts)
        return next((own for own in usable if all(map(self.said, own))), _IN_ANY_SCRIPT)

    def phones_of(self, word: str) -> Phones:
        """None if the voice would change language, or say the names of letters that it lacks."""
        if not self._can_read(word):
            return ()
        if word[-1] == "'" and self.base_language in _ELIDING_LANGUAGES and _ELIDED.fullmatch(word):
            vowel_initial = self._carriers.after_elision
            return self._without(vowel_initial, self.said(word + vowel_initial))
        if len(word) == 2 and word[0].isupper() and word[1] == ".":
            return self.letter_name(word[0])
        if word[0] in "IVXL" and (number := self._roman_number(word)):
            return number
        return self._in_mid_sentence(word) or self._after_elision(word)

    def _after_elision(self, word: str) -> Phones:
        """A voice may know `aujourd'hui`, and yet take `d'aujourd'hui` for English."""
        parts = _CLITIC_AND_HOST.fullmatch(word)
        if not parts or self.base_language not in _ELIDING_LANGUAGES:
            return ()
        return in_a_row(list(map(self.phones_of, parts.groups())))

    def _in_mid_sentence(self, word: str) -> Phones:
        alone, *carried = map(self.said, self._texts_for(word))
        if not carried:
            return alone
        return _without_sandhi(self._without(self._carrier_for(word), *carried) or alone, alone)

    def prepare(self, words: list[str]) -> None:
        """One exchange with the library for many words is several times as fast as one for each."""
        self._heard.clear()
        texts = [text for word in filter(self._can_read, words) for text in self._texts_for(word)]
        readings = self._each_said(texts) if texts else []
        if any(readings):  # or else one of them crashed the library
            self._heard.update(zip(texts, readings, strict=True))

    def _texts_for(self, word: str) -> list[str]:
        """The word alone, and before a carrier if it might sound otherwise there."""
        is_long = len(word) > _LONGEST_WEAK_WORD and word.isalpha()
        if is_long or (self.base_language in TONE_LANGUAGES and len(word) > 1 and "." not in word):
            return [word]
        return [word.removesuffix("."), f"{word} {self._carrier_for(word)}"]

    def _carrier_for(self, word: str) -> str:
        return self._carriers.after_a_letter if len(word) == 1 else self._carriers.usual

    def letter_name(self, letter: str) -> Phones:
        return self.said(letter) if letter.isalnum() and self._can_read(letter) else ()

    def said(self, text: str) -> Phones:
        """The phones of any text, with a mark on each stressed vowel."""
        return self._heard.get(text) or self._each_said([text])[0]

    def _each_said(self, texts: list[str]) -> list[Phones]:
        if self.base_language not in CONTOUR_LANGUAGES:
            return list(map(self._phones_in, self.library.transcribe(texts, self.language)))
        answers = self.library.transcribe(texts + [f"={text}" for text in texts], self.language)
        return list(map(self._phones_in, answers, answers[len(texts) :]))

    def _phones_in(self, ipa: str, names: str = "") -> Phones:
        if self.base_language == "de":
            ipa = ipa.replace("??", "ʊɐ")  # some releases have no IPA for the vowel of `durch`
        if "(" in ipa or "?" in ipa:
            return ()
        phones = tuple(filter(None, map(_tidied, ipa.split())))
        return with_whole_tones(phones, names) if self.base_language in TONE_LANGUAGES else phones

    def _without(self, carrier: str, carried: Phones) -> Phones:
        """What was said before the carrier; nothing if the two cannot be told apart."""
        tail = _carrier_phones(self, carrier)
        end = max(len(carried) - len(tail), 0)
        return carried[:end] if without_stress(carried[end + 1 :]) == tail[1:] else ()

    def _roman_number(self, word: str) -> Phones:
        """Voices add their word for "Roman" to XIV, and read the French XIXe as a word."""
        ordinal = _FRENCH_ORDINAL.fullmatch(word) if self.base_language == "fr" else None
        if ordinal and ROMAN_NUMERALS.get(ordinal[1], 0) > 1:
            return self.phones_of(f"{ROMAN_NUMERALS[ordinal[1]]}ème")
        if len(word) == 1 or word not in ROMAN_NUMERALS:
            return ()
        number = self.said(str(ROMAN_NUMERALS[word]))
        as_roman, as_digits = ("".join(without_stress(each)) for each in (self.said(word), number))
        return number if as_digits in as_roman else ()

    def _can_read(self, word: str) -> bool:
        is_safe = has_sound(word) and _SAFE.fullmatch(word)
        return bool(is_safe) and all(map(self._reads_character, word))

    @cached_property
    def _reads_character(self) -> Callable[[str], bool]:
        return cache(
            lambda each: is_readable(each, self._scripts) and self._has_rule(each.lower()[0])
        )

    def _has_rule(self, letter: str) -> bool:
        """A Latin letter that the voice has no rule for makes it spell out the whole word.

        Made-up words around such a letter all start and end with the name of the letter b.
        """
        if letter.isascii() or not unicodedata.name(letter, "").startswith("LATIN"):
            return True
        name = without_stress(self.said("b"))
        readings = (without_stress(self.said(f"{frame}{letter}{frame}")) for frame in ("b", "bab"))
        spelled = (said[: len(name)] == name == said[-len(name) :] for said in readings)
        return len(name) < 2 or not all(spelled)


@cache
def _tidied(phone: str) -> str:
    """Without the signs of pauses, and with stress only as a mark that opens it."""
    mark = phone[0] if phone[0] in (PRIMARY, SECONDARY) else ""
    sound = _NOT_SOUNDS.sub("", phone).replace(":", "ː")
    return sound and mark + unicodedata.normalize("NFC", sound)


def _without_sandhi(carried: Phones, alone: Phones) -> Phones:
    """If only consonants differ, that is the carrier's doing, and those of the word alone count."""
    if carried == alone:
        return alone
    vowels = tuple(filter(is_vowel, carried))
    if not alone or without_stress(vowels) != without_stress(tuple(filter(is_vowel, alone))):
        return carried
    stressed = iter(vowels)
    return tuple(next(stressed) if is_vowel(phone) else phone for phone in alone)


@cache
def _carrier_phones(voice: Voice, carrier: str) -> Phones:
    return without_stress(voice.said(carrier))
