import csv
import io
import json
import re
from pathlib import Path


def rows_of(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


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
    page = re.sub(r'xmlns(:xlink)?="[^"]*"', "", page)
    assert not re.search(r"https?:|url\(|@import|<script|<img", page)


def test_the_manual_names_every_figure_and_table(outputs, study_tables):
    manual = (Path(__file__).parents[2] / "docs/analyses.md").read_text("utf-8")
    names = {Path(path).stem for path in outputs if "/" in path}
    names |= {Path(each).name for each in study_tables}
    assert {name for name in names if f"`{name}`" not in manual} == set()


def test_no_cell_of_any_table_is_a_formula(outputs, hostile):
    tables = [rows_of(each) for path, each in outputs.items() if path.endswith(".csv")]
    cells = {cell for table in tables for row in table for cell in row}
    assert {f"'{hostile}", "'=SUM(A1)", "'=<img src=x>.mp3"} <= cells
    for cell in cells:
        assert not cell.startswith(tuple("=+-@")) or re.fullmatch(r"-[\d.e+-]+", cell)


def test_the_table_of_scores_holds_the_results_in_full(results, outputs):
    headings, first, *_ = rows_of(outputs["tables/scores.csv"])
    row = dict(zip(headings, first, strict=True))
    model = results["corpora"]["english"]["models"][row["Model"]]
    _, high = model["intervals"]["boundary"]["precision"]
    assert float(row["Token R"]) == model["token"]["recall"]
    assert float(row["Boundary P high"]) == high
