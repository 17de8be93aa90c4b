"""What a model is, and how one is fitted by its label and applied."""

from collections.abc import Callable
from types import ModuleType
from typing import Protocol

from juncture import plugins
from juncture.batch import Batch
from juncture.errors import InputError, unknown
from juncture.ragged import Array
from juncture.segmenting.options import Learning
from juncture.segmenting.text import Text

_MODELS = "juncture.segmenting.models"


class Model(Protocol):
    """A frozen dataclass of arrays, numbers, strings, tuples of strings and other such classes."""

    def word_starts(self, speech: Batch) -> Array:
        """For each phone, whether a word starts there. Each utterance is judged on its own."""


Fit = Callable[[Text, Learning, str], Model]
"""A module's `fit`. The last argument is one of the module's `VARIANTS`, or empty."""


def model_names() -> list[str]:
    return plugins.names(_MODELS)


def parse_label(label: str) -> tuple[ModuleType, str]:
    """The module and the variant of a label such as `tp:backward-absolute`."""
    name, _, variant = label.partition(":")
    module = plugins.load(_MODELS, name, "model")
    variants = getattr(module, "VARIANTS", ())
    if variant and not variants:
        raise InputError(f"the model {name} has no variant '{variant}'")
    if variant and variant not in variants:
        raise unknown(f"variant of {name}", variant, variants)
    return module, variant


def fit(label: str, text: Text, options: Learning) -> Model:
    module, variant = parse_label(label)
    return module.fit(text, options, variant)


def segment(model: Model, batch: Batch) -> Batch:
    """The model's output. The model never sees the word boundaries of the batch."""
    speech = batch.unsegmented()
    return speech.cut(model.word_starts(speech)) if batch.utterance_count else speech
