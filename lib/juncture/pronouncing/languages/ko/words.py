"""How each distinct word sounds alone, and what it does to its neighbours."""

import numpy as np
import pyarrow as pa

from juncture.pronouncing.languages.ko.analyser import analyse
from juncture.pronouncing.languages.ko.classes import classes_of
from juncture.pronouncing.languages.ko.dictionary import Dictionary
from juncture.pronouncing.languages.ko.entries import entries_of
from juncture.pronouncing.languages.ko.exceptions import built_in
from juncture.pronouncing.languages.ko.lexicon import as_heads, grammatical, with_affixes
from juncture.pronouncing.languages.ko.marks import UNMARKED, parse_marked
from juncture.pronouncing.languages.ko.neighbours import may_be_adnominal, traits_of
from juncture.pronouncing.languages.ko.patterns import candidates, junctions_by_pattern
from juncture.pronouncing.languages.ko.reading_aloud import read_aloud
from juncture.ragged import Ragged
from juncture.word_classes import Tagset


def entries_for(
    spellings: pa.Array, dictionary: Dictionary | None, tagset: Tagset | None
) -> Ragged:
    """The entry of each word. Its class is worked out only if there is a tagset.

    A junction is decided by the last of these that speaks of it: the patterns, the listed heads of
    compounds, the exceptions, the user's dictionary, and the reading of a number or of letters.
    """
    words, marked = parse_marked(read_aloud(spellings, dictionary.readings if dictionary else {}))
    lists = [(built_in("heads"), as_heads), (built_in("exceptions"), with_affixes)]
    if dictionary:
        lists.append((dictionary.lexicon, grammatical))
    found = [(lexicon, lexicon.find(words), select) for lexicon, select in lists]
    bits = candidates(words)

    in_doubt = bits != 0
    for lexicon, matches, _ in found:
        in_doubt[lexicon.irregular_starts(matches)] = True
    wanted = (Ragged(in_doubt, words.edges).sums() > 0) | may_be_adnominal(words) | bool(tagset)
    morphemes = analyse(words, wanted)

    syllables, junctions = words.values.copy(), junctions_by_pattern(words, morphemes, bits)
    for lexicon, matches, select in found:
        lexicon.impose(select(matches, words, morphemes), syllables, junctions)
    is_marked = marked != UNMARKED
    junctions[is_marked] = marked[is_marked]
    classes = classes_of(words, morphemes, tagset) if tagset else np.zeros(len(words), np.uint8)
    traits = traits_of(words, morphemes)
    return entries_of(Ragged(syllables, words.edges), junctions, traits, classes)
