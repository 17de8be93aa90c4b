"""Unsupervised segmentation with a lexicon, from phones, utterance edges and vowels alone."""

from dataclasses import dataclass

import numpy as np

from juncture.batch import Batch
from juncture.errors import InputError
from juncture.ragged import Array, Ragged
from juncture.segmenting.models.discover.cues import Cues
from juncture.segmenting.models.discover.description import description_length
from juncture.segmenting.models.discover.lattice import Lattice, Weights
from juncture.segmenting.models.discover.learning import Learner
from juncture.segmenting.models.discover.substrings import Substrings
from juncture.segmenting.options import Learning
from juncture.segmenting.text import Text
from juncture.segmenting.vowels import vowel_mask

EXCERPT = 700_000
PRESSURES = np.arange(-3.0, 4.1)
TOLERANCE = 0.005


@dataclass(frozen=True, eq=False)
class Lexicon:
    symbols: tuple[str, ...]
    vowels: Array
    substrings: Substrings
    cues: Cues
    weights: tuple[Array, ...]

    def word_starts(self, speech: Batch) -> Array:
        speech = speech.renumbered(self.symbols)
        vowels = np.append(self.vowels, np.ones(len(speech.symbols) - len(self.symbols), bool))
        found = self.substrings.find(speech.utterances)
        cues = self.cues.at(found)
        lattice = Lattice(found, speech.utterances.edges, vowels[speech.phones], cues)
        return lattice.boundaries(Weights(*self.weights)) > 0.5


def fit(text: Text, options: Learning, variant: str) -> Lexicon:
    speech = text.excerpt(EXCERPT).unsegmented()
    try:
        vowels = vowel_mask(speech.symbols, options.vowels)
    except InputError:
        vowels = np.ones(len(speech.symbols), bool)
    distinct = Ragged.of_bytes(speech.utterances.to_bytes().unique(), speech.phones.dtype)
    learner = Learner.of(distinct, vowels)
    tried = [learner.learn(pressure) for pressure in PRESSURES]
    costs = np.array(
        [description_length(learner, learner.lattice.boundaries(each) > 0.5) for each in tried]
    )
    best = tried[np.flatnonzero(costs <= costs.min() * (1 + TOLERANCE))[-1]]
    return Lexicon(speech.symbols, vowels, learner.substrings, learner.cues, tuple(best))
