"""Supervised DiBS, the model of both papers: p(# | xy) = count(x#y) / count(xy)."""

from juncture.segmenting.diphones import DiphoneModel
from juncture.segmenting.options import Learning
from juncture.segmenting.text import Text


def fit(text: Text, options: Learning, variant: str) -> DiphoneModel:
    counts = text.counts
    probability = counts.across / counts.heard
    return DiphoneModel(counts.symbols, counts.left, counts.right, probability, options.threshold)
