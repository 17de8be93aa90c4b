from collections import Counter
from dataclasses import replace
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given

import juncture
from examples import batch_of, lines_of, texts
from invented import TEN_WORDS, lines_of_ten_words
from juncture.errors import InputError
from juncture.scoring.scores import evaluate
from juncture.segmenting.model import fit, segment
from juncture.segmenting.models.discover import granularity
from juncture.segmenting.models.discover.first_format import PhoneCountingModel
from juncture.segmenting.models.discover.lattice import NO_VOWEL, Weights
from juncture.segmenting.models.discover.learning import Learner
from juncture.segmenting.models.discover.nuclei import nuclei
from juncture.segmenting.models.discover.substrings import LONGEST, WINDOW, Substrings
from juncture.segmenting.text import TextInMemory
from juncture.settings.learning import Learning


def invented(seed, count):
    return batch_of(lines_of_ten_words(seed, count))


def discovered(training, test, **settings):
    return segment(fit("discover", TextInMemory.of(training), Learning(**settings)), test)


def spellings(substrings):
    strings = [()]
    for prefix, last in zip(substrings.prefix[1:], substrings.last[1:], strict=True):
        strings.append((*strings[prefix], int(last)))
    return strings


def rows(utterances):
    return [tuple(utterances.values[a:b].tolist()) for a, b in pairwise(utterances.edges)]


@given(texts("ab"))
def test_the_candidates_are_the_repeated_substrings(lines):
    utterances = batch_of(lines).utterances
    places = [row[i:] for row in rows(utterances) for i in range(len(row))]
    heard = Counter(rest[:n] for rest in places for n in range(1, min(len(rest), LONGEST) + 1))
    substrings = Substrings.repeated_in(utterances)
    strings = spellings(substrings)
    assert sorted(strings[1:]) == sorted(string for string, count in heard.items() if count > 1)
    for rest, found in zip(places, substrings.find(utterances), strict=True):
        known = [rest[:n] for n in range(1, LONGEST + 1) if n <= len(rest) and heard[rest[:n]] > 1]
        assert [strings[number] for number in found if number] == known


def test_boundary_probabilities_equal_a_sum_over_every_segmentation():
    speech = invented(0, 60)
    vowels = np.isin(speech.symbols, list("aeiou"))
    learner = Learner.of(speech.utterances, vowels)
    weights = learner.learn(0.5)
    number = {string: i for i, string in enumerate(spellings(learner.substrings))}

    def weight(row, start, stop):
        word, spelled = row[start:stop], 1.0
        for end in range(start + 1, stop + 1):
            gram = number.get(row[start:end]) if end - start <= WINDOW else None
            if not gram:
                endings = (number.get(row[i:end]) for i in range(max(end - WINDOW, 0), end))
                gram = len(weights.step) // 2 + next(filter(None, endings), 0)
            spelled *= weights.step[gram]
        own = number.get(word, 0)
        lexical = (weights.familiar[own] + spelled * weights.stop[gram]) * weights.purity[own]
        length = weights.length[learner.sizes[[*word]].sum()]
        return lexical * length * (1 if vowels[[*word]].any() else NO_VOWEL)

    found, checked = learner.lattice.boundaries(weights), 0
    for first, row in zip(speech.utterances.edges, rows(speech.utterances), strict=False):
        if len(row) <= 9:
            cues, totals = learner.lattice.cues[first:], np.zeros(len(row))
            for cuts in product([False, True], repeat=len(row) - 1):
                starts = np.flatnonzero([True, *cuts])
                spans = pairwise([*starts, len(row)])
                totals[starts] += np.prod([cues[a] * weight(row, a, b) for a, b in spans])
            assert found[first : first + len(row)] == pytest.approx(totals / totals[0], abs=1e-4)
            checked += 1
    assert checked > 10


def test_each_word_is_predicted_from_all_the_others():
    words = np.random.default_rng(0).integers(0, 4, 120)
    words[-1], order, discount = 0, 4, granularity.DISCOUNT
    grams, history = [], (0,) * (order - 1)
    for word in words.tolist():
        grams.append((*history, word))
        history = (*history[1:], word) if word else (0,) * (order - 1)

    def kneser_ney(gram, heard):
        if not gram:
            return 0.25
        followers = Counter(each[-1] for each in heard if each[:-1] == gram[:-1])
        shorter = kneser_ney(gram[1:], [each[1:] for each in set(heard)])
        escaped = (1 + discount * len(followers)) * shorter
        return (max(followers[gram[-1]] - discount, 0) + escaped) / (followers.total() + 1)

    expected = [kneser_ney(gram, grams[:i] + grams[i + 1 :]) for i, gram in enumerate(grams)]
    found = granularity.left_out_probabilities(words, np.full(len(words), 0.25), order)
    assert found == pytest.approx(expected)


def test_the_lowest_point_is_that_of_the_parabola():
    x = np.arange(5.0)
    assert granularity.lowest_point(x, (x - 2.3) ** 2) == pytest.approx(2.3)
    assert granularity.lowest_point(x, -x) == 4


def test_scrambling_the_gold_spaces_changes_nothing():
    gold = invented(0, 300)
    scrambled = gold.cut(np.random.default_rng(1).random(len(gold.phones)) < 0.4)
    assert lines_of(scrambled) != lines_of(gold)
    assert lines_of(discovered(scrambled, scrambled)) == lines_of(discovered(gold, gold))


def test_it_finds_the_words_of_an_invented_language_in_new_utterances():
    test = invented(1, 100)
    assert evaluate(discovered(invented(0, 500), test), test)["token"]["f"] > 0.95


@pytest.mark.parametrize(("utterances", "length"), [(100, 8), (1, 400)])
def test_it_finds_three_syllable_words_that_are_all_equally_likely(utterances, length):
    words, choose = ["tupiro", "golabu", "bidaku", "padoti"], np.random.default_rng(0)
    gold = batch_of([" ".join(choose.choice(words, length)) for _ in range(utterances)])
    assert lines_of(discovered(gold, gold)) == lines_of(gold)


@pytest.fixture(scope="module")
def model():
    return fit("discover", TextInMemory.of(invented(0, 300)), Learning())


def test_the_lexicon_counts_the_words_of_the_training_text(model):
    said = Counter(" ".join(lines_of(segment(model, invented(0, 300)))).split())
    listed = [("".join(phones), count) for phones, count in model.lexicon()]
    assert listed == sorted(said.items(), key=lambda entry: (-entry[1], entry[0]))
    assert set(said) == set(TEN_WORDS)


def test_a_model_that_counts_phones_takes_its_lengths_from_one_phone(model):
    own, speech = model.segmenter, batch_of(["badukimostalin"])
    only_two = Weights(*own.weights)._replace(length=np.array([1e-30, 1.0]))
    counting = PhoneCountingModel(own.symbols, own.vowels, own.substrings, own.cues, only_two)
    assert lines_of(segment(counting, speech)) == ["ba du ki mo st al in"]


@pytest.mark.parametrize("table", Weights._fields)
@pytest.mark.parametrize("damage", [lambda table: table[:2], np.negative, np.atleast_2d])
def test_damaged_weights_are_refused(model, table, damage):
    weights = Weights(*model.segmenter.weights)
    damaged = weights._replace(**{table: damage(getattr(weights, table))})
    with pytest.raises(ValueError, match=r"shapes|too large|negative"):
        replace(model.segmenter, weights=damaged)


@pytest.mark.parametrize("prefix", [[0, 0, 2], [0, 0, 9], [0, 0, -1], [0, 0], [0, 0, 0.5]])
def test_a_damaged_trie_is_refused(prefix):
    with pytest.raises(ValueError, match="substrings"):
        Substrings(np.array(prefix), np.array([0, 0, 1]))


def test_an_empty_text_is_refused():
    with pytest.raises(InputError, match="no whole utterance"):
        fit("discover", TextInMemory.of(invented(0, 5)).share(0), Learning())


def test_the_vowels_of_an_unknown_alphabet_are_found():
    speech = batch_of(["p1t2 k3", "1 t1k3p", "k2p3 t2", "3 p1k1", "2 t3t1 p2", "1"])
    found = nuclei(speech.symbols, speech.utterances, None)
    assert np.array(speech.symbols)[found].tolist() == ["1", "2", "3"]


def test_unknown_vowels_are_found_where_every_utterance_has_a_known_one():
    speech = batch_of(["p1ta k3t1", "pa t1k3p", "k1p3 ta", "t3 pak1", "ka t3t1 p3"])
    found = nuclei(speech.symbols, speech.utterances, None)
    assert np.array(speech.symbols)[found].tolist() == ["1", "3", "a"]


def test_any_sign_may_be_a_word_where_none_take_turns():
    choose = np.random.default_rng(0)
    speech = batch_of(["".join(choose.choice(list("あかさたなはまや"), 40)) for _ in range(50)])
    assert nuclei(speech.symbols, speech.utterances, None).all()


@pytest.mark.parametrize(
    "vowels", [pytest.param("&679AEIOQUaeiou#%()*3RLM~", marks=pytest.mark.slow), None]
)
def test_brent(brent, vowels):
    output = discovered(brent, brent, vowels=vowels)
    assert evaluate(output, brent)["token"]["f"] > 0.9


def test_a_language_of_long_words_and_simple_syllables(data):
    gold = juncture.read(data("far-afield/natugu.txt"), format="chars").batch
    assert evaluate(discovered(gold, gold), gold)["token"]["f"] > 0.5


@pytest.mark.slow
def test_korean_child_directed_speech(phonemized):
    gold = phonemized("phonemized/languages/korean.txt")
    assert evaluate(discovered(gold, gold), gold)["token"]["f"] > 0.54
