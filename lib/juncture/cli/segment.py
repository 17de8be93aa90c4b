"""`juncture segment`"""

import sys
from argparse import Namespace

from juncture import files
from juncture.attachment import Attachment
from juncture.batch import Batch
from juncture.cli.inputs import opened, options_of, report_losses
from juncture.errors import InputError
from juncture.sampling import Sample
from juncture.segmenting.model import Model, fit, parse_label, segment
from juncture.segmenting.saving import model_from_bytes, model_to_bytes
from juncture.segmenting.text import TextInMemory
from juncture.settings import Options
from juncture.writing import as_tagged, as_words, to_utf8


def main(arguments: Namespace) -> None:
    options = options_of(arguments)
    if arguments.load and arguments.training:
        raise InputError("a model from --load is trained already: leave out --train")
    if arguments.model:
        parse_label(arguments.model)
    target = _place_to_save(arguments.save) if arguments.save else None
    batches = _read(arguments.file, options)
    if arguments.load:
        model = _load(arguments.load)
    else:
        training = _read(arguments.training, options) if arguments.training else batches
        text = TextInMemory(training, Sample(options.learning.seed))
        model = fit(arguments.model, text, options.learning)
    if target:
        files.write(target, model_to_bytes(model))
    write = as_tagged if arguments.to == "tagged" else as_words
    for batch in batches:
        sys.stdout.buffer.write(to_utf8(write(segment(model, batch))))


def _read(path: str, options: Options) -> list[Batch]:
    with opened(path, options, unmarked="chars") as corpus:
        batches, census = corpus.read(spell=False, classify=False)
        report_losses(corpus, census)
        return batches


def _load(path: str) -> Model:
    return model_from_bytes(Attachment.open(path).content, path)


def _place_to_save(path: str) -> str:
    """Only an earlier model may be replaced."""
    location = files.absolute(path)
    if files.exists(location):
        try:
            _load(path)
        except InputError:
            raise InputError(f"{path} exists and is not a model: save under another name") from None
    return location
