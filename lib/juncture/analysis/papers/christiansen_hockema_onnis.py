"""Using phoneme distributions to discover words and lexical categories in unsegmented speech."""

from juncture.analysis.comparison import Stated

TITLE = "Christiansen, Hockema & Onnis"

_MODEL = "models/dibs-baseline"
_CLASSES = f"{_MODEL}/categories"
_RECALLS = {
    # class: the score, and the mean and SD of its baselines
    "all": (0.620, 0.313, 0.037),
    "noun": (0.447, 0.333, 0.039),
    "verb": (0.388, 0.357, 0.038),
    "other": (0.705, 0.312, 0.040),
}


def _classification(place: str) -> list[Stated]:
    """The paper does not say what it left out, so its figures stand beside both schemes."""
    rows = []
    for name, (score, mean, spread) in _RECALLS.items():
        key = "correct" if name == "all" else f"{name}/recall"
        measure = f"{name.capitalize()} tokens correct"
        rows += [
            Stated(measure, score, "share", f"{place}/{key}"),
            Stated(f"{measure}: chance", mean, "share", f"{place}/chance/{key}/mean"),
            Stated(f"{measure}: SD of chance", spread, "share", f"{place}/chance/{key}/sd"),
        ]
    return rows


FIGURES = {
    "Corpus": [
        Stated("Words", 5_470_877, "count", "words"),
        Stated("Utterances", 1_369_574, "count", "utterances"),
        Stated("Phones in the inventory", 55, "count", "statistics/whole/symbols"),
        Stated("Possible diphones", 3025, "count", "diphones/possible"),
        Stated("Diphones never heard", 954, "count", "diphones/never_heard"),
        Stated("Share never heard", 0.35, "share", "diphones/never_heard_share"),
        Stated("Heard diphones in the two outer bins", 0.61, "share", "diphones/outer_bins/types"),
        Stated(
            "r with transitional probability", -0.25, "number", "diphones/transition_correlation"
        ),
    ],
    "Segmentation": [
        Stated("Boundary precision", 0.88, "share", f"{_MODEL}/boundary/precision"),
        Stated("Boundary recall", 0.79, "share", f"{_MODEL}/boundary/recall"),
        Stated("Word precision", 0.743, "share", f"{_MODEL}/token/precision"),
        Stated("Word recall", 0.702, "share", f"{_MODEL}/token/recall"),
        Stated("Output tokens (“boundaries”)", 4_576_783, "count", f"{_MODEL}/output/tokens/all"),
        Stated("Fragment tokens", 558_707, "count", f"{_MODEL}/output/tokens/fragments"),
        Stated("Combination tokens", 322_197, "count", f"{_MODEL}/output/tokens/combinations"),
    ],
    "Lexicon": [
        Stated("Items", 101_721, "count", f"{_MODEL}/output/types/all"),
        Stated("Items that are words", 7432, "count", f"{_MODEL}/output/types/words"),
        Stated("Noun items", 4530, "count", f"{_CLASSES}/items/noun"),
        Stated("Verb items", 1601, "count", f"{_CLASSES}/items/verb"),
        Stated("Other items", 95_590, "count", f"{_CLASSES}/items/other"),
        Stated("Noun tokens", 694_796, "count", f"{_CLASSES}/tokens/noun"),
        Stated("Verb tokens", 665_658, "count", f"{_CLASSES}/tokens/verb"),
        Stated("Other tokens", 3_216_329, "count", f"{_CLASSES}/tokens/other"),
    ],
    "Word classes, by item": _classification(_CLASSES),
    "Word classes, by token": _classification(f"{_CLASSES}/by_token"),
    "Bootstrap": [
        Stated("Nouns learnt from", 19, "count", f"{_CLASSES}/bootstrap/items/noun"),
        Stated("Verbs learnt from", 31, "count", f"{_CLASSES}/bootstrap/items/verb"),
        Stated("Other items learnt from", 106, "count", f"{_CLASSES}/bootstrap/items/other"),
        Stated("Novel items", 101_565, "count", f"{_CLASSES}/bootstrap/novel_items"),
    ],
}
