"""A paper's figures beside those of this run."""

from juncture.report.exhibits import Exhibit, Results, Section
from juncture.report.tables import Cell, Table


def section(corpus: Results) -> Section | None:
    if not (paper := corpus.get("paper")):
        return None
    rows = []
    for figure in paper["figures"]:
        stated, ours = figure["paper"], figure["ours"]
        values = stated, ours, None if ours is None else round(ours - stated, 6)
        cells = (Cell(value, figure["unit"]) for value in values)
        rows.append([figure["section"], figure["measure"], *cells])
    comparison = Exhibit(
        name="paper",
        title=f"Figures stated by {paper['title']}",
        caption="Shares are in per cent. The paper rounds some of them to whole numbers. A dash "
        "means that this run has no such figure.",
        table=Table(["Part", "Measure", "Paper", "This run", "Difference"], rows),
    )
    return Section(name="paper", title="Beside the paper", exhibits=(comparison,))
