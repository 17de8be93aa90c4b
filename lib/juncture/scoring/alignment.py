"""Laying a segmentation that was read from a file over its gold text."""

import unicodedata
from dataclasses import dataclass, replace

import numpy as np

from juncture.batch import Batch, inventory
from juncture.errors import InputError
from juncture.ragged import Array, Ragged
from juncture.writing import as_tagged, as_words


@dataclass(frozen=True)
class Side:
    name: str
    batch: Batch
    tagged: bool
    """Whether its phones are spelled out. If not, each character was read as a phone."""

    def place(self, utterance: int) -> str:
        lines = self.batch.lines
        return f"{self.name}, line {utterance + 1 if lines is None else lines[utterance]}"

    def quote(self, utterance: int) -> str:
        one = self.batch.take(np.array([utterance]))
        text = (as_tagged if self.tagged else as_words)(one)[0].as_py()
        return f"{self.place(utterance)} has '{text if len(text) < 60 else text[:57] + '...'}'"


def align(output: Side, gold: Side) -> tuple[Batch, Batch]:
    """Both sides over the same phones, which are those of a tagged side if there is one."""
    if output.tagged == gold.tagged or _same_phones(output.batch, gold.batch):
        symbols = inventory([output.batch.symbols, gold.batch.symbols])
        found, wanted = output.batch.renumbered(symbols), gold.batch.renumbered(symbols)
        _require_same(found.utterances, wanted.utterances, output, gold)
        return found, wanted
    letters = [_letters(side.batch) for side in (output, gold)]
    spelled, expected = (
        Ragged(each.values, each.edges[side.batch.utterances.edges])
        for each, side in zip(letters, (output, gold), strict=True)
    )
    _require_same(spelled, expected, output, gold)
    if gold.tagged:
        return _over(output, letters[0], gold, letters[1]), gold.batch
    return output.batch, _over(gold, letters[1], output, letters[0])


def _same_phones(one: Batch, other: Batch) -> bool:
    return one.symbols == other.symbols and np.array_equal(one.phones, other.phones)


def _letters(batch: Batch) -> Ragged:
    """The code points of each phone, decomposed, since joining phones can compose them."""
    spelled = [list(map(ord, unicodedata.normalize("NFD", symbol))) for symbol in batch.symbols]
    return Ragged.of_rows(spelled, np.uint32).take(batch.phones)


def _require_same(found: Ragged, wanted: Ragged, output: Side, gold: Side) -> None:
    if np.array_equal(found.edges, wanted.edges) and np.array_equal(found.values, wanted.values):
        return
    shared = min(len(found), len(wanted))
    pairs = zip(*(rows.to_bytes()[:shared].to_pylist() for rows in (found, wanted)), strict=True)
    first = next((i for i, (one, other) in enumerate(pairs) if one != other), None)
    if first is not None:
        raise InputError(f"the phones differ: {output.quote(first)}, but {gold.quote(first)}")
    longer = output if len(found) > shared else gold
    raise InputError(
        f"{output.name} has {len(found):,} utterances and {gold.name} has {len(wanted):,}: "
        f"nothing answers to {longer.place(shared)}"
    )


def _over(plain: Side, plain_letters: Ragged, tagged: Side, tagged_letters: Ragged) -> Batch:
    """The words of the plain side, in the phones of the tagged one."""
    cuts: Array = plain_letters.edges[plain.batch.word_edges]
    phone_at = np.full(len(tagged_letters.values) + 1, -1)
    phone_at[tagged_letters.edges] = np.arange(len(tagged_letters.edges))
    word_edges = phone_at[cuts]
    if (word_edges < 0).any():
        word = (word_edges < 0).argmax()
        utterance = int(np.searchsorted(plain.batch.utterance_edges, word, "right")) - 1
        raise InputError(
            f"a space falls inside a phone: {plain.quote(utterance)}, but {tagged.quote(utterance)}"
        )
    return replace(
        plain.batch, symbols=tagged.batch.symbols, phones=tagged.batch.phones, word_edges=word_edges
    )
