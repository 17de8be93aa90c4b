"""Numbers in words, with the junctions between their syllables marked as in `marks`."""

from functools import lru_cache

_DIGITS = "영일이삼사오육칠팔구"
_MYRIADS = ("", "만", "억", "조")
_NATIVE_ONES = ("", "한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉")
_NATIVE_TENS = ("", "열", "스물", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔")
_WITHOUT_MARKS = str.maketrans("", "", "=+^")


@lru_cache(maxsize=1 << 14)
def sino(digits: str) -> str:
    """A whole number in Sino-Korean numerals. One with a leading zero is a code: 007."""
    if digits.startswith("0") and len(digits) > 1:
        return digit_by_digit(digits, zero="공")
    if len(digits) > 4 * len(_MYRIADS):
        return digit_by_digit(digits)
    value, words = int(digits), []
    for power, myriad in reversed(list(enumerate(_MYRIADS))):
        if group := value // 10_000**power % 10_000:
            words.append(myriad if value // 10_000 == 1 == power else _group(group) + myriad)
    return joined(*words) or _DIGITS[0]


def _group(value: int) -> str:
    places = zip(f"{value:04}", ("천", "백", "십", ""), strict=True)
    return "".join(
        place if digit == "1" and place else _DIGITS[int(digit)] + place
        for digit, place in places
        if digit != "0"
    )


def digit_by_digit(digits: str, zero: str = _DIGITS[0]) -> str:
    return joined(*(_DIGITS[int(digit)] if digit != "0" else zero for digit in digits))


def decimal(number: str) -> str:
    """Digits, perhaps with commas and points: 1,200.5."""
    whole, *fractions = number.replace(",", "").split(".")
    if not fractions:
        return sino(whole)
    return joined(sino(whole), *("점" + digit_by_digit(part) for part in fractions))


def native(value: int) -> str:
    """From 1 to 99, in the form that stands before a counter."""
    tens, ones = "스무" if value == 20 else _NATIVE_TENS[value // 10], _NATIVE_ONES[value % 10]
    if not (tens and ones):
        return tens or ones
    return tens + _mark(inserts=ones[0] in "여일", tenses=tens[-1] in "열물") + ones


def _mark(*, inserts: bool, tenses: bool) -> str:
    if inserts:
        return "+"
    return "^" if tenses else "="


def joined(*words: str) -> str:
    """Sino-Korean numerals in a row, with every junction marked: 십+육, 칠^십, 삼^점."""
    syllables = "".join(words).translate(_WITHOUT_MARKS)
    marked = syllables[:1]
    for syllable in syllables[1:]:
        tenses = syllable == "점" or (marked[-1] in "일칠팔" and syllable in "십조")
        marked += _mark(inserts=syllable == "육", tenses=tenses) + syllable
    return marked


def followed_by(reading: str, word: str) -> str:
    """A number and the word after it, with their junction marked: 일^세, 여덟^개, 삼+연대."""
    if not (reading and word):
        return reading + word
    is_coronal = word[0] in "단대도동등사석선세수순시십승실자장전절점조종주중집"  # article 26
    if reading.endswith(("열", "덟")) or (reading.endswith(("일", "칠", "팔")) and is_coronal):
        return f"{reading}^{word}"
    return reading + ("+" if word[0] in "연요영유역열약야양육" else "=") + word
