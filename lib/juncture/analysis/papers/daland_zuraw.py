"""Does Korean defeat phonotactic word segmentation?"""

from juncture.analysis.comparison import Stated

TITLE = "Daland & Zuraw"


def _table_2(model: str, under: float, over: float, **scores: tuple[float, ...]) -> list[Stated]:
    place = f"models/{model}"
    return [
        Stated("Undersegmentation per word", under, "share", f"{place}/under_per_word"),
        Stated("Oversegmentation per word", over, "share", f"{place}/over_per_word"),
        *(
            Stated(f"{unit.capitalize()} {name}", value, "share", f"{place}/{unit}/{name.lower()}")
            for unit, values in scores.items()
            for name, value in zip(("precision", "recall", "F"), values, strict=True)
        ),
    ]


def _commonest(model: str, side: str, **counts: int) -> list[Stated]:
    names = {
        "only_itself": "The only frequent projection is the word",
        "itself": "The commonest projection is the word",
        "something_else": "Another projection is as frequent",
        "nothing_frequent": "No projection is frequent",
    }
    place = f"models/{model}/projections/{side}"
    return [Stated(names[key], count, "count", f"{place}/{key}") for key, count in counts.items()]


FIGURES = {
    "Corpus": [
        Stated("Words", 70_000_000, "count", "words"),
        Stated("Training words", 750_000, "count", "statistics/training/words"),
        Stated("Test words", 750_000, "count", "statistics/test/words"),
        Stated("Distinct diphones", 1350, "count", "diphones/heard"),
    ],
    "Table 2, baseline": _table_2(
        "dibs-baseline",
        under=0.434,
        over=0.177,
        boundary=(0.68, 0.46, 0.55),
        token=(0.36, 0.27, 0.31),
        type=(0.34, 0.29, 0.31),
    ),
    "Table 2, phrasal": _table_2(
        "dibs-phrasal",
        under=0.725,
        over=0.220,
        boundary=(0.28, 0.11, 0.15),
        token=(0.11, 0.06, 0.08),
        type=(0.12, 0.08, 0.09),
    ),
    "100 commonest input words, baseline": _commonest(
        "dibs-baseline", "input", only_itself=73, nothing_frequent=20
    ),
    "100 commonest input words, phrasal": _commonest(
        "dibs-phrasal", "input", itself=16, nothing_frequent=64
    ),
    "100 commonest output words, baseline": _commonest(
        "dibs-baseline", "output", itself=26, nothing_frequent=26, something_else=48
    ),
}

_CLASSES = (
    *("lenis stop", "lenis non-stop", "tense", "aspirated", "h", "n", "m", "ŋ", "liquid"),
    *("vowel", "diphthong"),
)
_ONSET_ONLY = "|||||||||int|int"
_ROWS = (
    "span|100 (4–100)|int*|27 (5–53)|span|100 (98–100)|span||100 (10–100)|int*|7 (0–100)",
    *[_ONSET_ONLY] * 4,
    "65 (29–66)|46, 57|38 (18–82)|45 (32–67)|35|32|61||span*|12 (1–37)|53 (20–99)",
    "19 (14–21)|18, 18|14 (4–57)|14 (12–26)|14|int*|21||span|int*|12 (1–92)",
    "12 (11–13)|10, 12|9 (6–55)|11 (10–15)|int*|int*|10||span|6 (0–64)|18 (4–86)",
    "55 (43–63)|84, 88|71 (6–90)|53 (17–68)|42|90|53||int*|3 (0–14)|39 (7–95)",
    "16 (6–87)|32 (12–82)|36 (4–97)|18 (3–88)|38 (9–84)|5 (1–31)|13 (2–70)|int|int*"
    "|44 (1–90)|51 (3–100)",
    "10 (0–79)|12 (0–55)|21 (0–100)|11 (0–87)|16 (0–88)|3 (0–15)|19 (0–74)|int|int*"
    "|26 (0–100)|31 (0–100)",
)
CLASS_TABLE = {
    first: dict(zip(_CLASSES, row.split("|"), strict=True))
    for first, row in zip(_CLASSES, _ROWS, strict=True)
}
"""Table 1, in per cent: a mark, each diphone's value, or the median and the range."""
