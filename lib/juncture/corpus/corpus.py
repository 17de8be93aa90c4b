"""A corpus read in this process, with no Spark."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from juncture.core.batch import Batch, inventory
from juncture.core.ragged import Array
from juncture.core.sampling import first_keys
from juncture.corpus.census import Census, CensusTaker
from juncture.corpus.phonemizing import Phonemized, Wanted
from juncture.corpus.recipe import Recipe
from juncture.corpus.workers import phonemize_on_all_cores
from juncture.errors import InputError
from juncture.io import files
from juncture.reading.manifest import Manifest, list_entries, make_manifest
from juncture.settings.options import Options


@dataclass(frozen=True)
class Corpus:
    """The files of a corpus, and how to read them."""

    name: str
    manifest: Manifest
    recipe: Recipe

    @classmethod
    def of(cls, name: str, manifest: Manifest, options: Options) -> "Corpus":
        shown: dict[str, Any] = manifest.settings
        reading = options.reading
        if manifest.format in ("tagged", "chars", "table"):  # the survey has weighed those set
            reading = replace(reading, phone_separator=None, word_separator=None)
        reading = replace(reading, **shown)
        try:
            recipe = Recipe.settle(manifest.format, reading, options.pronunciation)
        except InputError as error:  # a job may have many corpora
            raise InputError(f"{name}: {error}") from None
        return cls(name, manifest, recipe)

    @classmethod
    def open(cls, paths: Sequence[str], options: Options, unmarked: str | None = None) -> "Corpus":
        """`unmarked` is the format of files that show none, if no language is set either."""
        entries = list_entries([files.absolute(path) for path in paths])
        manifest = make_manifest(entries, options.reading, options.design.exclude)
        if manifest.format is None and options.pronunciation.language is None:
            manifest = replace(manifest, format=unmarked)
        if unmarked and manifest.format == "table" and options.pronunciation.language is None:
            manifest = replace(manifest, settings={"column_format": unmarked} | manifest.settings)
        return cls.of(", ".join(paths), manifest, options)

    def phonemize(self, wanted: Wanted) -> Iterator[Phonemized]:
        pieces = [piece for _, piece in self.manifest.pieces]
        return phonemize_on_all_cores(pieces, self.recipe, wanted)

    def read(
        self, *, spell: bool = True, classify: bool = True, metadata: bool = True
    ) -> tuple[list[Batch], Census]:
        """All the utterances, with one numbering of phones and their true files, lines and keys."""
        taker = CensusTaker(len(self.manifest.files))
        groups = list(self.phonemize(Wanted(spell, classify, metadata)))
        for group in groups:
            taker.add(group)
        census = taker.census()
        census.check(self.name, self.recipe)
        file_of, lines_before, keys = self.places(
            np.concatenate([group.checksums for group in groups]),
            np.concatenate([group.phrase_counts for group in groups]),
        )
        heard = [group.batch.compacted() for group in groups]
        symbols = inventory(batch.symbols for batch in heard)
        syllabified = all(each.syllable_starts is not None for each in heard if each.word_count)
        morphemes = any(each.morpheme_starts is not None for each in heard)
        batches, done = [], 0
        for group, batch in zip(groups, heard, strict=True):
            assert batch.files is not None
            piece = batch.files + done
            untagged = morphemes and batch.morpheme_starts is None
            placed = replace(
                batch.renumbered(symbols),
                syllable_starts=batch.syllable_starts if syllabified else None,
                morpheme_starts=batch.word_starts if untagged else batch.morpheme_starts,
                files=file_of[piece],
                lines=lines_before[piece] + batch.lines,
                keys=keys[piece] + batch.keys,
            )
            if placed.word_count:
                batches.append(placed)
            done += len(group.pieces)
        return batches, census

    def places(self, checksums: Array, phrase_counts: Array) -> tuple[Array, Array, Array]:
        """For each piece: its file, the lines before it, and the key of its first utterance."""
        file_of = np.array([file for file, _ in self.manifest.pieces])
        lines_before = np.array([piece.lines_before for _, piece in self.manifest.pieces])
        return file_of, lines_before, first_keys(file_of, checksums, phrase_counts)
