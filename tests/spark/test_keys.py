"""A stage's key covers the code that it imports, and no other."""

import subprocess
import sys

import pytest

from juncture.spark.keys import ROOT, files_behind

READ, FIT = "juncture.spark.blocks", "juncture.segmenting.saving"
SEGMENT, RUN = "juncture.spark.stages.segment", "juncture.spark.job"


@pytest.fixture(scope="session", autouse=True)
def spark():
    """None is needed here."""


@pytest.mark.parametrize(
    ("module", "covered", "not_covered"),
    [
        (READ, "pronouncing/languages/ko/exceptions.txt", "pipeline/progress.py"),
        (READ, "reading/formats/chat.py", "segmenting/model.py"),
        (FIT, "segmenting/models/puddle.py", "pronouncing/pronouncer.py"),
        (SEGMENT, "scoring/items.py", "report/page.py"),
        (RUN, "report/templates/page.html", "cli/main.py"),
    ],
)
def test_what_a_key_covers(module, covered, not_covered):
    behind = files_behind(module)
    assert (ROOT / not_covered).exists()
    assert ROOT / covered in behind
    assert ROOT / not_covered not in behind


def test_no_module_that_reading_loads_is_missed():
    program = (
        f"import sys, {READ}\n"
        "from juncture.corpus.recipe import Recipe\n"
        "from juncture.reading.format import format_named, format_names\n"
        "from juncture.settings.options import Options\n"
        "list(map(format_named, format_names()))\n"
        "for options in (Options.of({'language': each}) for each in ('en', 'ko')):\n"
        "    Recipe.settle(None, options.reading, options.pronunciation).pronouncer\n"
        "own = (each for name, each in sys.modules.items() if name.startswith('juncture.'))\n"
        "print(*(each.__file__ for each in own if not each.__file__.endswith('__init__.py')))"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    missed = loaded - set(map(str, files_behind(READ)))
    shaping = {path for path in missed if "/settings/" not in path and "compiling" not in path}
    assert shaping == set()
