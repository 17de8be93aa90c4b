import re

from hypothesis import given
from hypothesis import strategies as st

from juncture.report.file_names import safe_name


def test_plain_names_stay():
    for name in ("dibs-baseline", "kaist", "한국어"):
        assert safe_name(name) == name
    assert re.fullmatch("tp-mi-absolute_[0-9a-f]{8}", safe_name("tp:mi-absolute"))


def test_names_that_look_alike_stay_apart_even_without_case():
    names = ["a b", "a-b", "a/b", "A-b", "", ".", "..", "x" * 300, "x" * 301, safe_name("a b")]
    assert len({safe_name(name).lower() for name in names}) == len(names)
    assert safe_name("nul") != "nul"


@given(st.text(st.characters(), max_size=300))
def test_any_name_becomes_one_short_part_of_a_path(name):
    assert re.fullmatch(r"\w[\w-]*", safe_name(name))
    assert len(safe_name(name).encode()) < 200
