"""Nouns, verbs and other items, told apart by their first and last phones."""

from typing import Any

from juncture.analysis.comparison import look_up
from juncture.report.drawing import axes
from juncture.report.drawing.plots import BLUE, ORANGE, PALE_BLUE, PALE_ORANGE, Plot, figure
from juncture.report.exhibits import Exhibit, Results, Section, filled, having
from juncture.report.tables import Cell, Table, count, number, phones, share, under

_CLASSES = ("noun", "verb", "other")
_MEASURES = ("precision", "recall")
_COLOURS = ((BLUE, PALE_BLUE), (ORANGE, PALE_ORANGE))


def section(corpus: Results) -> Section | None:
    if "categories" not in corpus["gold"]:
        return None
    gold = corpus["gold"]["categories"]
    every = having(corpus, "categories") | {"gold words": gold}
    told = {label: each for label, each in every.items() if each["correct"] is not None}
    exhibits: list[Exhibit | None] = [_overall(told), _sizes(every)]
    for label, each in told.items():
        exhibits += [_scores(label, each), _bootstrap(label, each)]
        exhibits += [_tests(label, each), _cues(label, each)]
    lead = (
        "A linear discriminant with equal priors sorts each item into noun, verb or other by its "
        "first and last phone, with items weighted by frequency. Fragments and combinations are "
        "other. The same analysis of the gold words shows what missegmentation costs."
    )
    if untagged := gold["untagged_tokens"]:
        tokens = sum(gold["tokens"].values())
        lead += f" Words of unknown class ({untagged:,} of {tokens:,} gold tokens) count as other."
    if len(told) < len(every):
        lead += (
            f" One class only, and so no scores: {', '.join(k for k in every if k not in told)}."
        )
    return Section(name="classes", title="Word classes", lead=lead, exhibits=filled(exhibits))


def _schemes(categories: Results) -> dict[str, Results]:
    schemes = {
        "One item left out": categories,
        "One token left out": categories["by_token"],
        "Bootstrap": categories["bootstrap"],
    }
    return {name: scheme for name, scheme in schemes.items() if scheme}


def _chance(scheme: Results, place: str, key: str) -> Any:
    return look_up(scheme, f"chance/{place}/{key}")


def _overall(told: dict[str, Results]) -> Exhibit:
    def tested(scheme: Results, place: str) -> list[Cell]:
        baselines = [share(_chance(scheme, place, key)) for key in ("mean", "sd")]
        return [share(scheme[place]), *baselines, Cell(_chance(scheme, place, "p"), "p")]

    rows = []
    for label, each in told.items():
        schemes = _schemes(each) | {f"Always “{each['majority']['class']}”": each["majority"]}
        for name, scheme in schemes.items():
            rows.append([label, name, *tested(scheme, "correct"), *tested(scheme, "balanced")])
    names = ("Score", "Chance", "SD", "p")
    headings = [*under("Tokens correct", *names), *under("Balanced accuracy", *names)]
    return Exhibit(
        name="classes",
        title="Classification against chance",
        caption="Per cent. The headline leaves out an item with all its tokens, and its chance "
        "shuffles the classes over items. That makes nearly all tokens of a large lexicon other, "
        "so the fair test is balanced accuracy, the mean recall of the classes. Leaving out one "
        "token lets a word learn from its own repetitions; its chance shuffles over tokens. p is "
        "the share of shuffles that do as well, counting the true labels as one, so it is never "
        "below 1 / (shuffles + 1).",
        table=Table(["Items from", "Scheme", *headings], rows),
    )


def _sizes(every: dict[str, Results]) -> Exhibit:
    names = [name.capitalize() for name in _CLASSES]
    rows = [
        [label, *(count(each[unit][name]) for unit in ("items", "tokens") for name in _CLASSES)]
        for label, each in every.items()
    ]
    table = Table(["Items from", *under("Items", *names), *under("Tokens", *names)], rows)
    return Exhibit(name="class-sizes", title="Sizes of the classes", table=table)


def _against_chance(schemes: dict[str, Results]) -> dict[str, Any]:
    """The table and the drawing of each class's scores, beside the mean and SD of chance."""
    x, rows = axes.named([name.capitalize() for name in _CLASSES]), []
    key: dict[str, str] = {}
    titles = ("Precision (accuracy)", "Recall (completeness)")
    plots = [Plot(title, x, axes.per_cent("Tokens"), height=270) for title in titles]
    for plot, measure in zip(plots, _MEASURES, strict=True):
        series, spreads = {}, {}
        places = [f"{name}/{measure}" for name in _CLASSES]
        for name, (full, pale) in zip(schemes, _COLOURS, strict=False):
            series[full] = [look_up(schemes[name], place) for place in places]
            series[pale] = [_chance(schemes[name], place, "mean") for place in places]
            spreads[pale] = [_chance(schemes[name], place, "sd") for place in places]
            key |= {name: full, f"{name}: chance ± SD": pale}
            values = zip(_CLASSES, series[full], series[pale], spreads[pale], strict=True)
            rows += [[name, measure, *each] for each in values]
        plot.columns(series, spreads)
    table = Table(["Scheme", "Measure", "Class", "Score", "Chance", "SD"], rows)
    return {"table": table, "drawing": figure(plots, key)}


def _scores(label: str, categories: Results) -> Exhibit:
    schemes = {name: each for name, each in _schemes(categories).items() if name != "Bootstrap"}
    return Exhibit(
        name="class-scores",
        title="Precision and recall of each class",
        caption=f"As in Christiansen et al.’s Figure 2, with {categories['shuffles']} shuffles of "
        "each kind.",
        model=label,
        **_against_chance(schemes),
    )


def _bootstrap(label: str, categories: Results) -> Exhibit | None:
    if not (bootstrap := categories["bootstrap"]):
        return None
    nouns, verbs, others = (bootstrap["items"][name] for name in _CLASSES)
    return Exhibit(
        name="bootstrap",
        title="Generalising from the first words",
        caption=f"As in Christiansen et al.’s Figure 3. Learnt from the commonest nouns ({nouns}) "
        f"and verbs ({verbs}) and the other items as frequent ({others}), and tested on the "
        f"remaining {bootstrap['novel_items']:,}. Chance is {bootstrap['shuffles']} shuffles of "
        "the classes of the items learnt from.",
        model=label,
        **_against_chance({"Bootstrap": bootstrap}),
    )


def _tests(label: str, categories: Results) -> Exhibit:
    places = {"All tokens correct": "correct", "Balanced accuracy": "balanced"}
    places |= {f"{name.capitalize()} {m}": f"{name}/{m}" for name in _CLASSES for m in _MEASURES}
    styles = {"mean": "share", "sd": "share", "p": "p", "t": "number", "t_p": "p"}
    rows = [
        [
            *(name, measure, share(look_up(scheme, place))),
            *(Cell(_chance(scheme, place, key), style) for key, style in styles.items()),
        ]
        for name, scheme in _schemes(categories).items()
        for measure, place in places.items()
    ]
    headings = [*under("Shuffles", "Mean", "SD", "p"), *under("t-test", "t", "p")]
    return Exhibit(
        name="class-tests",
        title="Tests against the shuffles",
        caption="The paper’s t-test asks whether the mean of the shuffles differs from the score, "
        "either way, and so grows surer with more shuffles. The first p is the one to quote.",
        table=Table(["Scheme", "Measure", "Score", *headings], rows),
        model=label,
    )


def _cues(label: str, categories: Results) -> Exhibit:
    rows = [
        [
            *(cue["class"], cue["edge"], phones(cue["phone"])),
            *(share(cue["share"]), share(cue["share_elsewhere"]), number(cue["coefficient"])),
        ]
        for cue in categories["cues"]
    ]
    shares = under("Per cent of tokens", "In the class", "Elsewhere")
    return Exhibit(
        name="edge-phones",
        title="The edge phones that matter most",
        caption="Ranked by their part in the distance of the class from the mean of the classes.",
        table=Table(["Class", "Edge", "Phone", *shares, "Coefficient"], rows),
        model=label,
    )
