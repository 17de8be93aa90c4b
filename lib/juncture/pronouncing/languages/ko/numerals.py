"""Numbers in words, with the junctions between their syllables marked as in `marks`."""

import re
from functools import lru_cache

_DIGITS = "영일이삼사오육칠팔구"
_MYRIADS = ("", "만", "억", "조")
_NATIVE_ONES = ("", "한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉")
_NATIVE_TENS = ("", "열", "스물", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔")
_MONTHS = {"6": "유", "10": "시"}
_DATES = frozenset({"3.1", "4.19", "5.16", "5.18", "6.25", "8.15", "10.26", "12.12"})
"""Events that are named for their date, and written with a full stop as often as with a dot."""

_AFTER_COUNTER = "(?![^은는이가을를의에와과로으도만씩째쯤나뿐밖부까마보처인일입였짜당간정반경가-])"
_NATIVE_COUNTERS = (
    "시간|번째|가지|마리|사람|군데|차례|켤레|그루|송이|자루|바퀴|걸음|그릇|마디|봉지|가닥|방울"
    "|개|명|살|시|달|곳|잔|병|벌|채|척|칸|쌍|배|골|곡|권|건|통|줄|갑|알|판|돌"
)
"""The counters that take native numerals. Others, such as 번, 대 and 장, take either kind."""

_native_counter = re.compile(f"(?:{_NATIVE_COUNTERS}){_AFTER_COUNTER}").match
_ends_counter = re.compile(_AFTER_COUNTER).match
_counts_things = re.compile("[%‰℃°A-Za-z배초점도세명개\u3380-\u33df]").match


def read_number(number: str, before: str = "", after: str = "") -> str:
    """Digits, perhaps with `,`, `.` or `·`, as they are read between the rest of their word."""
    if "·" in number or (number in _DATES and not _counts_things(after)):
        return _date(*re.split("[.·]", number.replace(",", "")))
    whole, *fractions = number.replace(",", "").split(".")
    if fractions:
        return _joined(_sino(whole), *("점" + _digit_by_digit(part) for part in fractions))
    if len(whole) <= 2 and (value := int(whole)):
        if after.startswith("월"):
            return _MONTHS.get(str(value)) or _sino(str(value))
        if _native_counter(after) and not before.endswith(("제", "第")):
            return _native(value, after)
        if value == 1 and after.startswith(("만", "천", "백")) and not before:
            return ""
        if after.startswith(("일", "분", "초")):
            whole = str(value)
    return _sino(whole)


def depends_on(following: str) -> bool:
    """Whether a word is a counter that changes the reading of the number before it."""
    return bool(_native_counter(following)) or (
        following.startswith("월") and bool(_ends_counter(following, 1))
    )


def mark_after(reading: str, following: str) -> str:
    """The junction between a number and the next syllable: 일^세, 여덟^개, 삼+연대."""
    if reading.endswith(("열", "덟")) or (
        reading.endswith(("일", "칠", "팔")) and _is_coronal(following)
    ):
        return "^"
    return "+" if following in "연요영유역열약야양육" else "="


def _is_coronal(syllable: str) -> bool:
    """Whether it starts with ㄷ, ㅅ or ㅈ, and is Sino-Korean: article 26."""
    return syllable in "단대도동등사석선세수순시십승실자장전절점조종주중집"


@lru_cache(maxsize=1 << 14)
def _sino(digits: str) -> str:
    if digits.startswith("0") and len(digits) > 1:
        return _digit_by_digit(digits, zero="공")
    if len(digits) > 4 * len(_MYRIADS):
        return _digit_by_digit(digits)
    value, words = int(digits), []
    for power, myriad in reversed(list(enumerate(_MYRIADS))):
        if group := value // 10_000**power % 10_000:
            words.append(myriad if value // 10_000 == 1 == power else _group(group) + myriad)
    return _joined(*words) or _DIGITS[0]


def _group(value: int) -> str:
    places = zip(f"{value:04}", ("천", "백", "십", ""), strict=True)
    return "".join(
        place if digit == "1" and place else _DIGITS[int(digit)] + place
        for digit, place in places
        if digit != "0"
    )


def _digit_by_digit(digits: str, zero: str = _DIGITS[0]) -> str:
    return _joined(*(_DIGITS[int(digit)] if digit != "0" else zero for digit in digits))


def _date(month: str, *days: str) -> str:
    """6·25 is 육이오, but 6·10 is 육십 and 12·12 is 십이십이."""
    in_full = (
        _sino(day) if day[-1] == "0" or day == month else _digit_by_digit(day) for day in days
    )
    return _joined(_sino(month), *in_full)


def _native(value: int, counter: str) -> str:
    if value == 1 and counter.startswith("번째"):
        return "첫"
    if value > 12 and counter.startswith("시") and not counter.startswith("시간"):
        return _sino(str(value))
    tens, ones = "스무" if value == 20 else _NATIVE_TENS[value // 10], _NATIVE_ONES[value % 10]
    if not (tens and ones):
        return tens or ones
    return tens + ("+" if ones[0] in "여일" else "^" if tens[-1] in "열물" else "=") + ones


def _joined(*words: str) -> str:
    """Sino-Korean numerals in a row, with every junction marked: 십+육, 칠^십, 삼^점."""
    syllables = re.sub("[=+^]", "", "".join(words))
    marked = syllables[:1]
    for syllable in syllables[1:]:
        inserts = syllable == "육"
        tenses = syllable == "점" or (marked[-1] in "일칠팔" and syllable in "십조")
        marked += ("+" if inserts else "^" if tenses else "=") + syllable
    return marked
