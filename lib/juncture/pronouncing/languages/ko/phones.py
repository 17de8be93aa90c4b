"""The 40 phones of Korean, and the letter that spells each."""

_LETTERS_BY_CLASS = {
    "lenis stop": {"ㅂ": "p", "ㄷ": "t", "ㄱ": "k"},
    "lenis non-stop": {"ㅅ": "s", "ㅈ": "tɕ"},
    "tense": {"ㅃ": "p͈", "ㄸ": "t͈", "ㄲ": "k͈", "ㅆ": "s͈", "ㅉ": "t͈ɕ"},
    "aspirated": {"ㅍ": "pʰ", "ㅌ": "tʰ", "ㅋ": "kʰ", "ㅊ": "tɕʰ"},
    "h": {"ㅎ": "h"},
    "n": {"ㄴ": "n"},
    "m": {"ㅁ": "m"},
    "ŋ": {"ㅇ": "ŋ"},
    "liquid": {"ㄹ": "l"},
    "vowel": dict(zip("ㅏㅐㅓㅔㅗㅚㅜㅟㅡㅣ", "aɛʌeoøuyɯi", strict=True)),
    "diphthong": {
        **{"ㅑ": "ja", "ㅒ": "jɛ", "ㅕ": "jʌ", "ㅖ": "je", "ㅛ": "jo", "ㅠ": "ju"},
        **{"ㅘ": "wa", "ㅙ": "wɛ", "ㅝ": "wʌ", "ㅞ": "we", "ㅢ": "ɰi"},
    },
}

PHONE_CLASSES: dict[str, str] = {
    symbol: name for name, phones in _LETTERS_BY_CLASS.items() for symbol in phones.values()
}
"""The class of each phone in Daland & Zuraw's Table 1."""

LETTERS: dict[str, str] = {
    symbol: letter for phones in _LETTERS_BY_CLASS.values() for letter, symbol in phones.items()
}
"""The Hangul letter of each phone."""

SYMBOLS = tuple(sorted(PHONE_CLASSES))
SILENCE = len(SYMBOLS)
"""The number that stands for no phone: an empty onset or coda."""

NUMBERS = {LETTERS[symbol]: number for number, symbol in enumerate(SYMBOLS)} | {"": SILENCE}
"""The number of each letter's phone."""
