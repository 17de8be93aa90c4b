"""What diphones tell about boundaries: the heat map, the histograms and the table of classes."""

from dataclasses import replace

from juncture.report.drawing import axes
from juncture.report.drawing.heat_map import heat_map, shade
from juncture.report.drawing.plots import BLUE, GREY, Plot, figure
from juncture.report.exhibits import Exhibit, Results, Section, filled
from juncture.report.tables import Cell, Table, number, percent, under


def section(corpus: Results) -> Section | None:
    diphones = corpus["diphones"]
    if not diphones["heard"]:
        return None
    lead = (
        f"Of {diphones['possible']:,} possible diphones, {diphones['heard']:,} occur inside an "
        f"utterance and {percent(diphones['never_heard_share'])} never do. Over those that occur, "
        "the correlation between the probability of a boundary and the transitional probability "
        f"is r = {number(diphones['transition_correlation'])}."
    )
    exhibits = _map(corpus), _histograms(diphones), _classes(corpus)
    return Section(name="diphones", title="Diphones", lead=lead, exhibits=filled(exhibits))


def _map(corpus: Results) -> Exhibit:
    phones, heard, across = (corpus["diphones"]["map"][k] for k in ("phones", "heard", "across"))
    cells = [
        (x, y, across[x][y] / times)
        for x, row in enumerate(heard)
        for y, times in enumerate(row)
        if times
    ]
    rows = [[phones[x], phones[y], heard[x][y], across[x][y], round(p, 6)] for x, y, p in cells]
    partial = len(phones) < corpus["statistics"]["whole"]["symbols"]
    return Exhibit(
        name="diphones",
        title="Probability of a word boundary in each diphone",
        caption="count(x#y) / count(xy) in the whole corpus, with the phones by class and then by "
        "frequency." + partial * f" Only the {len(phones)} commonest phones are shown.",
        table=Table(["First", "Second", "Heard", "Across a boundary", "Probability"], rows),
        drawing=heat_map(phones, cells),
    )


def _histograms(diphones: Results) -> Exhibit:
    never, tokens = diphones["never_heard_share"], diphones["histogram"]["tokens"]
    types = [round(each * (1 - never), 6) for each in diphones["histogram"]["types"]]
    bins, x = len(tokens), axes.probability("Probability of a boundary")
    with_never = replace(x, high=1.22, ticks=(*x.ticks, (1.15, "never")))
    plots = [
        Plot("Types", with_never, axes.per_cent("Possible diphones", [*types, never])),
        Plot("Tokens", x, axes.per_cent("Diphone tokens", tokens)),
    ]
    plots[0].bar((1.125, 1.175), (0, never), GREY)
    for plot, heights in zip(plots, (types, tokens), strict=True):
        for index, height in enumerate(heights):
            plot.bar(((index + 0.05) / bins, (index + 0.95) / bins), (0, height), BLUE)
    rows = [[i / bins, (i + 1) / bins, types[i], tokens[i]] for i in range(bins)]
    outer = diphones["outer_bins"]
    return Exhibit(
        name="histograms",
        title="Distribution of boundary probability",
        caption=f"As in Christiansen et al.’s Figure 1a and b. The two outer bins of {bins} hold "
        f"{percent(outer['types'])} of the diphones that occur, and {percent(outer['tokens'])} of "
        "their tokens.",
        table=Table(["From", "To", "Types", "Tokens"], [*rows, ["never heard", None, never, 0]]),
        drawing=figure(plots),
    )


def _classes(corpus: Results) -> Exhibit:
    classes = corpus["diphones"]["classes"]
    stated = corpus.get("paper", {}).get("class_table") or {}
    keys = ("diphones", "tokens", "median", "low", "high", "mark")
    rows, grid = [], []
    for first, cells in classes.items():
        papers = stated.get(first, {})
        for second, cell in cells.items():
            values = [(cell or {}).get(key) for key in keys]
            rows.append([first, second, *values, *([papers.get(second)] if stated else [])])
        grid.append([first, *(class_cell(cells[each], papers.get(each, "")) for each in cells)])
    headings = ["First", "Second", *map(str.capitalize, keys), *(["Paper"] if stated else [])]
    return Exhibit(
        name="phone-classes",
        title="Boundary probability by class of phone",
        caption="Per cent, as in Daland & Zuraw’s Table 1: each diphone’s value, or for three or "
        "more the median and range. span: always across a boundary; int: always inside a word; "
        "span*: all above 90; int*: all below 10; blank: never heard."
        + bool(stated)
        * " The paper’s entry is the second, grey one.",
        table=Table(headings, rows),
        layout=Table(["First", *under("Second", *classes)], grid),
    )


def class_cell(cell: Results | None, stated: str = "") -> Cell:
    if cell is None:
        return Cell("", aside=stated)
    median, low, high = (f"{100 * cell[key]:.0f}" for key in ("median", "low", "high"))
    values = {1: median, 2: f"{low}, {high}"}.get(cell["diphones"], f"{median} ({low}–{high})")
    return Cell(cell["mark"] or values, aside=stated, tint=shade(cell["median"]))
