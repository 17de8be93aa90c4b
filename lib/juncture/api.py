"""The Python API. It starts no JVM, and its keyword arguments are the settings of a run."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from juncture.analysis.statistics import Statistics, statistics_of
from juncture.core.batch import Batch
from juncture.core.joining import concatenate
from juncture.corpus.corpus import Corpus
from juncture.corpus.utterances import Utterances
from juncture.errors import InputError
from juncture.io import files
from juncture.io.frames import write_frame
from juncture.report.run import Run
from juncture.scoring.alignment import Side, align
from juncture.scoring.jackknife import Jackknife, nested
from juncture.scoring.scores import Scores, evaluate, plain
from juncture.segmenting import model as models
from juncture.segmenting.lexicons import lexicon_of
from juncture.segmenting.model import Model
from juncture.segmenting.saving import model_to_bytes, place_for_model, read_model
from juncture.segmenting.storable import NAME_BY_CLASS
from juncture.segmenting.text import TextInMemory, require_boundaries
from juncture.settings.learning import Learning
from juncture.settings.options import Options
from juncture.settings.pronunciation import Pronunciation
from juncture.settings.reading import Reading

PathLike = str | os.PathLike[str]

_READING = {each.name for group in (Reading, Pronunciation) for each in fields(group)} | {"exclude"}
_LEARNING = {each.name for each in fields(Learning)}


def phonemize(text: str | Iterable[str], **settings: Any) -> Utterances:
    """The utterances of a string, or of some lines, read as a file that holds them would be."""
    if _is_frame(text):
        raise InputError("phonemize takes text: give a table to `read`, or give one column here")
    lines = [line.removesuffix("\n") for line in _lines(text)]
    options = _options(settings | {"encoding": "utf-8"}, _READING)
    with _temporary("text") as path:
        path.write_text("\n".join(lines), "utf-8", "replace")
        return _read([str(path)], options, classify=False)


def read(paths: Any, **settings: Any) -> Utterances:
    """The utterances of files, folders or archives in any format, or of a DataFrame's rows."""
    if not _is_frame(paths):
        options = _options(settings | {"paths": _listed(paths)}, _READING | {"paths"})
        return _read(options.design.paths, options)
    with _temporary("table") as path:
        write_frame(paths, path)
        return _read([str(path)], _options(settings, _READING))


def fit(model: str | Callable[..., Any], training: Utterances, **settings: Any) -> Model:
    """A model by its label, such as `tp:backward-absolute`, or by a file or function of yours."""
    learning = _options(settings, _LEARNING).learning
    text = TextInMemory.of(_batch_of(training, "fit"), learning.seed)
    return models.fit(os.fspath(model) if isinstance(model, os.PathLike) else model, text, learning)


def segment(model: Model, speech: Utterances) -> Utterances:
    """The same utterances with the model's word boundaries. It never sees the true ones."""
    batch = models.segment(model, _batch_of(speech, "segment"))
    return replace(speech, batch=batch)


def score(
    output: Utterances, gold: Utterances, *, intervals: bool = False, confidence: float = 0.95
) -> Scores:
    """The scores that `juncture evaluate --json` prints, and if asked a run's `intervals`."""
    sides = {"the output": output, "the gold": gold}
    found, wanted = align(
        *(
            Side(name, _batch_of(each, "score"), not each.in_characters)
            for name, each in sides.items()
        )
    )
    require_boundaries(wanted, "the gold")
    scores = evaluate(found, wanted)
    if not intervals:
        return scores
    level = _options({"confidence": confidence}).analysis.confidence
    return scores | {
        "intervals": plain(nested(Jackknife.of_output(found, wanted).intervals(level)))
    }


def stats(text: Utterances) -> Statistics:
    """The statistics that `juncture stats --json` prints."""
    batch = _batch_of(text, "stats")
    if not batch.utterance_count:
        raise InputError("there are 0 utterances to describe")
    return statistics_of(batch)


def lexicon(model: Model) -> Any:
    """The words that a model has learned, as a DataFrame of `phones` and `count`."""
    return lexicon_of(model).to_pandas()


def save_model(model: Model, path: PathLike) -> None:
    """Only an earlier model may be replaced."""
    inner = getattr(model, "model", model)  # that of a model of syllables
    if any(type(each) not in NAME_BY_CLASS for each in (model, inner)):
        raise InputError("a model of your own cannot be saved, since loading a model runs no code")
    files.write(place_for_model(os.fspath(path)), model_to_bytes(model))


def load_model(path: PathLike) -> Model:
    return read_model(os.fspath(path))


def analyse(paths: Any, name: str = "corpus", **settings: Any) -> Run:
    """All that `juncture run` gives for one corpus: paths, a DataFrame or `Utterances`."""
    from juncture.pipeline import flow  # these load SciPy, which only they need
    from juncture.pipeline.checking import check_names
    from juncture.pipeline.memory import InMemory
    from juncture.pipeline.subject import Subject

    if _is_frame(paths):
        reading = {key: settings.pop(key) for key in _READING & settings.keys()}
        paths = read(paths, **reading)
    if isinstance(paths, Utterances):
        if idle := sorted(settings.keys() & _READING):
            raise InputError(f"the setting {idle[0]} has no effect on utterances already read")
        other = settings.pop("train") if isinstance(settings.get("train"), Utterances) else None
        subject = Subject.of_utterances(name, _options(settings), paths, other)
        check_names(subject.options)
    else:
        options = _options(settings | {"paths": _listed(paths)})
        check_names(options)
        subject = Subject.survey(name, options)
    backend = InMemory()
    flow.run([subject], backend)
    return Run(backend.outputs)


def load_run(folder: PathLike) -> Run:
    """The output folder of `juncture run` or `juncture analyse`, or of `Run.save`."""
    return Run.load(folder)


def _read(paths: Iterable[str], options: Options, *, classify: bool = True) -> Utterances:
    corpus = Corpus.open(list(paths), options)
    batches, census = corpus.read(classify=classify)
    if census.unpronounced:
        words = ", ".join(list(census.unpronounced)[:10])
        warnings.warn(f"{census.describe_dropped()}; not pronounced: {words}", stacklevel=3)
    return Utterances(concatenate(batches), corpus, census)


@contextmanager
def _temporary(name: str) -> Iterator[Path]:
    """A file for what is in memory. A message calls it by its name alone."""
    with TemporaryDirectory() as folder:
        path = Path(folder, name)
        try:
            yield path
        except InputError as error:
            raise InputError(str(error).replace(str(path), f"the {name}")) from None


def _is_frame(value: Any) -> bool:
    return hasattr(value, "columns")


def _lines(text: Any) -> list[str]:
    is_one = isinstance(text, str | bytes) or not isinstance(text, Iterable)
    lines = [text] if is_one else list(text)
    for number, line in enumerate(lines, 1):
        if not isinstance(line, str):
            raise InputError(f"line {number} is {line!r:.40}, not text: leave it out")
    return lines


def _batch_of(value: Any, function: str) -> Batch:
    if not isinstance(value, Utterances):
        kind = type(value).__name__
        raise InputError(f"{function} takes Utterances, from `read` or `phonemize`, not a {kind}")
    return value.batch


def _listed(paths: Any) -> list[PathLike]:
    is_one = isinstance(paths, str | os.PathLike) or not isinstance(paths, Iterable)
    listed = [paths] if is_one else list(paths)
    if not listed:
        raise InputError("0 paths were given: name a file or a folder")
    for path in listed:
        if not isinstance(path, str | os.PathLike):
            raise InputError(f"{path!r:.40} is not the path of a file or a folder")
    return listed


def _options(settings: dict[str, Any], used: set[str] | None = None) -> Options:
    """A setting that the caller would ignore is refused."""

    def as_written(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return [as_written(each) for each in value]
        return os.fspath(value) if isinstance(value, os.PathLike) else value

    options = Options.of({name: as_written(value) for name, value in settings.items()})
    if used is not None and (idle := sorted(settings.keys() - used)):
        raise InputError(f"the setting {idle[0]} has no effect here")
    return options
