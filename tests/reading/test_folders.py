import pytest

from juncture.report.tidy_tables import TIDY
from juncture.settings.analysis import FIGURE_FORMATS


@pytest.fixture
def names(corpus):
    def listed(folder):
        manifest = corpus(folder).manifest
        return [file.name for file in manifest.files], [file.name for file in manifest.skipped]

    return listed


def test_each_real_file_is_read_once_under_its_own_name(write, names):
    top = write("c/v2/a.txt", "a ;eword\n").parent.parent
    for link, target in {"latest": "v2", "self": ".", "up": "..", "0.txt": "v2/a.txt"}.items():
        (top / link).symlink_to(target)
    (top / "v2" / "hard.txt").hardlink_to(top / "v2" / "a.txt")
    (top / "outside.txt").symlink_to(write("elsewhere.txt", "b ;eword\n"))
    assert names(top) == (["outside.txt", "v2/a.txt"], [])


def test_a_link_into_a_hidden_folder_is_read(write, names):
    top = write("c/.annex/x", "a ;eword\n").parent.parent
    (top / "a.txt").symlink_to(".annex/x")
    assert names(top) == (["a.txt"], [])


def test_a_link_that_leads_nowhere_is_listed(write, names):
    top = write("c/a.txt", "a ;eword\n").parent
    (top / "gone.txt").symlink_to("missing")
    (top / "loop.txt").symlink_to("loop.txt")
    assert names(top) == (["a.txt"], ["gone.txt", "loop.txt"])


@pytest.mark.parametrize("out", ["c", "c/old"])
@pytest.mark.parametrize("marks", [["store/format.json"], ["results.json", "report.html"]])
def test_the_outputs_of_a_run_are_no_part_of_a_corpus(write, names, out, marks):
    tidy = [f"data/{name}.csv" for name in TIDY]
    figures = [f"figures/a.{ending}" for ending in FIGURE_FORMATS]
    others = ["segmented/c/gold.txt", "tables/c/a.csv", "models/c/m.npz"]
    for name in [*marks, *tidy, *figures, *others]:
        write(f"{out}/{name}", "b ;eword\n")
    assert names(write("c/data/a.txt", "a ;eword\n").parent.parent) == (["data/a.txt"], [])
