"""The expected cuts were worked out from the spellings, and are model-written."""

from dataclasses import replace

import pyarrow as pa
import pytest

from juncture.pronouncing.languages.ko import morpheme_starts


def cut(speaker, *texts):
    spellings = pa.array(" ".join(texts).split(), pa.large_string())
    batch = replace(speaker.batch(texts), spellings=spellings).compacted()
    marks = zip(morpheme_starts(batch), batch.word_starts, batch.phones, strict=True)
    text = ""
    for starts_morpheme, starts_word, phone in marks:
        if starts_morpheme:
            text += " " if starts_word else "|"
        text += batch.symbols[phone]
    return text.strip()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("학교에서", "hakk͈jo|esʌ"),
        ("옷이 닭을", "os|i talk|ɯl"),
        ("강이 많아", "kaŋ|i man|a"),
        ("책을 놓고", "tɕʰɛk|ɯl lo|kʰo"),
        ("색연필", "sɛŋ|njʌnpʰil"),
        ("집에 간 사람", "tɕip|e ka|n salam"),
        ("학교에 갑니다", "hakk͈jo|e ka|mnita"),
        ("공부를 했다", "koŋpu|lɯl hɛt|t͈a"),
        ("사과 3 개를", "sakwa se kɛ|lɯl"),
        ("3명이 歷史를", "se|mjʌŋ|i jʌks͈a|lɯl"),
    ],
)
def test_morphemes_start_where_their_phones_do(korean, text, expected):
    assert cut(korean, text) == expected


def test_a_word_that_cannot_be_aligned_is_whole(speaker):
    assert cut(speaker("Seoul\t서울\n"), "Seoul에", "집이") == "sʌule tɕip|i"
