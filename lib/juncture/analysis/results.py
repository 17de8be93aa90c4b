"""One corpus's part of results.json."""

from dataclasses import asdict
from typing import Any

import numpy as np
import pyarrow.compute as pc
from threadpoolctl import threadpool_limits

from juncture.analysis.evidence import Evidence
from juncture.analysis.word_edges import categories
from juncture.scoring.items import GOLD
from juncture.scoring.scores import plain, scores


def analyse(evidence: Evidence) -> dict[str, Any]:
    """The result depends on the evidence alone, and not on times, places or the machine."""
    profile = evidence.profile

    def items(condition: pc.Expression) -> int:
        return pc.sum(profile.filter(condition)["items"]).as_py() or 0

    models = {}
    for label, tallies in evidence.tallies.items():
        own, words = pc.field("model") == label, pc.field("kind") == "word"
        types = items(own & words), items(own), items(pc.field("model") == GOLD)
        models[label] = scores(tallies.sum(axis=0), types)
        if items((pc.field("model") == GOLD) & (pc.field("class") != "unknown")):
            rows = profile.filter(own), evidence.top_items.filter(own)
            with threadpool_limits(1):
                found = categories(*rows, evidence.options.analysis, np.random.default_rng(0))
            models[label]["categories"] = plain(found)
    skipped = {file.name: file.skipped for file in evidence.corpus.manifest.skipped}
    return asdict(evidence.census) | {"skipped": skipped, "models": models}
