"""What the output is made of, and what happens to the commonest words."""

from juncture.analysis.projections import COMMONEST, VERDICTS
from juncture.report.drawing import axes
from juncture.report.drawing.plots import BLUE, GREEN, ORANGE, figure, ranked_plots
from juncture.report.exhibits import Exhibit, Results, Section, filled, having
from juncture.report.tables import Table, count, phones, share, under

_KINDS = {"words": BLUE, "fragments": ORANGE, "combinations": GREEN}
_SIDES = {"input": "output", "output": "input"}


def section(corpus: Results) -> Section:
    outputs, projections = having(corpus, "output"), having(corpus, "projections")
    lists = (_words(label, each, side) for label, each in projections.items() for side in _SIDES)
    return Section(
        name="errors",
        title="Errors",
        exhibits=filled([_shares(outputs), _counts(outputs), _verdicts(corpus), *lists]),
    )


def _shares(outputs: dict[str, Results]) -> Exhibit:
    names = axes.named(list(outputs), downward=True)
    plots, rows = ranked_plots(["Tokens", "Types"], axes.per_cent("Output"), names), []
    for plot, unit in zip(plots, ("tokens", "types"), strict=True):
        for row, (label, output) in enumerate(outputs.items()):
            start, shares = 0.0, [output[unit][kind] / output[unit]["all"] for kind in _KINDS]
            rows.append([label, unit, *(round(each, 6) for each in shares)])
            for width, colour in zip(shares, _KINDS.values(), strict=True):
                plot.bar((start, start + width), (row - 0.36, row + 0.36), colour)
                if width > 0.07:
                    plot.note(start + width / 2, row, f"{100 * width:.0f}", "middle", "#fff")
                start += width
    return Exhibit(
        name="output-shares",
        title="Words, fragments and combinations",
        caption="A wrong token is a fragment if it lies inside one gold word, and otherwise a "
        "combination. A type is a word if some gold word sounds so.",
        table=Table(["Model", "Unit", *map(str.capitalize, _KINDS)], rows),
        drawing=figure(plots, _KINDS),
    )


def _counts(outputs: dict[str, Results]) -> Exhibit:
    names = [kind.capitalize() for kind in _KINDS]
    rows = [
        [
            label,
            *(count(output["tokens"][kind]) for kind in (*_KINDS, "cutting_combinations")),
            *(count(output["types"][kind]) for kind in _KINDS),
            count(output["item_tokens"]["words"]),
        ]
        for label, output in outputs.items()
    ]
    headings = [*under("Tokens", *names, "Cutting"), *under("Types", *names)]
    return Exhibit(
        name="output-counts",
        title="The output, counted",
        caption="Cutting: those of the combinations that also cut a word, as “theki” does. "
        "Word-like: the tokens that sound like some gold word, in the right place or not.",
        table=Table(["Model", *headings, "Word-like"], rows),
    )


def _verdicts(corpus: Results) -> Exhibit:
    names = ("Only itself", "Mostly itself", "Other", "None")
    rows = [
        [
            label,
            *(count(each[side][verdict]) for side in _SIDES for verdict in VERDICTS),
            count(each["output"]["real_words"]),
            share(each["output_types_once"]),
        ]
        for label, each in having(corpus, "projections").items()
    ]
    headings = [*under("Input words", *names), *under("Output words", *names, "Real words")]
    return Exhibit(
        name="projections",
        title=f"Frequent projections of the {COMMONEST} commonest words",
        caption=f"In a day of input, {corpus['day_words']:,} words of the test text. A word’s "
        "projection is the shortest run of words on the other side that holds it, and is frequent "
        "if it occurs more than once. Other: something else is at least as frequent as the word "
        "itself. Real words sound like an input word of that day. Seen once: per cent of all "
        "output types.",
        table=Table(["Model", *headings, "Seen once"], rows),
    )


def _words(label: str, projections: Results, side: str) -> Exhibit:
    words = projections[side]["words"]
    spelled = any(word["spelling"] or (word["rival"] or {}).get("spelling") for word in words)
    names = ("Phones", "Spelling", "Times") if spelled else ("Phones", "Times")

    def quote(word: Results | None) -> list[object]:
        word = word or {"phones": "", "spelling": "", "count": None}
        return [phones(word["phones"]), *[word["spelling"] or ""] * spelled, count(word["count"])]

    return Exhibit(
        name=f"commonest-{side}-words",
        title=f"The commonest {side} words",
        caption="Exact: the times that its projection is the word itself."
        + spelled * " A spelling is that of the input words that the phones come from.",
        table=Table(
            [
                *under(f"{side.capitalize()} word", *names, "Exact"),
                *under(f"Commonest other {_SIDES[side]} projection", *names),
            ],
            [[*quote(word), count(word["itself"]), *quote(word["rival"])] for word in words],
        ),
        most_rows=12,
        model=label,
    )
