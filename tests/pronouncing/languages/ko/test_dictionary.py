import pytest
from hypothesis import given
from hypothesis import strategies as st

from juncture.errors import InputError

LAYOUTS = [
    "효과\t효꽈\nSeoul\t서울\n",
    "spelling\tpronunciation\tnote\n효과\t효꽈\t1\n결연\t\t1\nSeoul\t서울\t0",
    "\ufeff표제어,발음\r\n효과,효꽈\r\n\r\nSeoul,서울\r\n",
    "My words;;\nid;Pronunciation;Word\n1;효꽈;효과\n2;서울;Seoul\n",
    "# two words\n효과 효꽈\nSeoul 서울\n",
    "효-과\t[효ː꽈/효ː과]\n효과\t효과\nseoul\t서울|소울\n",
]


@pytest.mark.parametrize("text", LAYOUTS)
def test_layouts(speaker, text):
    assert speaker(text).hangul(["효과", "Seoul"]) == ["효꽈", "서울"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("효과\t효꽈\n\n사과\ts a k wa\n", "words.tsv, line 3: write the pronunciation of '사과'"),
        ("효과\t효꽈\n\t사과\n", "words.tsv, line 2: the spelling is missing"),
        ("효과\t효꽈\n사과 사 과\n", "words.tsv, line 2: put a tab"),
        ("cat\tK AE T\ndog\tD AO G\n", "words.tsv, line 1: write the pronunciation of 'cat'"),
        ("효과\n사과\n", "words.tsv: no row has"),
        ("", "words.tsv: no row has"),
    ],
)
def test_a_bad_dictionary_is_refused_at_once(speaker, text, message):
    with pytest.raises(InputError, match=message):
        speaker(text)


@pytest.mark.parametrize(
    ("row", "word", "spoken"),
    [
        ("효과\t효꽈", "효과를", "효꽈를"),
        ("효과\t효꽈", "광고효과", "광고효꽈"),
        ("효과\t효꽈", "효과적인", "효꽈저긴"),
        ("사건\t사건", "사건이", "사거니"),
        ("산밭\t산빧", "산밭에", "산빠테"),
        ("간단하다\t간딴하다", "간단했다", "간딴핻따"),
        ("간단하다\t간딴하다", "간단히", "간딴히"),
        ("잘되다\t잘뙤다", "잘됐어", "잘뙈써"),
        ("버스\t뻐쓰", "버스는", "뻐쓰는"),
        ("닭을\t다글", "닭을", "다글"),
        ("마음\t맘", "마음이", "마미"),
        ("말도\t말또", "말도", "말도"),
        ("소가\t소까", "발전소가", "발쩐소가"),
        ("Seoul\t서울", "SEOUL은", "서우른"),
        ("Seoul\t서울", "동Seoul", "동서울"),
        ("Seoul\t서울", "Seoulite", ""),
        ("MP3\t엠피쓰리", "MP3를", "엠피쓰리를"),
        ("119\t일릴구", "1190", "천백꾸십"),
        ("ㅋㅋ\t크크", "ㅋㅋ", "크크"),
    ],
)
def test_how_far_an_entry_reaches(speaker, row, word, spoken):
    assert speaker(row).say(word) == spoken


def test_an_entry_still_meets_its_neighbours(speaker):
    assert speaker("산밭\t산빧").say("국 산밭 마을") == "국 싼빤 마을"


speakable = st.sampled_from("가까나라따싸아이안날깡밥꼳혹")


@given(
    st.lists(st.tuples(st.sampled_from("가난닭꽃이히밭를좋값"), speakable), min_size=3, max_size=5)
)
def test_a_listed_word_has_the_phones_that_were_listed(speaker, korean, pairs):
    written, spoken = map("".join, zip(*pairs, strict=True))
    literally = " ".join(korean.phones(list(spoken)))
    assert speaker(f"{written}\t{spoken}").phones([written]) == [literally]
