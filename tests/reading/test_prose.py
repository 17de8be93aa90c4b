import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from juncture.core.phrases import Joint
from juncture.reading.prose import join_wrapped_lines, split_prose


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("비가 온다. 우산을, 쓰자!\n가자", ["비가|온다", "우산을", "쓰자", "가자"]),
        ('"바다"라고 했다', ["바다라고|했다"]),
        ("그는 ‘바다’라고 했다", ["그는", "바다라고|했다"]),
        ("<바다>를 「산」과", ["바다를", "산과"]),
        ('"가자!"라고 했다', ["가자라고|했다"]),
        ("「아침」「저녁」과", ["아침", "저녁과"]),
        ("철학(哲學)은", ["철학은"]),
        ("철학(哲學) 공부", ["철학|공부"]),
        ("서울(한국의 수도)은 크다", ["서울은|크다"]),
        ("서울(한국(韓國)의 수도)은", ["서울은"]),
        ("서울（한국의 수도）은", ["서울은"]),
        ("서울 (Seoul)은 크다", ["서울은|크다"]),
        ("서울 (한국의 수도) 그리고", ["서울", "한국의|수도", "그리고"]),
        ("그는 (주)대한 사장", ["그는", "주", "대한|사장"]),
        ("3.5 배, 1,200원", ["3.5|배", "1,200원"]),
        ("1,2,3. 4", ["1", "2", "3", "4"]),
        ("3·1절과 6ㆍ25, 남·북", ["3·1절과|6·25", "남", "북"]),
        ("정치ㆍ경제 ①하나 ※참고", ["정치", "경제", "하나", "참고"]),
        ("5km 30℃ 15% ㄱ A", ["5km|30℃|15%|ㄱ|A"]),
        ("Don’t eat ice-cream - 'now'", ["Don't|eat|ice-cream", "now"]),
        ("the dogs' bowls", ["the|dogs'|bowls"]),
        ("she said 'dogs' twice", ["she|said", "dogs", "twice"]),
        ("", []),
    ],
)
def test_phrases(phrases, text, expected):
    assert phrases("text", text) == expected


CLEAN = "서울(수도)은 1,200원이다. café 좋다\n다음 줄\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\n\n \n"),
        CLEAN.rstrip(),
        *(CLEAN.replace(" ", space) for space in ("\t", "  ", "\xa0", "\u3000")),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.translate({ord(each): ord(each) + 0xFEE0 for each in "(),.0123456789"}),
        *(mark.join(CLEAN) for mark in ("\xad", "\u200b", "\u200d", "\u2060")),
    ],
)
def test_text_as_people_save_it(phrases, saved):
    assert phrases("text", saved) == ["서울은|1,200원이다", "café|좋다", "다음|줄"]


def test_wrapped_lines_are_joined_only_on_request(phrases):
    text = "one two\nthree\n\nfour\nfive\n"
    assert phrases("text", text) == ["one|two", "three", "four", "five"]
    assert phrases("text", text, join_lines=True) == ["one|two|three", "four|five"]


def test_each_phrase_knows_its_line():
    assert split_prose("\na. b\n\n(c)\n").lines.tolist() == [1, 1, 3]


@given(st.text("가나ab1 .,!\"'-\n"))
def test_no_letter_is_lost_or_invented(text):
    found = split_prose(text)
    words = "".join(found.vocabulary.take(found.words).to_pylist())
    assert [each for each in words if each.isalnum()] == [each for each in text if each.isalnum()]


def test_joining_takes_a_line_of_any_length():
    line = "word " * 400_000  # a pattern that backtracks would take hours
    assert join_wrapped_lines(f"{line}\n\na\nb\n") == f"{line}\n\na b\n\n"


def test_a_phrase_knows_whether_only_a_comma_precedes_it():
    joints = split_prose(', a, b. c、d ,"e",\nf ، g').joints
    after_commas = [
        word for word, joint in zip("abcdefg", joints, strict=True) if joint == Joint.COMMA
    ]
    assert after_commas == ["b", "d", "g"]
