"""The Korean pronouncer."""

import numpy as np
import pyarrow.compute as pc

from juncture.phrases import Phrases
from juncture.pronouncing.languages.ko.entries import entries_of, phones_in_context
from juncture.pronouncing.languages.ko.hangul import ONLY_SYLLABLES, syllables_of
from juncture.pronouncing.languages.ko.phones import SYMBOLS
from juncture.pronouncing.languages.ko.rules import Junction
from juncture.pronouncing.options import Pronunciation
from juncture.pronouncing.pronouncer import Sounds
from juncture.word_classes import WordClass


class Korean:
    version = "rules only"

    def __init__(self, options: Pronunciation) -> None:
        self._options = options

    def pronounce(self, phrases: Phrases, classify: bool) -> Sounds:
        readable = pc.match_substring_regex(phrases.vocabulary, ONLY_SYLLABLES)
        words = syllables_of(pc.if_else(readable, phrases.vocabulary, ""))
        blank = np.zeros(len(words), np.uint8)
        entries = entries_of(words, np.zeros(len(words.values), np.uint8), blank, blank)
        between = Junction.COMPOUND if self._options.across_spaces else Junction.PAUSE
        junctions = np.full(len(phrases.words), between, np.uint8)
        junctions[phrases.edges[:-1]] = Junction.PAUSE
        classes = np.full(len(junctions), WordClass.UNKNOWN, np.uint8) if classify else None
        return Sounds(SYMBOLS, phones_in_context(entries, phrases.words, junctions), classes)
