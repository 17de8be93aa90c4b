"""The records here are model-written, in CELEX's format."""

import pytest

from juncture.errors import InputError
from juncture.io.attachment import Attachment

EPW = r"""1\wind\50\1\1\P\'wInd\[CVCC]\[wInd]
2\wind\30\2\1\P\'w2nd\[CVVCC]\[waInd]
3\wind\30\2\1\P\'w2nd\[CVVCC]\[waInd]
4\water\90\3\2\P\'w$-t@R\[CVV][CVC]\[wO:][t@r*]\S\'wQ-t@R\[CV][CVC]\[wO][t@r*]
5\bottle\9\4\1\P\'bQ-tP\[CV][CS]\[bO][tl,]
6\Polish\9\5\1\P\'p5-lIS\[CVV][CVC]\[p@U][lIS]
7\polish\2\6\1\P\'pQ-lIS\[CV][CVC]\[pO][lIS]
8\ice cream\0\7\1\P\"2s-'krim\[VVC][CCVVC]\[aIs][kri:m]
9\George\5\8\1\P\'_$_\[CVVC]\[dZO:dZ]
"""
LEMMAS = "wind:1 wind:4 water:1 bottle:1 Polish:2 polish:4 ice_cream:1 George:1"


def lemma_record(number, lemma):
    head, word_class = lemma.split(":")
    proper = "Y" if head == "George" else "N"
    return "\\".join([str(number), head, "1", word_class, *"N" * 9, proper, *"N" * 40]) + "\r\n"


ESL = "".join(lemma_record(number, lemma) for number, lemma in enumerate(LEMMAS.split(), 1))


def files(**texts):
    return tuple(Attachment(f"{name}.cd", text.encode()) for name, text in texts.items())


def test_the_most_frequent_homograph_counts(phones_of, classes_of):
    celex = files(esl=ESL, epw=EPW)
    assert phones_of("wind Wind", celex=celex) == ["w aɪ n d"] * 2
    assert classes_of("wind water George cat", celex=celex) == ["verb", "noun", "other", "unknown"]


def test_pronunciations(phones_of):
    text = "water Polish polish George ice+cream water+bottle cat water+cat"
    assert phones_of(text, "en-gb", celex=files(epw=EPW)) == [
        *("w ɔː t ə", "p əʊ l ɪ ʃ", "p ɒ l ɪ ʃ", "dʒ ɔː dʒ"),
        *("aɪ s k ɹ iː m", "w ɔː t ə b ɒ t l̩", "", ""),
    ]


def test_a_dictionary_adds_words_in_the_same_phones(phones_of):
    assert phones_of("cat+bottle", "en", "cat\tkæt", celex=files(epw=EPW)) == ["k æ t b ɒ t l̩"]
    with pytest.raises(InputError, match="line 1: 'ɚ'"):
        phones_of("water", "en", "water\twɔːtɚ", celex=files(epw=EPW))


def test_stress_and_letters(phones_of):
    found = phones_of("ice+cream bottle water+bottle a@l z@ls", celex=files(epw=EPW), stress=True)
    assert found == ["ˌaɪ s k ɹ ˈiː m", "b ˈɒ t l̩", "w ˈɔː t ə b ˌɒ t l̩", "ˈeɪ", "z ˈɛ d z"]


def test_without_lemmas_the_built_in_classes_are_used(classes_of):
    assert classes_of("water eat", celex=files(epw=EPW)) == ["noun", "verb"]


@pytest.mark.parametrize(
    ("language", "texts", "message"),
    [
        ("en", {"esl": ESL}, "must name epw.cd"),
        ("en", {"epw": EPW + "10\\cat\\3\n"}, "epw.cd, line 10"),
        ("en", {"epw": EPW.replace("'wInd", "'w!nd")}, "epw.cd, line 1:"),
        ("ko", {"epw": EPW}, "en or en-gb"),
    ],
)
def test_faults(phones_of, language, texts, message):
    with pytest.raises(InputError, match=message):
        phones_of("water", language, celex=files(**texts))


def test_from_the_command_line(cli, write):
    setting = f"celex={write('epw.cd', EPW)}"
    outcome = cli("phonemize", write("a.txt", "water"), "--language", "en", "--set", setting)
    assert outcome.out == "w ɔː t ə ;eword\n"
