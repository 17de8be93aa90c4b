"""A word's sound, with its two ends left open for its neighbours.

An entry is a row of bytes: the fields of `Field`, then the phones from the word's first vowel to its
last. Those phones are the same in every phrase. A word that cannot be pronounced has none.
"""

from enum import IntEnum

import numpy as np

from juncture.pronouncing.languages.ko.hangul import CODA
from juncture.pronouncing.languages.ko.phones import SILENCE
from juncture.pronouncing.languages.ko.rules import Junction
from juncture.pronouncing.languages.ko.tables import OPENING, joint_phones, syllable_phones
from juncture.ragged import Array, Ragged, edges_of


class Field(IntEnum):
    OPENING = 0
    CODA = 1
    TRAITS = 2
    CLASS = 3


def entries_of(words: Ragged, junctions: Array, traits: Array, classes: Array) -> Ragged:
    """The entries of rows of syllables, given the junction before each syllable."""
    spoken = words.lengths > 0
    firsts, lasts = words.edges[:-1][spoken], words.edges[1:][spoken] - 1
    junctions = junctions.copy()
    junctions[firsts] = Junction.PAUSE
    phones = syllable_phones(words.values, junctions)
    phones[firsts, :2] = SILENCE
    heard = phones != SILENCE
    sizes = edges_of(heard[:, 0].view(np.uint8) + heard[:, 1] + 1)[words.edges]
    fields = np.zeros((len(words), len(Field)), np.uint8)
    fields[spoken, Field.OPENING] = OPENING[words.values[firsts]]
    fields[spoken, Field.CODA] = CODA[words.values[lasts]]
    fields[:, Field.TRAITS], fields[:, Field.CLASS] = traits, classes
    edges = sizes + len(Field) * np.arange(len(sizes))
    places = _field_places(edges)
    in_body = np.ones(edges[-1], bool)
    in_body[places] = False
    values = np.empty(edges[-1], np.uint8)
    values[places], values[in_body] = fields, phones[heard]
    return Ragged(values, edges)


def field_of(entries: Ragged, field: Field) -> Array:
    return entries.values.take(entries.edges[:-1] + field)


def phones_in_context(entries: Ragged, words: Array, junctions: Array) -> Ragged:
    """The phones of a run of words, given the junction before each; the first is a pause.

    A coda stays with its word even when it links to the next. A merged or an inserted consonant is
    an onset, so it goes to the word on the right.
    """
    codas = np.roll(field_of(entries, Field.CODA).take(words), 1)
    joints = joint_phones(junctions, codas, field_of(entries, Field.OPENING).take(words))
    # The fields become the slots of the outer phones: first the onset, and last the coda.
    slots = entries.values.copy()
    slots[_field_places(entries.edges)] = SILENCE
    padded = np.append(slots, np.uint8(SILENCE))
    used = padded != SILENCE
    used[entries.edges] = used[entries.edges[:-1] + 1] = True
    edges = np.append(0, np.cumsum(entries.lengths - len(Field) + 2))
    tokens = Ragged(padded[used][1:], edges).take(words)
    phones, onsets, codas = tokens.values.copy(), joints[:, 1], np.roll(joints[:, 0], -1)
    phones[tokens.edges[:-1]], phones[tokens.edges[1:] - 1] = onsets, codas
    silent = tokens.lengths == 2
    phones[tokens.edges[:-1][silent]] = phones[tokens.edges[1:][silent] - 1] = SILENCE
    lengths = np.where(silent, 0, tokens.lengths - (onsets == SILENCE) - (codas == SILENCE))
    return Ragged(phones[phones != SILENCE], edges_of(lengths))


def _field_places(edges: Array) -> Array:
    return edges[:-1, None] + np.arange(len(Field))
