"""Phrasal DiBS (Daland & Pierrehumbert 2011): utterance edges stand in for word edges."""

from juncture.segmenting.diphones import DiphoneModel, model_from_edges
from juncture.segmenting.options import Learning
from juncture.segmenting.text import Text


def fit(text: Text, options: Learning, variant: str) -> DiphoneModel:
    counts = text.counts
    return model_from_edges(
        counts, counts.final, counts.initial, options.boundary_rate, options.threshold
    )
