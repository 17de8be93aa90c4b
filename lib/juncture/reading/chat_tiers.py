"""The words of CHAT main tiers, and their parts of speech from the `%mor` tiers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from juncture.core.batch import join
from juncture.core.ragged import Array, Ragged, edges_of
from juncture.reading.chat_words import token_of
from juncture.reading.columns import distinct, respell, strings, tokenise
from juncture.reading.splitting import lines_of
from juncture.reading.transcript import Speech

_BULLET = re.compile("\x15[^\x15\n]*\x15")
_CODE = re.compile(r"\[(?:[^\[\]\n]*\])?")
_TIMES = re.compile(r"\[x ?([1-9]\d{0,2}) ?\]")
_RETRACING = {"[/]", "[//]", "[///]", "[/-]", "[/?]"}
_RETRACED, _EXCLUDED, _REPLACED, _REPEATED = "[/", "[e", "[:", "[x"
"""The codes that matter, as single tokens. The last two are followed by a number."""
_SPACING = [("]", " "), ("+<", "+ "), ("<", " < "), (">", " > ")]
_ODD_SPACE = re.compile("[\x1c-\x1f\x85\u1680\u2028\u2029\u205f]")
_MOR_PUNCTUATION = {"cm", "beg", "end", "bq", "eq", "bq2", "eq2", "punct"}
_ONLY_UNIVERSAL = {"noun", "verb", "pron", "intj", "adp"}


@dataclass(frozen=True, eq=False)
class Tags:
    """The parts of speech of some tiers. Tier i has `values[edges[i]:edges[i + 1]]`."""

    values: pa.Array
    edges: Array

    @classmethod
    def of(cls, tiers: pa.Array, *, mor: bool = True) -> "Tags":
        """From `%mor` tiers, or else from bare tags with spaces between them."""
        items, edges = tokenise(tiers)
        tags = respell(_tag_of, items) if mor else items
        real = Ragged.of_bytes(tags).lengths > 0
        return cls(tags.filter(real), edges_of(real)[edges])


@dataclass(frozen=True, eq=False)
class _Codes:
    """What the codes in brackets say of each token."""

    analyses: Array
    """How many items of `%mor` stand for it."""
    retraced: Array
    order: Array
    """The tokens as they are spoken, with those again that `[x 3]` repeats."""


def speech_of(tiers: Sequence[str], tags: Tags, *, retracings: bool = True) -> Speech:
    """Where a tier's tags do not align with it, all are unknown.

    The tag of `have_to` is the tag of neither of its words.
    """
    tokens, edges = tokenise(_spaced_out(tiers))
    vocabulary, numbers = distinct(tokens)
    known = list(map(token_of, vocabulary))
    said = strings([token.said for token in known])
    sizes = np.array([token.words for token in known], int).take(numbers)
    codes = _follow_codes(vocabulary, numbers, edges, sizes > 0)
    places = _places_of_tags(codes.analyses, edges, tags)
    places[sizes > 1] = len(tags.values)
    heard = (Ragged.of_bytes(said).lengths > 0).take(numbers)
    if not retracings:
        heard &= ~codes.retraced
    spoken = codes.order[heard[codes.order]]
    tier_of = np.repeat(np.arange(len(tiers)), np.diff(edges))[spoken]
    spoken_edges = edges_of(np.bincount(tier_of, minlength=len(tiers)))
    with_unknown = pa.concat_arrays([tags.values, strings([""])])
    return Speech(
        join(said.take(numbers[spoken]), spoken_edges, " "),
        Ragged(sizes[spoken], spoken_edges).sums(),
        with_unknown.take(np.repeat(places[spoken], sizes[spoken])),
    )


def languages_of(tier: str) -> set[str]:
    """The languages that a tier's words are marked with. An empty string stands for no mark."""
    tokens = map(token_of, _spaced_out([tier])[0].as_py().split())
    return {token.language for token in tokens if token.words}


def _spaced_out(tiers: Sequence[str]) -> pa.Array:
    """The tiers with `<`, `>` and the codes that matter standing alone, and no other codes."""
    text = "\0".join([*tiers, ""]).replace("\n", " ").replace("\0", "\n")
    # A comma goes with the word before it, which a code after the comma is about.
    text = text.replace(" ,", ",").replace(",", ", ")
    text = _CODE.sub(lambda code: _short_form(code[0]), _BULLET.sub(" ", text))
    for mark, spaced in _SPACING:
        text = text.replace(mark, spaced)
    return lines_of(text if text.isascii() else _ODD_SPACE.sub(" ", text))[:-1]


@lru_cache(maxsize=2**12)
def _short_form(code: str) -> str:
    if code.startswith("[: "):
        return f" {_REPLACED}{sum(token_of(each).words > 0 for each in code[3:-1].split())} "
    if times := _TIMES.fullmatch(code):
        return f" {_REPEATED}{times[1]} "
    if code in _RETRACING:
        return f" {_RETRACED} "
    return f" {_EXCLUDED} " if code == "[e]" else " "


def _follow_codes(vocabulary: list[str], numbers: Array, edges: Array, is_word: Array) -> _Codes:
    analyses, retraced = is_word.astype(int), np.zeros(len(is_word), bool)
    is_mark = np.array([token[:1] in ("<", ">", "[") for token in vocabulary], bool)
    marks = np.flatnonzero(is_mark.take(numbers))
    tier_starts = edges[np.searchsorted(edges, marks, "right") - 1].tolist()
    groups: list[int] = []
    repeated: list[int] = []
    repeated_at: list[int] = []
    scope, previous = 0, -1  # the scope starts the token or <group> that a code would be about
    for at, first in zip(marks.tolist(), tier_starts, strict=True):
        if previous < first:
            groups, scope = [], first
        if at - 1 > previous and at > first:
            scope = at - 1
        mark, previous = vocabulary[numbers[at]], at
        if mark == "<":
            groups.append(at)
        elif mark == ">":
            scope = groups.pop() if groups else at
        elif mark.startswith(_REPEATED):
            again = [*range(scope, at)] * (int(mark.removeprefix(_REPEATED)) - 1)
            repeated += again
            repeated_at += [at] * len(again)
        else:
            analyses[scope:at] = 0
            if mark == _RETRACED:
                retraced[scope:at] = True
            elif mark != _EXCLUDED and is_word[scope:at].any():
                analyses[scope + is_word[scope:at].argmax()] = int(mark.removeprefix(_REPLACED))
    order = np.arange(len(numbers))
    return _Codes(
        analyses, retraced, np.insert(order, repeated_at, repeated) if repeated else order
    )


def _places_of_tags(analyses: Array, edges: Array, tags: Tags) -> Array:
    """For each token, the index of its tag, or one past the last tag if it has none."""
    before = edges_of(analyses)
    tokens_in_tier = np.diff(edges)
    aligned = np.diff(before[edges]) == np.diff(tags.edges)
    shift = tags.edges[:-1] - before[edges[:-1]]
    has_tag = np.repeat(aligned, tokens_in_tier) & (analyses > 0)
    return np.where(has_tag, before[:-1] + np.repeat(shift, tokens_in_tier), len(tags.values))


@lru_cache(maxsize=2**17)
def _tag_of(item: str) -> str:
    """The tag of an item's host: `un#v|do~pro|it` is `v`. Punctuation and omissions have none."""
    tag, bar, _ = item.partition("~")[0].rpartition("$")[2].partition("|")
    if not bar or tag in _MOR_PUNCTUATION or tag.startswith("0"):
        return ""
    return tag.rpartition("#")[2]


def in_tagset_case(tags: pa.Array) -> pa.Array:
    """Universal Dependencies tags in capitals, which tells their `part` from MOR's participle."""
    return tags if _ONLY_UNIVERSAL.isdisjoint(tags.unique().to_pylist()) else pc.utf8_upper(tags)
