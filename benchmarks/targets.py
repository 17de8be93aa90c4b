"""The large jobs, each against a yardstick or a peer."""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from benchmarks.bench import Bench, UnavailableError, data, juncture, shell, tagged_words, yardstick
from benchmarks.measuring import measure

_BASELINE = ("--language=ko", "--model=dibs-baseline")
_SWAPPED = "사대기정수시자전부성"


def wordseg(bench: Bench) -> None:
    if not shutil.which("wordseg-dibs"):
        raise UnavailableError("wordseg is not on the PATH")
    prepared, gold, output = (
        shell(bench.scratch / name) for name in ("prepared", "gold", "output")
    )
    for name, path in [("Brent", data("brent/br-tagged.txt")), ("3M", bench.tagged_english())]:
        words, tagged = tagged_words(path), shell(path)
        theirs = (
            f"wordseg-prep --punctuation {tagged} --gold {gold} --output {prepared}"
            f" && wordseg-dibs --type gold --train-file {tagged} --output {output} {prepared}"
            f" && wordseg-eval {output} {gold}"
        )
        peer = bench.time(f"wordseg prep, dibs and eval, {name}", theirs, words)
        ours = f"{juncture('segment', path, '--model=dibs-baseline')} > {output}"
        ours += f" && {juncture('evaluate')} {output} {tagged}"
        found = bench.time(
            f"segment and evaluate, {name}", ours, words, against=("wordseg", peer), repeats=5
        )
        bench.note(f"*{peer.seconds / found.seconds:.0f} times as fast*")


def espeak(bench: Bench) -> None:
    """Korean words a CPU-second. espeak-ng gets a part of the text, since its rate is steady."""
    if not shutil.which("espeak-ng"):
        raise UnavailableError("espeak-ng is not installed")
    text = bench.made("korean.txt", f"cat {shell(data('korean-wikipedia'))}/*.txt")
    part = bench.made("korean-part.txt", f"awk 'NR % 8 == 0' {shell(text)}")
    ours = juncture("phonemize", text, "--language=ko") + " > /dev/null"
    rates = []
    for name, command, path in [
        ("espeak-ng's C library", yardstick("espeak", part), part),
        ("phonemize", ours, text),
    ]:
        words = len(path.read_bytes().split())
        rates.append(words / bench.time(name, command, words, cores=1).cpu_seconds)
    theirs, own = rates
    bench.note(f"*{own:,.0f} against {theirs:,.0f} words a CPU-second: {own / theirs:.2f} times*")


def childes(bench: Bench) -> None:
    corpus = data("childes-english")
    stock, tuned = (
        bench.open_spark("write", bench.scratch / "t", java) for java in ("stock", "tuned")
    )
    found = bench.run("English CHILDES", corpus, "--language=en", against=stock)
    bench.note(f"*{found.seconds / tuned[1].seconds:.3g} × {tuned[0]}*")


def kaist(bench: Bench) -> None:
    corpus = Path(shutil.copytree(data("kaist"), bench.scratch / "kaist"))
    first = bench.run("KAIST, to the report", corpus)
    floor = bench.open_spark("read", bench.out / "store/counts", "tuned")
    bench.run("again, unchanged", corpus, fresh=False, against=floor, repeats=3)
    for path in sorted(corpus.rglob("*.txt"))[::100]:
        path.write_bytes(path.read_bytes() + "\n새 문장\n".encode("cp949"))
    bench.run("again, 1% of the files changed", corpus, fresh=False, against=("the first", first))


def kaist_models(bench: Bench) -> None:
    for label in ("context", "discover"):
        bench.run(f"KAIST, {label}", data("kaist"), "--model", label)


def wikipedia(bench: Bench) -> None:
    corpus = Path(shutil.copytree(data("wikiextractor"), bench.scratch / "wikipedia"))
    count = bench.time(
        "word count", yardstick("word_count", f"{corpus}/*", bench.scratch / "counts")
    )
    bench.run("Korean Wikipedia", corpus, *_BASELINE, cores=2, against=("word count", count))
    for path in sorted(corpus.glob("*/wiki_*"))[::100]:
        path.write_bytes(path.read_bytes() + "새 문장\n".encode())
    changed = "again, 1% of the files changed"
    bench.run(changed, corpus, *_BASELINE, fresh=False, against=("word count", count))


def scaling(bench: Bench) -> None:
    corpus = data("wikiextractor")
    whole = bench.run("Korean Wikipedia", corpus, *_BASELINE, cores=2)
    results = bench.results()
    tenth = sorted(corpus.glob("*/wiki_*"))[::10]
    bench.run("every tenth file", *tenth, *_BASELINE, against=("the whole", whole))
    bench.run("one core", corpus, *_BASELINE, cores=1, against=("two cores", whole))
    bench.note(f"*the results are {'identical' if bench.results() == results else 'DIFFERENT'}*")


def tenfold(bench: Bench) -> None:
    """Each copy has a few common syllables swapped round, and so has many words of its own."""
    corpus, copies = data("wikiextractor"), bench.scratch / "tenfold"
    syllables = list(map(ord, _SWAPPED))
    for copy in range(10):
        swapped = np.arange(sys.maxunicode + 1, dtype="<u4")
        swapped[syllables] = np.roll(syllables, -copy)
        for path in corpus.glob("*/wiki_*"):
            target = copies / str(copy) / path.relative_to(corpus)
            target.parent.mkdir(parents=True, exist_ok=True)
            codes = np.frombuffer(path.read_text("utf-8").encode("utf-32-le"), "<u4")
            target.write_text(swapped[codes].tobytes().decode("utf-32-le"), "utf-8")
    one = bench.run("Korean Wikipedia", corpus, *_BASELINE)
    bench.note(f"*{bench.results()[corpus.name]['gold']['types']:,} word types*")
    bench.run("ten copies, made distinct", copies, *_BASELINE, against=("one", one))
    bench.note(f"*{bench.results()[copies.name]['gold']['types']:,} word types*")


def tables(bench: Bench) -> None:
    """One text as a plain file, as JSON Lines and as Parquet."""
    text = bench.made("korean.txt", f"cat {shell(data('korean-wikipedia'))}/*.txt")
    lines = text.read_text("utf-8").split("\n")
    as_json, as_parquet = (text.with_suffix(ending) for ending in (".jsonl", ".parquet"))
    rows = (json.dumps({"text": line}, ensure_ascii=False) for line in lines)
    as_json.write_text("\n".join(rows), "utf-8")
    parquet.write_table(pa.table({"text": lines}), as_parquet)
    plain = bench.run("plain text", text, *_BASELINE)
    expected = bench.results()["korean"]["models"]
    for path in (as_json, as_parquet):
        bench.run(path.suffix, path, *_BASELINE, against=("plain text", plain))
        same = bench.results()["korean"]["models"] == expected
        bench.note(f"*the scores are {'identical' if same else 'DIFFERENT'}*")


def one_file(bench: Bench) -> None:
    text = f"cat {shell(data('wikiextractor'))}/*/wiki_* | grep -v '^<' | head -c 700000000"
    whole, parts = bench.made("one.txt", f"{text} | sed '$d'"), bench.scratch / "parts"
    parts.mkdir()
    measure(shell("split", "--line-bytes=1M", whole, f"{parts}/part-"))
    as_prose = (*_BASELINE, "--format=text")  # a few parts open with leftover wiki markup
    many = bench.run("700 MB of text in many files", parts, *as_prose)
    bench.run("in one file", whole, *as_prose, against=("many files", many))


def many_files(bench: Bench) -> None:
    text = bench.made("korean.txt", f"cat {shell(data('korean-wikipedia'))}/*.txt")
    parts = bench.scratch / "small"
    parts.mkdir()
    measure(shell("split", "--number=l/50000", "--numeric-suffixes", text, f"{parts}/part-"))
    one = bench.run("text in one file", text, *_BASELINE)
    bench.run("in 50,000 files", parts, *_BASELINE, against=("one file", one))


SUITES = (
    wordseg,
    espeak,
    childes,
    kaist,
    kaist_models,
    wikipedia,
    scaling,
    tenfold,
    tables,
    one_file,
    many_files,
)
