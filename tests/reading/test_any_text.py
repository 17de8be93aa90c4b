"""No text crashes a reader, and nothing is lost or invented on the way to the scores."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from juncture.core.phrases import Joint
from juncture.corpus.phonemizing import phonemize_scripts
from juncture.corpus.recipe import Recipe
from juncture.errors import InputError
from juncture.io.decoding import decode
from juncture.reading.format import LineError, format_names
from juncture.reading.pieces import Piece
from juncture.reading.unpacking import Source
from juncture.scoring.tallies import Tally, tally_of
from juncture.settings.pronunciation import Pronunciation
from juncture.settings.reading import Reading

SPACES = ["\n", "\n", " ", " ", "\t", "\r", "\x0b", "\x85", "\u2028", "\u200b"]
WORDS = ["dog", "it's", "국물", "3", "哲", "xxx", "\u0301"]
CHAT = ["*MOT:\t", "\n*MOT:\t", "\n%mor:\t", "n|a", "[/]", "[x 2]", "[: a b]", "@ID:\t", "\x15"]
MARKUP = [";eword", ";esyll", "<tdmsfiletext>", "<title>", '<doc id="1">', "&#10;", '{"id":']
FRAGMENTS = [*SPACES, *WORDS, *CHAT, *MARKUP, *"()<>[]\"',.;_+-&@#"]
OPENINGS = {
    "chat": "@Participants:\tMOT Mother\n*MOT:\t",
    "childes-db": "speaker_role,gloss\nMother,",
    "conllu": "1\t",
    "table": "id,text\n1,",
}
CLOSINGS = {"conllu": "\t_\tNOUN\t_\t_\t_\t_\t_\t_"}
PIECE = Piece(Source("text"), 0, 0, 0, "")

bodies = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=25).map("".join)


def utterances_in(phrases):
    return len(phrases) - (0 if phrases.joints is None else sum(phrases.joints == Joint.PAUSE))


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", format_names())
@given(st.lists(bodies, min_size=1, max_size=3))
def test_every_word_is_scored_or_counted_as_dropped(name, language, texts):
    recipe = Recipe.settle(
        name, Reading(encoding="utf-8", split_at_commas=True), Pronunciation(language=language)
    )
    try:
        framed = (OPENINGS.get(name, "") + text + CLOSINGS.get(name, "") for text in texts)
        decoded = [decode(text.encode(), "utf-8", "text") for text in framed]
        scripts = [recipe.format.read(text, recipe.reading) for text in decoded]
    except (InputError, LineError):
        return
    group = phonemize_scripts([PIECE] * len(texts), scripts, recipe)
    batch, dropped = group.batch, group.dropped
    each = [recipe.format.split(script.text, recipe.reading.language) for script in scripts]
    unread = [words for script in scripts for words in script.dropped.words]
    words = sum(len(phrases.words) for phrases in each) + sum(unread)
    scored = tally_of(batch, batch)
    assert scored[Tally.WORDS] + sum(dropped["words"].to_pylist()) == words
    assert scored[Tally.UTTERANCES] + len(dropped) == sum(map(utterances_in, each)) + len(unread)
    assert (batch.words.lengths > 0).all()
    assert batch.classes is None or len(batch.classes) == batch.word_count
    assert all(
        line <= decoded[i].count("\n") + 1 for i, line in zip(batch.files, batch.lines, strict=True)
    )
