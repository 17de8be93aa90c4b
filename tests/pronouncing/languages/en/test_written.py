"""Short forms sound as they do written out. The sentences are model-written."""

import pytest

from juncture.io.attachment import Attachment

WRITTEN_OUT = {
    "Mrs. Gray met Dr. Lee": "Mrs Gray met doctor Lee",
    "Prof. Lee vs. Capt. Gray Jr.": "professor Lee versus captain Gray junior",
    "pens etc. on Jan. 3": "pens et cetera on January three",
    "St. John on Main St. in No. 10": "saint John on Main street in number ten",
    "Henry VIII": "Henry the eighth",
    "Pope Pius X and King Harry I's son": "Pope Pius the tenth and King Harry the first's son",
    "Elizabeth I was queen": "Elizabeth the first was queen",
    "World War II and World War I began": "World War two and World War one began",
    "Chapter V of Rocky IV": "Chapter five of Rocky four",
    "we told Mary I was Malcolm X": "we told Mary eye was Malcolm ex",
    "she 'll go and he 's here": "she'll go and he's here",
    "12 ㎡ or 1㎡ or 3 km²": "twelve square meters or one square meter or three square kilometers",
    "1 kg at 30℃ and 5 km/h": "one kilogram at thirty degrees celsius and five kilometers per hour",
    "at 3:05 or 12:30": "at three oh five or twelve thirty",
    "AT&T or R&D": "A.T. and T. or R. and D.",
}


@pytest.mark.parametrize("language", ["en", "en-gb"])
@pytest.mark.parametrize("text", WRITTEN_OUT)
def test_short_forms(read_aloud, request, language, text):
    if language != "en":
        request.getfixturevalue("espeak")
    found, expected = (read_aloud(each, language) for each in (text, WRITTEN_OUT[text]))
    assert "/" not in found
    assert "  " not in f" {found} "
    assert found.replace(" |", "") == expected.replace(" |", "")


def test_a_unit_that_is_not_known_is_not_guessed(phones_of):
    assert phones_of("3㏈ ㏈") == ["", ""]


def test_initials_and_marked_letters(phones_of):
    found = phones_of("A. U.S. a@l p@ls cat@l A@l")
    assert found == ["eɪ", "j u ɛ s", "eɪ", "p i z", "s i eɪ t i", "eɪ"]


def test_the_users_dictionary_comes_first(read_aloud):
    own = Attachment("own.tsv", "dr\td ɹ aɪ v\nVIII\teɪ t".encode())
    assert read_aloud("Dr. Henry VIII", dictionary=own) == "d ɹ aɪ v | h ɛ n ɹ i | eɪ t"


def test_a_capital_a_is_the_letter_after_a_label_or_at_the_end(read_aloud):
    words = read_aloud("A pill of vitamin A is A gift from A", "en").split(" | ")
    assert [word for word in words if " " not in word] == ["ə", "eɪ", "ə", "eɪ"]
