"""CoNLL-U. The words are those of the written sentence, each with the tag of its first token."""

import re
from bisect import bisect_right

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from juncture.core.batch import join
from juncture.core.ragged import Array, Ragged, edges_of
from juncture.io.decoding import clean
from juncture.reading.columns import apply, mask, respell, strings
from juncture.reading.format import Format, Script
from juncture.reading.metadata import Column, in_months, take_markers, with_standard_keys
from juncture.reading.prose import split_prose
from juncture.reading.transcript import Speech, Transcript, are_unintelligible, other_languages
from juncture.reading.treebank import Treebank
from juncture.settings.reading import Reading

_ROW = re.compile(r"(?m)^1\t(?:[^\t\n]*\t){8}[^\t\n]*$")
_HANGUL = re.compile("[가-힣]")
_UNSPACED_SCRIPTS = (
    r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}]"
)
_NUMBER = re.compile(r"\d+(\.\d+)?")


def read(text: str, options: Reading) -> Script:
    treebank = Treebank.parse(clean(text))
    spaced = _with_spaces(treebank)
    markers = None
    if options.markers:
        _, markers = take_markers(join(spaced, treebank.edges, "").to_pylist(), options.markers)
        spaced = strings(take_markers(spaced.to_pylist(), options.markers)[0])
    speech = _speech(treebank, spaced, options.language)
    notes, ages = treebank.notes, _of_target_child(treebank, "speaker_age")

    def metadata() -> dict[str, Column]:
        columns = with_standard_keys({key: notes[key] for key in notes if key != "text"})
        child: dict[str, Column] = {
            "age": respell(lambda age: in_months(_months(age)), ages),
            "sex": pc.utf8_lower(_of_target_child(treebank, "speaker_gender", "speaker_sex")),
        }
        return child | columns | ({"marker": markers} if markers else {})

    transcript = Transcript(
        lines=treebank.lines,
        speech=speech,
        roles=treebank.note("speaker_role"),
        childes_roles=False,
        ages=apply(_months, ages, float),
        other_language=_other_languages(treebank, options),
        unintelligible=are_unintelligible(speech.texts),
        metadata=[metadata],
    )
    return transcript.script(options)


def _with_spaces(treebank: Treebank) -> pa.Array:
    """Each token, with a space after it if a word ends there.

    In a script without spaces, such as Japanese, that is after every token.
    """
    forms = treebank.forms
    glued = apply(lambda misc: "spaceafter=no" in misc.lower(), treebank.miscs)
    glued[treebank.edges[1:] - 1] = False
    unspaced = mask(pc.match_substring_regex(forms, _UNSPACED_SCRIPTS))
    before_hangul = np.roll(apply(_HANGUL.match, forms), -1)  # a particle after Hanja
    alphabetic = mask(pc.utf8_is_alpha(forms))
    runs_on = glued & alphabetic & np.roll(alphabetic, -1) & ~before_hangul
    spaces = Ragged(~glued, treebank.edges).sums()
    romanised = (spaces == 1) & (Ragged(runs_on, treebank.edges).sums() > 1)
    apart = unspaced | np.roll(unspaced, -1) | np.repeat(romanised, np.diff(treebank.edges))
    continues_word = glued & (before_hangul | ~apart)
    gaps = pc.if_else(continues_word, "", " ").cast(forms.type)
    return pc.binary_join_element_wise(forms, gaps, pa.scalar("", forms.type))


def _speech(treebank: Treebank, spaced: pa.Array, language: str | None) -> Speech:
    texts = join(spaced, treebank.edges, "")
    phrases = split_prose(join(texts, np.array([0, len(texts)]), "\n")[0].as_py(), language)
    sizes = phrases.words_by_line(len(texts))
    words = phrases.vocabulary.take(phrases.words)
    hosts = _hosts(spaced, treebank.edges, words, edges_of(sizes))
    tags = respell(lambda tag: "" if tag == "_" else tag.upper(), treebank.tags).take(hosts)
    # Korean treebanks tag a noun with its particle by function, often as an adverb.
    return Speech(texts, sizes, pc.if_else(apply(_HANGUL.search, words), "", tags))


def _hosts(spaced: pa.Array, edges: Array, words: pa.Array, word_edges: Array) -> Array:
    """The token in which each word starts."""
    audible = np.flatnonzero(mask(pc.match_substring_regex(spaced, r"[\pL\pN]")))
    spaces_before = edges_of(mask(pc.ends_with(spaced, " ")))[audible]
    openers = audible[np.diff(spaces_before, prepend=-1) > 0]
    counts, sizes = np.diff(np.searchsorted(openers, edges)), np.diff(word_edges)
    plain = counts == sizes  # in most sentences, the words are what stands between spaces
    hosts = np.zeros(len(words), int)
    hosts[np.repeat(plain, sizes)] = openers[np.repeat(plain, counts)]
    for sentence in np.flatnonzero(~plain).tolist():
        own = slice(*word_edges[sentence : sentence + 2])
        tokens = spaced[edges[sentence] : edges[sentence + 1]].to_pylist()
        hosts[own] = edges[sentence] + np.array(_find(words[own].to_pylist(), tokens), int)
    return hosts


def _find(words: list[str], tokens: list[str]) -> list[int]:
    text, starts = "".join(tokens), edges_of([len(token) for token in tokens])[:-1].tolist()
    hosts, position = [], 0
    for word in words:
        found = text.find(word, position)
        position = max(found if found >= 0 else text.find(word[0], position), 0)
        hosts.append(bisect_right(starts, position) - 1)
        position += len(word)
    return hosts


def _other_languages(treebank: Treebank, options: Reading) -> Array:
    """From a comment on the sentence, or `Lang=` on one of its tokens."""
    others = other_languages(treebank.note("lang", "language"), options)
    named = respell(lambda misc: f"|{misc}".partition("|Lang=")[2].split("|")[0], treebank.miscs)
    of_tokens = other_languages(named, options)
    foreign = np.flatnonzero(of_tokens != "")
    others[np.searchsorted(treebank.edges, foreign, "right") - 1] = of_tokens[foreign]
    return others


def _of_target_child(treebank: Treebank, *names: str) -> pa.Array:
    """Treebanks from CHILDES name the child, and their `speaker_age` is in fact the child's."""
    return pc.if_else(pc.equal(treebank.note("child_name"), ""), "", treebank.note(*names))


def _months(written: str) -> float:
    return float(written) if _NUMBER.fullmatch(written) else np.nan


FORMAT = Format(
    read=read,
    split=split_prose,
    recognises=lambda name, head: name.endswith(".conllu") or bool(_ROW.search(head)),
    takes_markers=True,
)
