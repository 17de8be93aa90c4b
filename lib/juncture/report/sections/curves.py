"""How the scores move with the threshold, with p(#) and with the size of the training text."""

from juncture.report.drawing import axes
from juncture.report.drawing.axes import Axis
from juncture.report.drawing.plots import Plot, colours, figure
from juncture.report.exhibits import Exhibit, Results, Section, filled, having
from juncture.report.tables import Table

_UNITS = ("token", "boundary")
_MEASURES = ("precision", "recall", "f")


def section(corpus: Results) -> Section | None:
    exhibits = filled([_trade_off(corpus), _learning(corpus), _sweep(corpus)])
    return Section(name="curves", title="Curves", exhibits=exhibits) if exhibits else None


def _trade_off(corpus: Results) -> Exhibit | None:
    curves, colour, rows = having(corpus, "trade_off"), colours(corpus["models"]), []
    if not (curves and corpus["diphones"]["heard"]):
        return None
    both = Plot("Precision against recall", axes.per_cent("Recall"), axes.per_cent("Precision"))
    f = Plot("Boundary F", axes.probability("Threshold"), axes.per_cent("F"))
    for label, curve in curves.items():
        used = corpus["models"][label]["boundary"]
        both.line(curve["recall"], curve["precision"], colour[label])
        both.dot(used["recall"], used["precision"], colour[label], 5)
        f.line(curve["threshold"], curve["f"], colour[label])
        f.dot(corpus["threshold"], used["f"], colour[label], 5)
        columns = (curve[key] for key in ("threshold", *_MEASURES))
        rows += [[label, *values] for values in zip(*columns, strict=True)]
    return Exhibit(
        name="trade-off",
        title="Boundary scores over all thresholds",
        caption="As in Christiansen et al.’s Figure 1c, on the whole test text. Dots mark the "
        f"threshold that was used, {corpus['threshold']:g}.",
        table=Table(["Model", "Threshold", "Precision", "Recall", "F"], rows),
        drawing=figure([both, f], {label: colour[label] for label in curves}),
    )


def _learning(corpus: Results) -> Exhibit | None:
    if not (curves := having(corpus, "learning_curve")):
        return None
    first = next(iter(curves.values()))
    plots = _plots(corpus, curves, "words", axes.powers_of_ten("Training words", first["words"]))
    return Exhibit(
        name="learning-curves",
        title="Learning curves",
        caption="Each model is refitted on nested random parts of the training text, and scored on "
        f"{first['test_words']:,} words that none of them holds.",
        table=_table(curves, "words"),
        drawing=figure(plots, _key(corpus, curves)),
    )


def _sweep(corpus: Results) -> Exhibit | None:
    if not (curves := having(corpus, "boundary_rate_sweep")):
        return None
    plots = _plots(corpus, curves, "rate", axes.probability("p(#)"))
    if (rate := corpus["statistics"]["training"]["boundary_rate"]) is not None:
        for plot in plots:
            plot.guide(rate, f"true rate for phones, {rate:.2f}")
    return Exhibit(
        name="boundary-rate",
        title="The effect of p(#)",
        caption="The assumed rate of boundaries among diphones. Each model is refitted on an "
        f"excerpt of the training text, and scored on {next(iter(curves.values()))['test_words']:,}"
        " other words.",
        table=_table(curves, "rate"),
        drawing=figure(plots, _key(corpus, curves)),
    )


def _key(corpus: Results, curves: dict[str, Results]) -> dict[str, str]:
    return {label: colour for label, colour in colours(corpus["models"]).items() if label in curves}


def _plots(corpus: Results, curves: dict[str, Results], along: str, x: Axis) -> list[Plot]:
    plots = [Plot(f"{unit.capitalize()} F", x, axes.per_cent("F")) for unit in _UNITS]
    for plot, unit in zip(plots, _UNITS, strict=True):
        for label, colour in _key(corpus, curves).items():
            xs, ys = curves[label][along], curves[label][unit]["f"]
            plot.line(xs, ys, colour)
            for point in zip(xs, ys, strict=True):
                plot.dot(*point, colour=colour)
    return plots


def _table(curves: dict[str, Results], along: str) -> Table:
    scores = [(unit, measure) for unit in _UNITS for measure in _MEASURES]
    rows = [
        [label, x, *(curve[unit][measure][i] for unit, measure in scores)]
        for label, curve in curves.items()
        for i, x in enumerate(curve[along])
    ]
    names = [f"{unit} {measure}".capitalize() for unit, measure in scores]
    return Table(["Model", along.capitalize(), *names], rows)
