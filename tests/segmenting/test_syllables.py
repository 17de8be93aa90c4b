import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import assume, given

from examples import batch_of, lines_of, texts
from juncture.errors import InputError
from juncture.segmenting.model import fit, segment
from juncture.segmenting.syllabifier import Syllabifier
from juncture.segmenting.syllable_text import SyllableText, in_syllables
from juncture.segmenting.text import TextInMemory
from juncture.settings.learning import Learning


def syllabified(training, test, vowels=None):
    syllabifier = Syllabifier.of(TextInMemory.of(training), vowels)
    return lines_of(test.cut(syllabifier.starts(test)))


def tagged(lines):
    """From lines with a dot between the syllables of a word."""
    starts = batch_of([line.replace(".", " ") for line in lines]).word_starts
    return replace(batch_of([line.replace(".", "") for line in lines]), syllable_starts=starts)


@given(texts("aistr"), texts("aistrk"))
def test_maximal_onset_matches_a_slow_version(training, test):
    heard = [line.replace(" ", "") for line in training]
    assume({"a", "i"} <= set("".join(heard)))
    onsets = {""} | {found[1] for line in heard if (found := re.match("([^ai]*)[ai]", line))}

    def split(cluster):
        coda = next(n for n in range(len(cluster[0]) + 1) if cluster[0][n:] in onsets)
        return f"{cluster[0][:coda]} {cluster[0][coda:]}"

    expected = [re.sub("(?<=[ai])[^ai]*(?=[ai])", split, line.replace(" ", "")) for line in test]
    assert syllabified(batch_of(training), batch_of(test)) == expected


def test_word_boundaries_play_no_part():
    training = batch_of(["stra", "ta", "a nta"])
    test = batch_of(["ekst ra", "an ta", "pst"])
    assert syllabified(training, test) == ["ekstra", "an ta", "pst"]
    assert syllabified(training, batch_of(["akst ra"])) == ["ak stra"]


def test_a_very_rare_onset_is_not_legal():
    assert syllabified(batch_of(["ma"] * 10_000 + ["hma"]), batch_of(["ahma"])) == ["ah ma"]
    assert syllabified(batch_of(["ma"] * 100 + ["hma"]), batch_of(["ahma"])) == ["a hma"]


def test_tags_win_and_untagged_text_falls_back_on_onsets():
    training = tagged(["tat.a ta"])
    assert syllabified(training, training) == ["tat a ta"]
    assert syllabified(training, batch_of(["tatata"])) == ["ta ta ta"]


def test_tags_need_no_vowels_but_untagged_text_does():
    training = tagged(["12.3 45"])
    assert syllabified(training, training) == ["12 3 45"]
    for text in (training, batch_of(["123"])):
        with pytest.raises(InputError, match="--vowels"):
            syllabified(text, batch_of(["123"]))


def test_a_boundary_inside_a_syllable_is_left_out():
    batch = batch_of(["od ane ga"])
    units = in_syllables(batch, batch_of(["o da ne ga"]).word_starts)
    assert [units.symbols[unit] for unit in units.phones] == ["o", "d a", "n e", "g a"]
    assert units.word_edges.tolist() == [0, 3, 4]


def test_syllables_of_different_phones_stay_apart():
    batch = batch_of([[["t", "ʃ", "a"]], [["tʃ", "a"]]])
    assert SyllableText.of(TextInMemory.of(batch), None).symbols == ("t ʃ a", "tʃ a")


@pytest.mark.parametrize("label", ["tp", "dibs-lexical", "dibs-phrasal"])
def test_a_model_of_syllables_is_the_same_model_with_syllables_for_phones(label, phonemized):
    gold = phonemized("phonemized/english-syllable-tags.txt")
    marks = np.flatnonzero(np.append(gold.syllable_starts, True))
    names = iter(lines_of(replace(gold, word_edges=marks, utterance_edges=np.arange(len(marks)))))
    lengths = iter(np.diff(np.searchsorted(marks, gold.word_edges)))
    by_hand = batch_of(
        [
            [[next(names) for _ in range(next(lengths))] for _ in range(words)]
            for words in np.diff(gold.utterance_edges)
        ]
    )
    expected = segment(fit(label, TextInMemory.of(by_hand), Learning()), by_hand)
    for model in (
        fit(f"{label}:syllable", TextInMemory.of(gold), Learning()),
        fit(label, TextInMemory.of(gold), Learning(unit="syllable")),
    ):
        assert lines_of(segment(model, gold)) == lines_of(expected)
