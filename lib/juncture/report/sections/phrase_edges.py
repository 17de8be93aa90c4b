"""Whether the edges of phrases can stand in for the edges of words, as phrasal DiBS assumes."""

from juncture.report.drawing import axes
from juncture.report.drawing.plots import BLUE, ORANGE, Plot, figure
from juncture.report.exhibits import Exhibit, Results, Section
from juncture.report.tables import Table, percent

_EDGES = {"initial": "First phones", "final": "Last phones"}
_SHOWN = 14


def section(corpus: Results) -> Section:
    phones, distances = corpus["phones"], corpus["phrase_edge_distances"]
    columns = {"Phone": phones["phone"]} | {
        f"{unit} {edge}".capitalize(): phones[f"{unit}_{edge}"]
        for edge in _EDGES
        for unit in ("word", "phrase")
    }
    plots = [_plot(phones, edge) for edge in _EDGES]
    exhibit = Exhibit(
        name="phrase-edges",
        title="Phones at the edges of words and of phrases",
        caption="The phones that are commonest at each edge. The CSV has all of them.",
        table=Table.of_columns(columns),
        drawing=figure(plots, {"of words": BLUE, "of phrases (utterances)": ORANGE}),
    )
    lead = (
        "The phrasal model takes the edges of phrases for those of words. The two distributions of "
        f"phones differ by {percent(distances['initial'])} at the start and by "
        f"{percent(distances['final'])} at the end, in total variation distance."
    )
    return Section(name="phrase-edges", title="Phrase edges", lead=lead, exhibits=(exhibit,))


def _plot(phones: Results, edge: str) -> Plot:
    rows = zip(phones["phone"], phones[f"word_{edge}"], phones[f"phrase_{edge}"], strict=True)
    commonest = sorted((row for row in rows if row[1]), key=lambda row: -max(row[1:]))[:_SHOWN]
    names, words, phrases = zip(*commonest, strict=True)
    plot = Plot(_EDGES[edge], axes.named(names, 4), axes.per_cent("Share", words + phrases))
    plot.columns({BLUE: words, ORANGE: phrases})
    return plot
