"""Listed words, found inside the words of a text."""

from dataclasses import dataclass

import numpy as np

from juncture.pronouncing.languages.ko.analyser import (
    ENDINGS,
    NOUNS,
    PARTICLES,
    VERBS,
    Morphemes,
    tagged,
)
from juncture.pronouncing.languages.ko.hangul import (
    CODA,
    COUNT,
    ONSET,
    SHAPE,
    VOWEL,
    VOWELS,
    among,
    with_coda,
)
from juncture.pronouncing.languages.ko.marks import UNMARKED
from juncture.pronouncing.languages.ko.rules import Junction
from juncture.pronouncing.languages.ko.tables import OPENING, OPENINGS
from juncture.ragged import Array, Ragged, edges_of

_SYMBOLS = 2 * COUNT
"""A key is syllables, except that a verb stem's ends in one of `_STEM_ENDS`."""


def _stem_ends() -> Array:
    """One symbol for all that endings can make of a stem's last syllable: 하, 한, 할, 해, 했."""
    contracted = dict(zip("ㅐㅓㅡㅕㅘㅝㅙ", "ㅏㅏㅏㅣㅗㅜㅚ", strict=True))
    vowels = np.array([VOWELS.index(contracted.get(vowel, vowel)) for vowel in VOWELS])
    is_stable = (CODA > 0) & ~with_coda("ㄴㄷㄹㄻㅁㅂㅅㅆㅎ")
    symbols = np.ravel_multi_index((ONSET, vowels[VOWEL], CODA * is_stable), SHAPE)
    return (COUNT + symbols).astype(np.uint16)


_STEM_ENDS = _stem_ends()
_IN_L = with_coda("ㄹ")
_PARTICLE = among("이가은는을를도만의에와과로")
_DA, _HA = among("다"), among("하")
_LIGHT_VERB = among("하한할함합해했되된될됨됩돼됐치친칠쳐쳤")


@dataclass(frozen=True, eq=False)
class Matches:
    """The places in a run of syllables where listed words occur, shortest first."""

    starts: Array
    lengths: Array
    entries: Array
    are_stems: Array

    def where(self, keep: Array) -> "Matches":
        return Matches(*(column[keep] for column in vars(self).values()))


class Lexicon:
    """Words, each with the junction before each syllable and the syllable to be read there.

    A word in -다 also stands for its stem, and one in -하다 for its root. The first of equals wins.
    """

    def __init__(self, words: Ragged, junctions: Array, readings: Array | None = None) -> None:
        self._words, self._junctions = words, junctions
        self._readings = words.values if readings is None else readings
        telling = ~np.isin(junctions, (UNMARKED, Junction.PLAIN)) | (self._readings != words.values)
        self._is_irregular = Ragged(telling, words.edges).sums() > 0
        lasts = words.edges[1:] - 1
        verbs = np.flatnonzero((words.lengths > 2) & _DA[words.values[lasts]])
        roots = verbs[(words.lengths[verbs] > 3) & _HA[words.values[lasts[verbs] - 1]]]
        entries = np.concatenate([np.arange(len(words)), verbs, roots])
        cut = np.repeat([0, 1, 2], [len(words), len(verbs), len(roots)])
        self._build_trie(entries, words.lengths[entries] - cut, cut == 1)

    def _build_trie(self, entries: Array, lengths: Array, are_stems: Array) -> None:
        """A level holds its branches, node × symbols + symbol, and the entry that ends at each."""
        syllables, starts = self._words.values, self._words.edges[entries]
        self._can_start = np.zeros((COUNT, OPENINGS), bool)
        self._can_start[syllables[starts[lengths == 1]]] = True
        seconds = starts[lengths > 1] + 1
        self._can_start[syllables[seconds - 1], OPENING[syllables[seconds]]] = True
        self._levels: list[tuple[Array, Array]] = []
        keys, nodes = np.arange(len(entries)), np.zeros(len(entries), np.int64)
        while len(keys):
            depth = len(self._levels)
            here, ends = syllables[starts[keys] + depth], lengths[keys] == depth + 1
            symbols = np.where(ends & are_stems[keys], _STEM_ENDS[here], here)
            branches, nodes = np.unique(nodes * _SYMBOLS + symbols, return_inverse=True)
            ending = np.full(len(branches), -1, np.int32)
            leaves, first = np.unique(nodes[ends], return_index=True)
            ending[leaves] = entries[keys[ends][first]]
            self._levels.append((branches, ending))
            keys, nodes = keys[~ends], nodes[~ends]

    def find(self, words: Ragged) -> Matches:
        """Every occurrence inside a word, whatever the grammar says."""
        syllables, openings = words.values, OPENING.take(words.values)
        pairs = syllables.astype(np.int32) * OPENINGS + np.roll(openings, -1)
        starts = np.flatnonzero(self._can_start.take(pairs))
        is_edge = _edge_marks(words)
        nodes = np.zeros(len(starts), np.int64)
        none = np.zeros(0, np.int64)
        found = [(none, none, none, none.astype(bool))]
        for depth, (branches, ending) in enumerate(self._levels):
            last = starts + depth
            by_kind = (True, _STEM_ENDS[syllables[last]]), (False, syllables[last])
            for is_stem, symbols in by_kind[depth == 0 :]:
                sought = nodes * _SYMBOLS + symbols
                places = np.searchsorted(branches, sought).clip(max=len(branches) - 1)
                exists = branches[places] == sought
                ends = np.flatnonzero(exists & (ending[places] >= 0))
                lengths, kinds = np.full(len(ends), depth + 1), np.full(len(ends), is_stem)
                found.append((starts[ends], lengths, ending[places[ends]], kinds))
            going = exists & ~is_edge[last + 1]
            starts, nodes = starts[going], places[going]
        return Matches(*map(np.concatenate, zip(*found, strict=True)))

    def irregular_starts(self, matches: Matches) -> Array:
        """Where the matches start that the sound rules alone would get wrong."""
        return matches.starts[self._is_irregular[matches.entries]]

    def impose(self, matches: Matches, syllables: Array, junctions: Array) -> None:
        """Write what the entries say into the two arrays. A longer match overrules a shorter."""
        for length in np.unique(matches.lengths):
            some = matches.where(matches.lengths == length)
            sources = self._words.edges[some.entries]
            for offset in range(length):
                source, target = sources + offset, some.starts + offset
                marked = self._junctions[source] != UNMARKED
                junctions[target[marked]] = self._junctions[source[marked]]
                # An ending may have changed a stem's last syllable, which then stays as it is.
                same = syllables[target] == self._words.values[source]
                syllables[target[same]] = self._readings[source[same]]


def grammatical(matches: Matches, words: Ragged, morphemes: Morphemes) -> Matches:
    return matches.where(_is_grammatical(matches, words, morphemes))


def _is_grammatical(matches: Matches, words: Ragged, morphemes: Morphemes) -> Array:
    """The matches that are the listed word, and not syllables that happen to spell it.

    A match is the whole word, or a verb stem, or a run of content morphemes. One of three or more
    syllables at the start of a word is trusted even where the analyser saw a particle in it.
    """
    starts, ends = matches.starts, matches.starts + matches.lengths
    is_edge = _edge_marks(words)
    tags = morphemes.tags[morphemes.of_syllable]
    attached = edges_of(tagged(*PARTICLES, *ENDINGS)[tags])
    is_content = attached[ends] == attached[starts]
    is_long = is_edge[starts] & (matches.lengths > 2)
    is_verb = tagged(*VERBS)[tags[ends - 1]]
    # In 할걸 the last syllable is an ending, though it could be the end of a stem.
    is_ending = (
        morphemes.has_l_ending[morphemes.of_syllable[ends - 1]] & _IN_L[words.values[ends - 2]]
    )
    is_whole = is_edge[starts] & is_edge[ends]
    is_part = morphemes.starts[ends] & (is_content & ~is_verb | is_long)
    has_particle = _PARTICLE[words.values.take(ends, mode="clip")] & is_edge.take(
        ends + 1, mode="clip"
    )
    is_declined = is_edge[starts] & has_particle & ~tagged(*VERBS)[tags[starts]]
    fits = np.where(matches.are_stems, is_verb & ~is_ending, is_whole | is_part | is_declined)
    return morphemes.starts[starts] & fits


def with_affixes(matches: Matches, words: Ragged, morphemes: Morphemes) -> Matches:
    """The `grammatical` matches, and those that are all but one syllable of a common noun.

    The analyser leaves many derived nouns whole, such as 재평가 and 인격체.
    """
    first = morphemes.of_syllable[matches.starts]
    is_inside = matches.starts + matches.lengths <= morphemes.edges[first + 1]
    is_noun = tagged("NNG", "XR", *VERBS)[morphemes.tags[first]] & ~matches.are_stems
    is_noun &= ~tagged(*VERBS)[morphemes.tags[first]] | (
        matches.starts == morphemes.edges[first]
    ) & _makes_verb(matches, words)
    is_host = is_inside & is_noun & (morphemes.lengths[first] == matches.lengths + 1)
    return matches.where(_is_grammatical(matches, words, morphemes) | is_host)


def _makes_verb(matches: Matches, words: Ragged) -> Array:
    return _LIGHT_VERB[words.values.take(matches.starts + matches.lengths, mode="clip")]


def as_heads(matches: Matches, words: Ragged, morphemes: Morphemes) -> Matches:
    """The matches that are the second part of a compound."""
    starts, ends = matches.starts, matches.starts + matches.lengths
    tags = morphemes.tags[morphemes.of_syllable]
    is_noun = (
        tagged("NNG", "NNB", "XSN")[tags[starts]] & tagged(*NOUNS, "XSN", "MM")[tags[starts - 1]]
    )
    is_one = morphemes.of_syllable[starts] == morphemes.of_syllable[ends - 1]
    return matches.where(~_edge_marks(words)[starts] & is_noun & is_one & morphemes.starts[ends])


def _edge_marks(words: Ragged) -> Array:
    marks = np.zeros(len(words.values) + 1, bool)
    marks[words.edges] = True
    return marks
