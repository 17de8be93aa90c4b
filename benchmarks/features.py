"""Each reader, language and model, on a small and a large input, through each interface."""

import json
import shutil
import sys
from functools import partial
from pathlib import Path

from benchmarks.bench import PROGRAMS, Bench, data, juncture, shell, tagged_words
from juncture.segmenting.model import model_names

ROOT = Path(__file__).parents[1]
_BRENT_VOWELS = "&679AEIOQUaeiou#%()*3RLM~"
_API = """
import sys, juncture
gold = juncture.read(sys.argv[1])
model = juncture.fit(sys.argv[2], gold, vowels=sys.argv[3] or None)
juncture.score(juncture.segment(model, gold), gold)
"""


def start_up(bench: Bench) -> None:
    python = (
        "Python",
        bench.time("an empty Python program", shell(sys.executable, "-c", ""), repeats=5),
    )
    bench.time("--help", juncture("--help"), against=python, repeats=5)
    voices = [("en-gb", "the kitty")] if shutil.which("espeak-ng") else []
    for language, line in [("en", "the kitty"), ("ko", "국물이 맛있다"), *voices]:
        command = f"echo {line} | {juncture('phonemize', '--language', language)}"
        bench.time(f"phonemize one line, {language}", command, against=python, repeats=3)


def readers(bench: Bench) -> None:
    """`phonemize`, which reads and pronounces. Formats with no large corpus are repeated."""

    def repeated(path: Path, times: int, header: int = 0) -> Path:
        rest = f"for _ in $(seq {times}); do tail -n +{header + 1} {shell(path)}; done"
        return bench.made(path.name, f"(head -n {header} {shell(path)}; {rest})")

    table, treebank = (
        "childes-samples/Bliss-childes-db-later.csv",
        "treebanks/en_childes-ud-dev.conllu",
    )
    cases = [
        ("chat, en", "childes-english/Bliss", data("childes-english"), "--language=en"),
        ("childes-db, en", table, repeated(data(table), 500, 1), "--language=en"),
        ("conllu, en", treebank, repeated(data(treebank), 250), "--language=en"),
        ("text, ko", "korean-wikipedia/kowiki-000.txt", data("korean-wikipedia"), "--language=ko"),
        ("tagged", "brent/br-tagged.txt", bench.tagged_english(), "--format=tagged"),
        (
            "chars",
            "brent/br-phono.txt",
            repeated(data("brent/br-phono.txt"), 100),
            "--format=chars",
        ),
    ]
    if shutil.which("espeak-ng"):
        cases.append(("chat, en-gb", *cases[0][1:3], "--language=en-gb"))
    for name, small, large, flag in cases:
        _phonemize(bench, name, data(small), large, flag)
    _phonemize(
        bench,
        "kaist, ko",
        data("kaist/academic/paper96"),
        data("kaist/mass-media"),
        "--language=ko",
    )
    wiki = data("wikiextractor")
    _phonemize(bench, "wikiextractor, ko", wiki / "AC/wiki_00", wiki / "AC", "--language=ko")


def _phonemize(bench: Bench, name: str, small: Path, large: Path, flag: str) -> None:
    output = bench.scratch / "phonemized.txt"
    for size, path in [("small", small), ("large", large)]:
        command = f"{juncture('phonemize', path, flag)} > {shell(output)}"
        bench.time(f"{name}, {size}", command, partial(tagged_words, output))


def models(bench: Bench) -> None:
    """Each model trained and scored, by `segment` with `evaluate` and by the Python API."""
    inputs = [
        ("Brent", data("brent/br-tagged.txt"), _BRENT_VOWELS),
        ("3M", bench.tagged_english(), ""),
    ]
    for label in (*model_names(), "tp:syllable"):
        for size, path, vowels in inputs:
            segment = juncture(
                "segment", path, "--model", label, *(["--vowels", vowels] if vowels else [])
            )
            command, words = f"{segment} | {juncture('evaluate', '-', path)}", tagged_words(path)
            repeats = 2 if size == "Brent" else 1  # the first may compile
            commands = bench.time(f"{label}, {size}", command, words, repeats=repeats)
            api = shell(sys.executable, "-c", _API, path, label, vowels)
            bench.time(f"{label}, {size}, API", api, words, against=("commands", commands))


def interfaces(bench: Bench) -> None:
    """The whole job, by `run`, by spark-submit and in memory."""
    floor = bench.open_spark("write", bench.scratch / "t", "stock")
    submit = shell("env", f"PYSPARK_PYTHON={sys.executable}", PROGRAMS / "spark-submit")
    submit += " " + shell("--properties-file", ROOT / "conf/local.properties", ROOT / "jobs/run.py")
    for size, path in [("small", ROOT / "conf/sample/korean"), ("large", data("korean-wikipedia"))]:
        run = bench.run(f"run, {size}", path, "--language=ko", against=floor)
        bench.run(
            f"spark-submit, {size}", path, "--language=ko", program=submit, against=("run", run)
        )
        here = juncture(
            "analyse", path, "--language=ko", "--out", bench.scratch / f"analysed-{size}"
        )
        bench.time(f"analyse, {size}", here, against=("run", run))
    for command in ("history", "reclaim"):
        bench.time(command, juncture(command, bench.out))


def studies(bench: Bench) -> None:
    """What a study, the lists of words and a user's model add to a run, on Spark and in memory."""
    own = bench.scratch / "own.py"
    manual = (ROOT / "docs/own-models.md").read_text("utf-8")
    own.write_text(manual.split("```python\n")[1].split("```")[0])
    models = ("--language=en", "--model=dibs-baseline", "--model=dibs-phrasal", "--model=tp")
    additions = {
        "a study": ("--by=folder,age:6", "--match=3000", "--repeats=10"),
        "--words and --norms": ("--words", "--norms", data("wordbank/english-as-downloaded.csv")),
        "a user's model": ("--model", own),
    }
    for size, corpus in [
        ("Manchester", "childes-english/Manchester"),
        ("CHILDES", "childes-english"),
    ]:
        plain = bench.run(f"run, {size}", data(corpus), *models)
        for name, flags in additions.items():
            bench.run(f"with {name}", data(corpus), *models, *flags, against=("the run", plain))
        here = bench.scratch / f"analysed-{size}"
        command = juncture("analyse", data(corpus), *models, *additions["a study"], "--out", here)
        bench.time("analyse, with a study", command, against=("the run", plain))
    for size, path in [("Brent", data("brent/br-tagged.txt")), ("3M", bench.tagged_english())]:
        bench.time(f"stats, {size}", juncture("stats", path), tagged_words(path))


def many_corpora(bench: Bench) -> None:
    languages = sorted(data("phonemized/languages").glob("*.txt"))
    languages = [*languages, *sorted(data("far-afield").glob("*.txt"))]
    config = bench.scratch / "many.toml"
    with config.open("w") as settings:
        for path in languages:
            form = "tagged" if tagged_words(path) else "chars"
            print(f"[corpora.{path.stem}]", f'format = "{form}"', sep="\n", file=settings)
            print(f"paths = {json.dumps(str(path))}", file=settings)
    one = bench.run("one small corpus", languages[0])
    bench.run(f"{len(languages)} in one run", config, against=("one", one))
    command = juncture("analyse", config, "--out", bench.scratch / "analysed")
    bench.time(f"{len(languages)} with analyse", command, against=("one run", one))


SUITES = (start_up, readers, models, interfaces, studies, many_corpora)
