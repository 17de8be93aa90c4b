"""Invented corpora, and the results that a run on them must give."""

import json
import random

import numpy as np

from juncture.analysis.evidence import Evidence
from juncture.pipeline import flow
from juncture.pipeline.fitting import fit_models
from juncture.pipeline.memory import InMemory
from juncture.pipeline.subject import Subject
from juncture.pipeline.texts import count_texts
from juncture.settings.loading import load_job

TEN_WORDS = ["ba", "duki", "mo", "stalin", "ek", "pati", "nu", "goleda", "rim", "tasko"]


def invented_text(lines, seed):
    """Tagged text in a language of Zipf-distributed words, a few of them peculiar to the seed."""
    language, chance = random.Random(0), random.Random(seed)
    syllables = [
        f"{onset} {vowel}" for onset in ("p", "tʃ", "m", "s t") for vowel in ("a", "iː", "u")
    ]
    words = [
        " ".join(language.choices(syllables, k=1 + i % 3)) + " n" * (i % 2) for i in range(900)
    ]
    words.insert(30, f"x{seed} a")
    weights = [1 / rank for rank in range(1, len(words) + 1)]
    tokens = iter(chance.choices(words, weights, k=7 * lines))
    return "".join(
        " ".join(f"{next(tokens)} ;eword" for _ in range(chance.randint(1, 7))) + "\n"
        for _ in range(lines)
    )


def lines_of_ten_words(seed, count):
    """Utterances of one to five words, a character a phone."""
    chance = np.random.default_rng(seed)
    return [" ".join(chance.choice(TEN_WORDS, chance.integers(1, 6))) for _ in range(count)]


def in_memory(path, **overrides):
    """results.json as a fresh run with no Spark and no store gives it."""
    job, backend = load_job([str(path)], {"out": "unused"} | overrides), InMemory()
    flow.run([Subject.survey(name, each) for name, each in job.corpora.items()], backend)
    return json.loads(backend.outputs["results.json"])


def gather_evidence(options):
    """What the analyses are given about one corpus."""
    subject, backend, seed = Subject.survey("corpus", options), InMemory(), options.learning.seed
    other = subject.training and backend.read(subject.training, seed)
    texts = count_texts(subject, backend.read(subject.corpus, seed), other, backend)
    fitted = fit_models(options, texts, backend)
    segmented = backend.segment("corpus", fitted, texts.test, texts.clustering)
    return Evidence(options, subject.corpus, texts, fitted, segmented)
