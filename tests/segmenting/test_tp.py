import math
from collections import Counter
from fractions import Fraction
from itertools import pairwise
from statistics import fmean

import pytest
from hypothesis import assume, given

from examples import batch_of, lines_of, texts
from juncture.segmenting.model import fit, segment
from juncture.segmenting.models.tp import VARIANTS
from juncture.segmenting.text import TextInMemory
from juncture.settings.learning import Learning


def slow_tp(variant, training, test):
    measure, threshold = variant.split("-")
    stream = "#" + "#".join(training).replace(" ", "") + "#"
    units, pairs = Counter(stream[1:]), Counter(pairwise(stream))
    formula = {
        "forward": lambda x, y: Fraction(pairs[x, y], units[x]),
        "backward": lambda x, y: Fraction(pairs[x, y], units[y]),
        "mi": lambda x, y: math.log2(Fraction(pairs[x, y] * pairs.total(), units[x] * units[y])),
    }[measure]
    cohesion = {pair: formula(*pair) for pair in pairs}
    mean = fmean(cohesion.values())
    if threshold == "absolute":
        assume(all(abs(value - mean) > 1e-9 for value in cohesion.values()))
    for line in test:
        phones = line.replace(" ", "")
        values = [cohesion.get(pair, -math.inf) for pair in pairwise(f"#{phones}#")]
        words = phones[0]
        for i in range(1, len(phones)):
            is_dip = values[i - 1] > values[i] < values[i + 1]
            is_cut = is_dip if threshold == "relative" else values[i] <= mean
            words += f" {phones[i]}" if is_cut else phones[i]
        yield words


@pytest.mark.parametrize("variant", VARIANTS)
@given(training=texts("abc"), test=texts("abcd"))
def test_each_variant_matches_its_definition(variant, training, test):
    model = fit(f"tp:{variant}", TextInMemory.of(batch_of(training)), Learning())
    assert lines_of(segment(model, batch_of(test))) == list(slow_tp(variant, training, test))
