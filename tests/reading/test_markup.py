"""A file that is not prose gives its speech alone, or is refused by the name of its format."""

import pytest

from juncture.core.joining import concatenate
from juncture.errors import InputError
from juncture.reading.markup import markup_in

MARKUP = [
    ("SubRip", "1\n00:00:01,000 --> 00:00:02,500\nHello there.\n"),
    ("WebVTT", "WEBVTT\n\n00:01.000 --> 00:02.000\nHello\n"),
    ("SubStation", "[Script Info]\nTitle: a film\n"),
    ("TextGrid", 'File type = "ooTextFile"\nObject class = "TextGrid"\n'),
    ("ELAN", '<?xml version="1.0"?>\n<ANNOTATION_DOCUMENT AUTHOR="">\n'),
    ("XML", '<?xml version="1.0"?>\n<TEI>hello</TEI>\n'),
    ("HTML", "<p>Hello <b>there</b></p>\n"),
    ("JSON", '[\n  {\n    "text": "hello"\n  }\n]\n'),
    ("JSON", '[{"text": "hello"}]'),
    ("JSON", '{\n  "document": [{"form": "hello"}]\n}\n'),
    ("Sejong", "BTAA0001-00000012\t프랑스의\t프랑스/NNP + 의/JKG\n"),
    ("speech transcript", "b/ 그럼 (3시)/(세 시)에 보자\n"),
    ("part-of-speech", "The/DT dog/NN runs/VBZ ./.\n"),
    ("treebank", "(S (NP (DT The) (NN dog)) (VP (VBZ runs)))\n"),
    ("Toolbox", "\\ref 1\n\\tx ncblo lcng\n\\ft the man\n"),
    ("LaTeX", "\\documentclass{article}\n"),
    ("times", "[00:01.20] hello\n[00:03.40] there\n"),
    ("table", "id\tsentence\n1\tA cat.\n"),
    ("table", "LJ1|A dog\nLJ2|A cat\nLJ3|No\n"),
    ("ids", "1272-128104-0000 HELLO THERE\n1272-128104-0001 GOOD DAY\n"),
    ("ids", "LJ001-0001|A dog\nLJ001-0002|A cat\n"),
    ("ids", "a dog (spk1_001)\na cat (spk1_002)\n"),
    ("times", "[00:12.00]a dog\n[00:15.30]a cat\n"),
    ("times", "0 4679 a dog\n4679 9000 a cat\n"),
    ("a word a line", "EU NNP B-NP\nrejects VBZ B-VP\n"),
    ("YAML", "- text: a dog\n  id: 1\n- text: a cat\n  id: 2\n"),
    ("speech transcript", "그래\n좋아\n(3시)/(세 시)에 보자\n응\n그래\n"),
    ("speech transcript", "A: (3시)/(세 시)에 보자\nB: 그래\n"),
    ("noise", "a dog [laughter] ran\n<noise> a cat\n"),
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(("name", "text"), MARKUP)
def test_markup_is_refused_by_name(write, corpus, name, text, encoding):
    with pytest.raises(InputError, match=rf"a\.txt is .*{name}"):
        corpus(write("a.txt", text.encode(encoding)), language="en", encoding=encoding)


def test_markup_among_plain_files_is_refused_too(write, corpus):
    write("c/a.txt", "hello\n")
    with pytest.raises(InputError, match=r"b\.txt is SubRip.*exclude"):
        corpus(write("c/b.txt", MARKUP[0][1]).parent, language="en")


STRAYS = {"code.txt": "<p>a dog</p>\n", "turns.txt": "A: a dog\nB: a cat\n"}


@pytest.fixture
def among_prose(write):
    """Writes some files among so many of prose, and gives their folder."""

    def make(strays, count):
        texts = strays | {f"{number}.txt": "hello\n" for number in range(count)}
        paths = [write(f"c/{name}", text) for name, text in texts.items()]
        return paths[0].parent

    return make


def test_a_few_short_strays_among_many_plain_files_are_skipped_and_listed(among_prose, corpus):
    found = corpus(among_prose(STRAYS, 200), language="en")
    assert [file.name for file in found.manifest.skipped] == list(STRAYS)
    assert found.read()[1].words == 200


def test_files_that_are_said_to_be_text_are_read_as_one_file_would_be(among_prose, corpus, write):
    folder = among_prose(STRAYS, 200)
    joined = write("one.txt", "".join(path.read_text() for path in sorted(folder.iterdir())))
    many, one = (corpus(path, language="en", format="text") for path in (folder, joined))
    assert many.read()[1].words == one.read()[1].words > 200


@pytest.mark.parametrize("name", STRAYS)
@pytest.mark.parametrize(("repeats", "count"), [(1, 99), (2000, 200)], ids=["common", "long"])
def test_a_common_or_long_stray_still_stops_the_run(among_prose, corpus, name, repeats, count):
    with pytest.raises(InputError, match=f"{name} is (XML|dialogue)"):
        corpus(among_prose({name: STRAYS[name] * repeats}, count), language="en")


@pytest.mark.parametrize(
    "text",
    [
        "<바다>를 보았다",
        "x < y and y > z",
        "and/or he/she",
        "At 10:30 we left.",
        "[Laughs] Yes",
        "A page starts with <html>.",
        "# of cats is high",
        "B-52 is a plane\nCOVID-19 is not",
        "GO IN THERE\nCOME IN HERE",
    ],
)
def test_prose_is_no_markup(text):
    assert markup_in(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "= = = childes/Eve/010600.cha = = =\n*MOT:\ta dog.\n[points]\n*CHI:\tno [nods] way.\n",
        "*MOT:\t&-um a dog@f .\n%mor:\tdet|a n|dog .\n*MOT:\txxx yes .\n*CHI:\tno way .\n",
        "A:\ta dog.\nB:\tno way.\n",
        "A: a <laughter> dog.\nB: [noise] no way.\n",
        "Speaker 1: a\nSpeaker 1: dog\nSpeaker 2: no\nSpeaker 2: way\n",
    ],
)
def test_turns_without_a_header_give_the_speech_alone(write, corpus, text):
    batch = concatenate(corpus(write("a.train", text), language="en", roles=["*"]).read()[0])
    assert batch.spellings.to_pylist() == ["a", "dog", "no", "way"]
    assert len(batch.metadata["speaker"].unique()) == 2


@pytest.mark.parametrize(
    "text",
    [
        "Hello, world\nHi, there\nBye, now\nYes, please\n",
        "We sent it.\nsound, text, pictures\nAll of it came.\n",
        "3:30\n10:15\n",
        "02-555-0134 is ours\n02-555-0135 is theirs\n",
        " ".join(map(str, range(300))),
        "我 爱 你 " * 100,
    ],
)
def test_odd_prose_is_still_prose(write, corpus, text):
    assert corpus(write("a.txt", text), language="en").recipe.reading.format == "text"


def test_a_suffix_of_markup_is_heeded_unless_the_format_is_set(write, corpus):
    path = write("a.md", "A dog.\n")
    with pytest.raises(InputError, match=r"is a \.md file"):
        corpus(path, language="en")
    assert corpus(path, language="en", format="text").read()[1].words == 2


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.txt", "A dog. So formula_12 is.\n"), ("a.jsonl", '{"text": "A dog. Use codice_2 now."}')],
)
def test_wikiextractors_placeholders_are_damage_in_any_written_text(write, corpus, name, text):
    census = corpus(write(name, text), language="en").read()[1]
    assert (census.words, list(census.dropped)) == (2, ["damaged"])
