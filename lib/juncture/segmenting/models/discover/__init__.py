"""Unsupervised segmentation with a lexicon, from phones, utterance edges and vowels alone."""

from contextlib import suppress

import numpy as np

from juncture.batch import Batch
from juncture.errors import InputError
from juncture.ragged import Array, Ragged
from juncture.segmenting.models.discover.granularity import choose_pressure
from juncture.segmenting.models.discover.learning import Learner
from juncture.segmenting.models.discover.lexicon import Lexicon
from juncture.segmenting.options import Learning
from juncture.segmenting.text import Text
from juncture.segmenting.vowels import vowel_mask

TRIAL = 200_000
"""The phones on which granularities are compared."""
EXCERPT = 2_000_000
"""The phones from which the lexicon is learned."""
VOWELLESS = 0.05
"""If a larger share of the distinct utterances has no vowel, the vowels are not all known."""


def fit(text: Text, options: Learning, variant: str) -> Lexicon:
    speech = text.excerpt(EXCERPT).unsegmented()
    utterances = _distinct(speech)
    vowels = _vowels(speech.symbols, utterances, options.vowels)
    learner = Learner.of(utterances, vowels)
    trial = learner if len(utterances.values) <= TRIAL else Learner.of(_thin(utterances), vowels)
    weights = learner.learn(choose_pressure(trial))
    return Lexicon(speech.symbols, vowels, learner.substrings, learner.cues, tuple(weights))


def _distinct(speech: Batch) -> Ragged:
    """An utterance that is said again is no evidence that it is one word."""
    return Ragged.of_bytes(speech.utterances.to_bytes().unique(), speech.phones.dtype)


def _thin(utterances: Ragged) -> Ragged:
    """Evenly spaced utterances, of about `TRIAL` phones."""
    return utterances.take(
        np.arange(0, len(utterances), len(utterances.values) / TRIAL).astype(int)
    )


def _vowels(symbols: tuple[str, ...], utterances: Ragged, named: str | None) -> Array:
    """Where the vowels are not known, any phone may be one."""
    with suppress(InputError):
        vowels = vowel_mask(symbols, named)
        voiced = Ragged(vowels[utterances.values], utterances.edges).sums() > 0
        if named is not None or np.count_nonzero(~voiced) <= VOWELLESS * len(voiced):
            return vowels
    return np.ones(len(symbols), bool)
