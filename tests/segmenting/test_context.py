import math
import pickle
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from examples import batch_of, lines_of, texts
from juncture.core.sampling import Sample
from juncture.scoring.scores import evaluate
from juncture.segmenting.model import fit, segment
from juncture.segmenting.models import context
from juncture.segmenting.models.context import network as networks
from juncture.segmenting.models.context import spans
from juncture.segmenting.models.context.counts import BoundaryCounts
from juncture.segmenting.models.context.features import (
    FEATURES,
    evidence_of,
    features,
    held_out_features,
)
from juncture.segmenting.models.context.ngrams import LONGEST, choose_ngrams
from juncture.segmenting.models.context.stream import Stream
from juncture.segmenting.text import TextInMemory
from juncture.settings.learning import Learning


def slow_occurrences(lines):
    """Each n-gram's start in the stream, its text, and whether each of its gaps is a boundary."""
    offset = 0
    for line in lines:
        units = f"<{line.replace(' ', '')}>"
        edges = {1, *(1 + np.cumsum([len(word) for word in line.split()]))}
        for start in range(len(units) - 1):
            for stop in range(start + 1, min(start + LONGEST, len(units)) + 1):
                yield (
                    offset + start,
                    units[start:stop],
                    [g in edges for g in range(start, stop + 1)],
                )
        offset += len(units)


def slow_choice(heard, least):
    return {g for g in heard if heard[g] >= least and (len(g) == 1 or heard[g[:-1]] >= 2)}


def found(ngrams, stream, lines):
    """The number of each n-gram that is found, by its start and its text."""
    text = "".join(f"<{line.replace(' ', '')}>" for line in lines)
    return {
        (start, text[start : start + length]): number
        for length, level in enumerate(ngrams.occurrences(stream), 1)
        for start, number in zip(*level, strict=True)
    }


def own_counts(gaps):
    opens, closes = (edge and not any(gaps[1:-1]) for edge in (gaps[0], gaps[-1]))
    return np.array([1, opens, closes, opens and closes, *gaps], int)


def slow_counts(lines):
    counts = defaultdict(int)
    for _, gram, gaps in slow_occurrences(lines):
        counts[gram] += own_counts(gaps)
    return counts


@given(texts("ab"), st.integers(1, 3))
def test_the_chosen_ngrams_and_their_counts_match_a_slow_version(lines, least):
    batch, expected = batch_of(lines), slow_counts(lines)
    ngrams, marginal = choose_ngrams(Stream.of(batch), least)
    tables = pickle.loads(pickle.dumps(BoundaryCounts.of(ngrams, batch))).tables
    numbers = found(ngrams, Stream.of(batch), lines)
    heard = Counter({gram: row[0] for gram, row in expected.items()})
    kept = slow_choice(heard, least)
    assert set(numbers) == {(t, gram) for t, gram, _ in slow_occurrences(lines) if gram in kept}
    for (_, gram), number in numbers.items():
        assert tables[len(gram) - 1][number].tolist() == expected[gram].tolist()
        fewer = Counter({part: heard[part] - 1 for part in (gram, gram[:-1])})
        assert marginal[len(gram) - 1][number] == (gram not in slow_choice(fewer, least))


@pytest.mark.parametrize("held_out", [False, True])
@given(lines=texts("ab"))
def test_features_match_their_formulas(held_out, lines):
    batch, counts = batch_of(lines), slow_counts(lines)
    stream = Stream.of(batch)
    ngrams, _ = choose_ngrams(stream, 1)
    kept, tables = found(ngrams, stream, lines), BoundaryCounts.of(ngrams, batch).tables

    def log_ratio(one, other):
        return math.log2((one + 0.3) / (other + 0.3)) / 8

    expected = np.zeros((len(stream) + 1, FEATURES))
    for start, gram, gaps in slow_occurrences(lines):
        known = counts[gram] - own_counts(gaps) if held_out else counts[gram]
        (heard,), parts, cuts = np.split(known, [1, 4])
        if (start, gram) in kept:
            n, column = len(gram), sum(shorter + 9 for shorter in range(1, len(gram)))
            totals = log_ratio(heard, 0) / 2, *(log_ratio(part, 0) for part in parts)
            expected[start, column : column + 4] = totals
            expected[start + n, column + n + 5 : column + n + 9] = totals
            for gap, cut in enumerate(cuts):
                expected[start + gap, column + 4 + gap] = log_ratio(cut, heard - cut)
    if held_out:
        actual = held_out_features(ngrams, tables, stream)
    else:
        actual = features(ngrams, [evidence_of(table) for table in tables], stream)
    expected[:-1][stream.units == 0] = 0
    assert np.abs(actual - expected[:-1]).max() < 2 / 64


def random_network_and_input():
    chance = np.random.default_rng(0)
    stream = Stream.of(batch_of(["ab cab", "c", "abc ba ca"]))
    network = networks.Network.initial(chance)
    embeddings = chance.normal(0, 0.2, network.embeddings.shape).astype(np.float32)
    inputs = (chance.integers(-64, 64, (len(stream), FEATURES)) / 64).astype(np.float32)
    return replace(network, embeddings=embeddings).rounded(), stream, inputs


def slow_scores(parameters, embedded, inputs, trace):
    """In double precision. Each state is rounded down by as much as it was in the trace."""
    weights, biases = parameters[: len(parameters) // 2], parameters[len(parameters) // 2 :]
    utterances, roundings = trace.utterances, (each.clip(0, 8) % (1 / 64) for each in trace.sums)

    def activate(sums):
        return sums.clip(0, 8) - next(roundings)

    states = activate(inputs @ weights[0] + embedded + biases[0])
    apart = np.arange(len(states)) - np.arange(len(states))[:, None]
    together = utterances == utterances[:, None]
    for layer, reach in enumerate(networks.REACHES, 1):
        triples = np.hstack([(together & (apart == d)) @ states for d in (-reach, 0, reach)])
        states = states + activate(triples @ weights[layer] + biases[layer])
    return states @ weights[-1] + biases[-1]


def test_the_forward_pass_is_exact_and_the_backward_pass_is_its_gradient():
    network, stream, inputs = random_network_and_input()
    trace = network.forward(stream, inputs)
    parameters = [each.astype(float) for each in (*network.weights, *network.biases)]
    embedded = network.embeddings[trace.rows].sum(axis=1, dtype=float)
    assert (slow_scores(parameters, embedded, inputs, trace) == trace.scores).all()

    errors = np.random.default_rng(1).normal(size=trace.scores.shape).astype(np.float32)
    gradients, by_gap = network.backward(trace, errors)
    for values, gradient in zip([*parameters, embedded], [*gradients, by_gap], strict=True):
        before = errors * slow_scores(parameters, embedded, inputs, trace)
        values += 1e-7 * gradient
        after = errors * slow_scores(parameters, embedded, inputs, trace)
        assert (after - before).sum() / 1e-7 == pytest.approx((gradient**2).sum(), rel=0.001)


@pytest.mark.parametrize("fixed", [[], [3], [1, 2, 9]])
def test_spans_match_a_sum_over_every_segmentation(fixed):
    chance, gaps = np.random.default_rng(0), spans.LENGTHS + 4
    scores = chance.normal(size=(gaps, spans.SCORES)).astype(np.float32)
    scores[:, 0] -= 3  # so that long words have weight
    free = np.isin(np.arange(gaps), [0, *fixed, gaps - 1], invert=True)

    def uses(cuts):
        used = np.zeros(scores.shape)
        for start, stop in pairwise(np.flatnonzero(cuts)):
            length = min(stop - start, spans.LENGTHS)
            used[stop, [0, length]] += 1
            if length < spans.LENGTHS:
                used[start, spans.LENGTHS + length] += 1
        return used

    never_cut = range(5, 12)  # which leaves fewer ways to try
    scores[never_cut, 0] = -99
    options = [[False] if gap in never_cut else [False, True] for gap in range(gaps)]
    for gap in np.flatnonzero(~free):
        options[gap] = [True]
    scores[fixed, 0] = 0
    ways = np.array(list(product(*options)))
    used = np.array([uses(cuts) for cuts in ways])
    weights = np.exp((used * scores).sum(axis=(1, 2)))
    assert spans.best_cuts(scores, free).tolist() == ways[weights.argmax()].tolist()
    expected = np.average(used, axis=0, weights=weights) - used[5]
    assert spans.errors_of(scores, free, ways[5]) == pytest.approx(expected, abs=1e-5)


@given(texts(), st.integers(1, 30))
def test_pieces_are_whole_utterances_that_cover_the_stream(lines, size):
    stream = Stream.of(batch_of(lines))
    pieces = [piece.units.tolist() for piece in stream.pieces(size)]
    assert [unit for piece in pieces for unit in piece] == stream.units.tolist()
    assert {(piece[0], piece[-1]) for piece in pieces} == {(0, 1)}


def test_it_learns_what_no_diphone_shows():
    lines = ["xa by", "zaby"] * 20
    model = fit("context", TextInMemory.of(batch_of(lines)), Learning())
    assert lines_of(segment(model, batch_of(lines[:2]))) == lines[:2]


def test_a_model_with_tables_of_the_wrong_shape_is_refused():
    model = fit("context", TextInMemory.of(batch_of(["a b"])), Learning())
    with pytest.raises(ValueError, match="shape"):
        replace(model, evidence=model.evidence[::-1])
    with pytest.raises(ValueError, match="shape"):
        replace(model.network, embeddings=model.network.embeddings[:, :3])


def test_text_beyond_the_excerpt_is_counted_but_adds_no_ngrams(monkeypatch):
    monkeypatch.setattr(context, "EXCERPT_PHONES", 200)
    lines = [f"{number:04} {number * 7:05}" for number in range(1000)]
    text = TextInMemory.of(batch_of(lines))
    model = fit("context", text, Learning())
    assert max(map(len, model.ngrams.hashes)) <= len(text.excerpt(200).phones) < 400
    whole = BoundaryCounts.of(model.ngrams, batch_of(lines)).tables
    assert all((evidence_of(t) == e).all() for t, e in zip(whole, model.evidence, strict=True))


def test_it_beats_diphones_on_unheard_utterances(brent):
    training, test = Sample(0, 0, 2**31).of(brent), Sample(0, 2**31).of(brent)
    diphones, wide = (
        evaluate(segment(fit(label, TextInMemory.of(training), Learning()), test), test)["token"]
        for label in ("dibs-baseline", "context")
    )
    assert wide["f"] > 0.95 > 0.85 > diphones["f"]
