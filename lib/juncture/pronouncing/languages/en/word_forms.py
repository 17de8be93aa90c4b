"""American pronunciations of words that no list holds, from the listed words that they are made of.

A rule gives no phones rather than a doubtful guess. CMUdict is full of surnames, which would make a
compound of nearly any string, so most rules build only on ordinary words.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from juncture.pronouncing.alphabet import Phones
from juncture.pronouncing.dictionary import Entries
from juncture.pronouncing.languages.en import endings, spellings
from juncture.pronouncing.languages.en.american import ALPHABET, VOWELS, in_cmudict
from juncture.pronouncing.languages.en.analogy import by_rhyme, keeps_its_sound
from juncture.pronouncing.languages.en.lists import american_words, in_any_accent
from juncture.pronouncing.languages.en.numbers import words_for
from juncture.pronouncing.languages.en.tags import is_common_word
from juncture.pronouncing.stress import with_one_primary, without_stress
from juncture.pronouncing.word_by_word import in_a_row

_PREFIXES = {"un": "ʌn", "re": "ɹi", "pre": "pɹi", "mis": "mɪs", "dis": "dɪs", "non": "nˌɑn"}
_REPEATED = re.compile(r"(..+?)\1+")
_INITIALISM = re.compile("([A-Z]{2,3}|[B-DF-HJ-NP-TV-XZ]{4,6})(s?)")
_SHARED_SOUND = re.compile(r"(.)\1|[cpstw]h|ck|ng|[aeiou][aeiouy]")
"""Letters that may spell one sound, so that a cut between them is doubtful: cur-rant."""
_ON_ANY_STEM = ("ed", "ing", "ie", "y")
_LONGEST_DERIVED = 40


def _first(rule: Callable[[str], Phones], words: Iterable[str]) -> Phones:
    return next(filter(None, map(rule, words)), ())


def letter_names(letters: str) -> Phones:
    names = [in_cmudict(f"{letter}.") for letter in letters.lower()]
    return with_one_primary(in_a_row(names), last=True)


def _is_spelled_out(phones: Phones, word: str) -> bool:
    return without_stress(phones) == without_stress(letter_names(word))


@dataclass(frozen=True)
class WordForms:
    own: Entries[Phones]
    """The user's words, on which the rules build as on any other."""

    def phones_of(self, word: str) -> Phones:
        if phones := self.own.find(word):
            return phones
        clitic = endings.CLITIC.fullmatch(word)
        if not (clitic and self.own.find(clitic[1])) and (phones := self._listed(word)):
            return phones
        if clitic:
            host = self.phones_of(clitic[1])
            return host and endings.CLITICS[clitic[2].lower()](host)
        if re.search("[-+‐‑&]", word):
            return self._joined(re.split("[-+‐‑]", word.replace("&", "+and+")))
        lower = spellings.plain(word).replace("~", "")
        if re.search(r"\d", lower):
            return self._with_digits(lower)
        if initialism := _INITIALISM.fullmatch(word):
            letters = letter_names(initialism[1])
            return endings.with_s(letters) if initialism[2] else letters
        if not lower.isascii() or len(lower) > _LONGEST_DERIVED:
            return ()
        return _first(self._derived, dict.fromkeys([lower, lower.strip("'")]))

    def _listed(self, word: str) -> Phones:
        return (
            self.own.find(word)
            or american_words().find(word)
            or in_any_accent(word)
            or in_cmudict(word.lower().replace("+", "-"))
            or self.own.get(word.capitalize(), ())
        )

    def _joined(self, parts: list[str]) -> Phones:
        """ice+cream, t-shirt, a+b+c"""
        parts = [part for part in parts if part]
        if all(len(part) == 1 and part.isalpha() for part in parts):
            return letter_names("".join(parts))
        sounds = [letter_names(part) if part == "A" else self.phones_of(part) for part in parts]
        return with_one_primary(in_a_row(sounds)) or self._listed("".join(parts))

    def _with_digits(self, word: str) -> Phones:
        """1,200, 21st, $5; and codes such as mp3 and r2d2"""
        if said := words_for(word):
            return in_a_row([self.phones_of(each) for each in said])
        runs = re.findall("[0-9]+|[a-z]+", word)
        if "".join(runs) != word:
            return ()
        spelled = (run.isalpha() and len(run) < 3 for run in runs)
        rules = (letter_names if each else self.phones_of for each in spelled)
        return in_a_row([rule(run) for rule, run in zip(rules, runs, strict=True)])

    def _derived(self, word: str) -> Phones:
        """The surest analysis comes first, with or without a final -s."""
        singulars = list(endings.singulars_of(word))
        for rule in (
            self._respelled,
            self._drawn_out,
            self._repeated,
            self._suffixed,
            self._prefixed,
            self._compound,
            self._on_rare_stem,
            self._rhymed,
        ):
            if phones := rule(word):
                return phones
            if phones := _first(rule, singulars):
                return endings.with_s(phones)
        return ()

    def _respelled(self, word: str) -> Phones:
        """flavour, mummie"""
        if phones := _first(self._listed, (word, spellings.american_spelling(word))):
            return phones
        return self._with_final_i(filter(self._is_ordinary, spellings.with_other_final_i(word)))

    def _with_final_i(self, words: Iterable[str]) -> Phones:
        readings = map(self._listed, words)
        return next((phones for phones in readings if without_stress(phones[-1:]) == ("i",)), ())

    def _is_ordinary(self, word: str) -> bool:
        return word in self.own or word in american_words() or is_common_word(word)

    def _ordinary(self, word: str) -> Phones:
        """A listed word that is no name or abbreviation."""
        forms = (word, *spellings.with_other_final_i(word))
        return self._sayable(word) if any(map(self._is_ordinary, forms)) else ()

    def _sayable(self, word: str) -> Phones:
        """A listed word that is said as a word, and not as letters."""
        phones = self._respelled(word)
        return phones if VOWELS.intersection(phones) and not _is_spelled_out(phones, word) else ()

    def _drawn_out(self, word: str) -> Phones:
        """nooo, biiig"""
        return _first(self._sayable, spellings.shortened(word))

    def _repeated(self, word: str) -> Phones:
        """choochoo, beepbeepbeep"""
        found = _REPEATED.fullmatch(word)
        if not found or re.search("[^aeiou][eiouy]$", found[1]):  # dodo is not "do do"
            return ()
        unit = self._listed(found[1]) or by_rhyme(found[1])
        if _is_spelled_out(unit, found[1]) or VOWELS.intersection(unit) == {"ə"}:
            return ()
        return with_one_primary(unit * (len(word) // len(found[1])))

    def _suffixed(self, word: str, stem_rule: Callable[[str], Phones] | None = None) -> Phones:
        """horsie, tidying, sharpener"""
        for suffix, ending in endings.SUFFIXES.items():
            for stem in endings.stems_before(suffix, word):
                phones = (stem_rule or self._ordinary)(stem)
                if suffix[0] in "iy" and stem.endswith("le") and phones[-2:] == ("ə", "l"):
                    phones = (*phones[:-2], "l")  # tickly has two syllables
                if phones and (whole := ending(phones)):
                    return whole
        return ()

    def _inflected(self, word: str) -> Phones:
        return self._ordinary(word) or self._suffixed(word)

    def _on_rare_stem(self, word: str) -> Phones:
        """wriggled, Marky, Sukey"""
        phones = self._with_final_i(spellings.with_other_final_i(word))
        if not phones and word.endswith(_ON_ANY_STEM):
            return self._suffixed(word, self._sayable)
        return phones

    def _prefixed(self, word: str) -> Phones:
        """unscrew, unbuckled"""
        for prefix, sound in _PREFIXES.items():
            rest = word.removeprefix(prefix)
            fewest_letters = 3 if prefix == "un" else 4
            if rest != word and len(rest) >= fewest_letters:
                return in_a_row([ALPHABET.read(sound), self._inflected(rest)])
        return ()

    def _compound(self, word: str) -> Phones:
        """highchair, firetruck. It must split in only one way, or sound the same in all."""
        cuts = (i for i in range(3, len(word) - 2) if not _SHARED_SOUND.match(word, i - 1))
        splits = ((self._ordinary(word[:cut]), word[cut:]) for cut in cuts)
        readings = {
            without_stress(modifier + phones): modifier + phones
            for modifier, head in splits
            if modifier and (phones := self._inflected(head)) and keeps_its_sound(head)
        }
        return with_one_primary(*readings.values()) if len(readings) == 1 else ()

    def _rhymed(self, word: str) -> Phones:
        """pram, glugging"""
        if word.endswith(_ON_ANY_STEM) and (phones := self._suffixed(word, by_rhyme)):
            return phones
        return by_rhyme(word)
