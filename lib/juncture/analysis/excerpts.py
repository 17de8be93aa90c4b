"""The two bounded excerpts that the analyses read. Each costs at most one pass over the corpus."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from juncture.analysis.evidence import Evidence
from juncture.segmenting.text import Text, TextInMemory


@dataclass(frozen=True, eq=False)
class Excerpts:
    evidence: Evidence

    @cached_property
    def day(self) -> TextInMemory:
        """A day of input from the test text, with its spellings.

        Copies of a file share their keys, so a sample takes an utterance from all of them at once.
        Only one is kept, or each of its projections would be frequent.
        """
        test = self.evidence.test
        sample = test.sample.share(
            self.evidence.options.analysis.day_words / test.counts.word_count
        )
        source: Text = self.training if self.evidence.one_text else test
        batch = source.within(sample).collect(spell=True)
        assert batch.keys is not None
        _, firsts = np.unique(batch.keys, return_index=True)
        return TextInMemory([batch.take(np.sort(firsts))], sample)

    @cached_property
    def training(self) -> TextInMemory:
        """The words for the curves. If one text is trained and tested on, the day is in it too."""
        text, options = self.evidence.training, self.evidence.options.analysis
        words = options.curve_words + (options.day_words if self.evidence.one_text else 0)
        excerpt = text.share(words / text.counts.word_count)
        return TextInMemory([excerpt.collect(spell=self.evidence.one_text)], excerpt.sample)
