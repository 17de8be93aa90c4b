"""The words of a CHAT main tier, and their parts of speech from the `%mor` tier."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from juncture.reading.decoding import DAMAGE

_MARKUP = re.compile(r"[\[<\x15]")
_BULLET = re.compile("\x15[^\x15]*\x15")
_TOKEN = re.compile(r"\[[^\[\]]*\]|\+<|[<>]|[^\s\[\]<>]+")
_RETRACING = {"[/]", "[//]", "[///]", "[/-]", "[/?]"}
_PAUSE = re.compile(r"\([\d.:]+\)|#[\d_]*")
_NOT_SAID = re.compile(r"[⌈⌉⌊⌋]\d?|(?:[@$]|(?<=.)&=).*")
_CONVERSATION_LETTERS = "ˈˌἩʰΫ"
"""Marks of prosody that Unicode classes as letters."""
_JOINERS = "'’-+~&/#·"
_MOR_PUNCTUATION = {"cm", "beg", "end", "bq", "eq", "bq2", "eq2", "punct"}


class Token(NamedTuple):
    """A stretch of the main tier between spaces."""

    words: tuple[str, ...]
    analyses: int = 1
    """How many items of the `%mor` tier stand for it."""
    retraced: bool = False


@lru_cache(maxsize=2**17)
def token_of(text: str) -> Token | None:
    """The words of a token as spoken, or None for a filler, omission, pause or other non-word."""
    # In a phonetic form, what would be marks of prosody are part of the transcription.
    phonetic = "ˈˌ:^" if text.endswith("@u") else ""
    text = _NOT_SAID.sub("", text)
    if _PAUSE.fullmatch(text):
        return None
    said = "".join(each for each in text if each in phonetic or _is_said(each)).replace("’", "'")
    if said.startswith(("&", "0", "+")):
        return None
    words = tuple(word for word in said.split("_") if word.strip(_JOINERS))
    return Token(words) if words else None


def _is_said(character: str) -> bool:
    if character in _CONVERSATION_LETTERS:
        return False
    return character in f"{_JOINERS}_˞{DAMAGE}" or unicodedata.category(character)[0] in "LMN"


def tokens_of(tier: str) -> list[Token]:
    """The tokens of a main tier that hold words, in order."""
    if not _MARKUP.search(tier):
        return list(filter(None, map(token_of, tier.replace(",", " ").split())))
    tokens: list[Token] = []
    groups: list[int] = []
    scope = 0  # where the token or <group> starts that a following [code] is about
    for text in _TOKEN.findall(_BULLET.sub(" ", tier).replace(",", " ")):
        if text == "<":
            groups.append(len(tokens))
        elif text == ">":
            scope = groups.pop() if groups else len(tokens)
        elif text[0] == "[":
            tokens[scope:] = _annotated(tokens[scope:], text)
        else:
            scope = len(tokens)
            if token := token_of(text):
                tokens.append(token)
    return tokens


def _annotated(tokens: list[Token], code: str) -> list[Token]:
    if code in _RETRACING:
        return [Token(token.words, 0, retraced=True) for token in tokens]
    if code == "[e]":
        return [token._replace(analyses=0) for token in tokens]
    if code.startswith("[: ") and tokens:
        meant = len(tokens_of(code[3:-1]))
        return [token._replace(analyses=0 if i else meant) for i, token in enumerate(tokens)]
    return tokens


@lru_cache(maxsize=2**17)
def _tag_of(item: str) -> str | None:
    """The tag of an item's host: `un#v|do~pro|it` is `v`. None for punctuation and omissions."""
    tag, bar, _ = item.partition("~")[0].rpartition("$")[2].partition("|")
    if not bar or tag in _MOR_PUNCTUATION or tag.startswith("0"):
        return None
    return tag.rpartition("#")[2] or None


def tags_of(tokens: list[Token], mor: str) -> list[str]:
    """A tag for each token. All are unknown if the `%mor` tier does not align."""
    tags = list(filter(None, map(_tag_of, mor.split())))
    analyses = [token.analyses for token in tokens]
    if sum(analyses) != len(tags):
        return [""] * len(tokens)
    if 0 not in analyses and len(tags) == len(tokens):
        return tags
    aligned, at = [], 0
    for count in analyses:
        aligned.append(tags[at] if count else "")
        at += count
    return aligned


def words_and_tags(tokens: list[Token], tags: list[str]) -> tuple[list[str], list[str]]:
    """The words, and a tag for each. The tag of `have_to` is the tag of neither of its words."""
    words = [word for token in tokens for word in token.words]
    if len(words) > len(tokens):
        pairs = zip(tokens, tags, strict=True)
        tags = [tag if len(token.words) == 1 else "" for token, tag in pairs for _ in token.words]
    return words, tags


def is_universal(tags: list[str]) -> bool:
    """Whether these are Universal Dependencies tags, where `part` is not MOR's participle."""
    return not {"noun", "verb", "pron", "intj", "adp"}.isdisjoint(tags)


def in_tagset_case(tags: list[str]) -> list[str]:
    """Universal tags in their usual capitals, which tells them from MOR's."""
    return [tag.upper() for tag in tags] if is_universal(tags) else tags
