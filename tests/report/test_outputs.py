import csv
import io
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from juncture.report.drawing.heat_map import SHADES
from juncture.report.file_names import safe_name
from juncture.report.outputs import summary

SVG = "{http://www.w3.org/2000/svg}"


def rows_of(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def texts_of(content):
    return [each.text for each in ElementTree.fromstring(content).iter(f"{SVG}text")]


def test_the_results_come_back_as_they_were(results, outputs):
    assert json.loads(outputs["results.json"]) == results


def test_the_page_links_to_every_figure_and_table_and_to_nothing_else(outputs):
    page = outputs["report.html"].decode()
    links = re.findall(r'href="([^"]*)"', page)
    files = [link for link in links if not link.startswith("#")]
    assert sorted(files) == sorted(outputs.keys() - {"report.html", "results.json"})
    assert {link[1:] for link in links if link not in files} == set(
        re.findall(r' id="(.*?)"', page)
    )
    assert all(re.fullmatch(r"(figures|tables)(/[\w-]+)+\.(svg|csv)", path) for path in files)
    assert not re.search(r"https?:|url\(|@import|<script|<img", page)


def test_the_manual_names_every_figure_and_table(outputs):
    manual = (Path(__file__).parents[2] / "docs/analyses.md").read_text("utf-8")
    names = {Path(path).stem for path in outputs if "/" in path}
    assert {name for name in names if f"`{name}`" not in manual} == set()


def test_figures_are_well_formed_and_keep_text_as_text(outputs, hostile):
    figures = {path: texts_of(each) for path, each in outputs.items() if path.endswith(".svg")}
    assert {"tɕʰ", "ŋ", "p(boundary)"} <= set(figures["figures/한국어/diphones.svg"])
    assert {"<script>", "&"} <= set(figures[f"figures/{safe_name(hostile)}/diphones.svg"])
    assert "한국어 · dibs-phrasal" in figures["figures/f-scores.svg"]


def test_bars_are_as_long_as_their_scores(results, outputs):
    plot = ElementTree.fromstring(outputs["figures/f-scores.svg"]).find(f"{SVG}g")
    ticks = {each.text: float(each.get("x")) for each in plot.iter(f"{SVG}text")}
    lengths = [
        float(bar.get("width")) / (ticks["100"] - ticks["0"]) for bar in plot.iter(f"{SVG}rect")
    ]
    models = [
        model for corpus in results["corpora"].values() for model in corpus["models"].values()
    ]
    assert lengths == pytest.approx([model["token"]["f"] for model in models], abs=0.002)


def test_the_heat_map_is_warm_where_the_baseline_model_cuts(outputs):
    paths = ElementTree.fromstring(outputs["figures/english/diphones.svg"]).iter(f"{SVG}path")
    warm = sum(path.get("d").count("M") for path in paths if path.get("fill") in SHADES[5:])
    diphones = rows_of(outputs["tables/english/diphones.csv"])[1:]
    assert warm == sum(2 * int(across) > int(heard) for _, _, heard, across, _ in diphones) > 0


def test_no_cell_of_any_table_is_a_formula(outputs, hostile):
    tables = [rows_of(each) for path, each in outputs.items() if path.endswith(".csv")]
    cells = {cell for table in tables for row in table for cell in row}
    assert {f"'{hostile}", "'=SUM(A1)", "'=<img src=x>.mp3"} <= cells
    for cell in cells:
        assert not cell.startswith(tuple("=+-@")) or re.fullmatch(r"-[\d.e+-]+", cell)


def test_the_table_of_scores_holds_the_results_in_full(results, outputs):
    headings, first, *_ = rows_of(outputs["tables/scores.csv"])
    row, model = dict(zip(headings, first, strict=True)), results["corpora"]["english"]["models"]
    assert float(row["Token R"]) == model[row["Model"]]["token"]["recall"]
    assert (
        float(row["Boundary P high"])
        == model[row["Model"]]["intervals"]["boundary"]["precision"][1]
    )


def test_the_summary(results):
    english = results["corpora"]["english"]
    lines, model = summary(results).splitlines(), english["models"]["dibs-baseline"]
    assert lines[0].startswith(f"english: {english['words']} words in {english['utterances']} utt")
    assert lines[2].split()[:2] == ["dibs-baseline", f"{100 * model['token']['f']:.1f}"]
    assert lines[2].split()[-1] == f"{100 * model['categories']['correct']:.1f}"
    assert "\x1b" not in summary(results)
