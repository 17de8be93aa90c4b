import csv
import gzip
import io
import json
import zipfile

import pyarrow as pa
import pytest
from pyarrow import parquet

from examples import lines_of
from juncture.core.joining import concatenate
from juncture.errors import InputError
from juncture.reading import pieces

TEXTS = ['"Look," she said', "a dog\nand a cat", "", 'the 5" nail', "null"]
ROWS = [{"id": i, "text": text, "who": "ab"[i % 2]} for i, text in enumerate(TEXTS)]


def as_csv(rows, **dialect):
    written = io.StringIO()
    writer = csv.DictWriter(written, list(rows[0]), **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return written.getvalue().encode()


def as_json_lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


def as_parquet(rows):
    written = io.BytesIO()
    parquet.write_table(pa.Table.from_pylist(rows), written, row_group_size=700)
    return written.getvalue()


def zipped(content):
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as archive:
        archive.writestr("a.parquet", content)
    return written.getvalue()


SAVED = {
    "a.csv": as_csv,
    "semicolons.csv": lambda rows: as_csv(rows, delimiter=";", quoting=csv.QUOTE_ALL),
    "titled.csv": lambda rows: b"\xef\xbb\xbfMy corpus,,\n\n" + as_csv(rows) + b",,\n",
    "a.tsv": lambda rows: as_csv(rows, delimiter="\t", lineterminator="\n"),
    "csv-without-a-suffix": as_csv,
    "a.csv.gz": lambda rows: gzip.compress(as_csv(rows)),
    "a.jsonl": as_json_lines,
    "json-without-a-suffix": as_json_lines,
    "a.parquet": as_parquet,
    "a.parquet.gz": lambda rows: gzip.compress(as_parquet(rows)),
    "a.zip": lambda rows: zipped(as_parquet(rows)),
}


@pytest.fixture
def read(write, corpus):
    def batch(name, content, **settings):
        return concatenate(corpus(write(name, content), **settings).read()[0])

    return batch


@pytest.mark.parametrize("name", SAVED)
def test_a_table_is_read_and_sampled_as_its_text_in_a_plain_file(read, name):
    table = read(name, SAVED[name](ROWS), language="en")
    plain = read("plain.txt", "\n".join(TEXTS), language="en")
    assert (lines_of(table), table.keys.tolist()) == (lines_of(plain), plain.keys.tolist())
    assert table.metadata.to_pydict() == {"id": list("0011334"), "who": list("aabbbba")}


@pytest.mark.parametrize(
    ("name", "lines"),
    [("a.csv", [3, 3, 6, 6, 7]), ("a.jsonl", [2, 2, 4, 4, 5]), ("a.parquet", [2, 2, 4, 4, 5])],
)
def test_an_utterance_has_the_line_of_its_row(read, name, lines):
    batch = read(name, SAVED[name](ROWS), language="en")
    assert batch.lines.tolist()[-5:] == lines


@pytest.mark.parametrize("name", ["titled.csv", "a.tsv", "a.jsonl", "a.parquet", "a.parquet.gz"])
def test_pieces_change_nothing_and_outlive_added_rows(write, corpus, monkeypatch, name):
    rows = [{"id": i, "text": f'a{i} ;eword\n"b" ;eword'} for i in range(2000)]
    path = write(name, SAVED[name](rows))
    uncut = concatenate(corpus(path).read()[0])
    monkeypatch.setattr(pieces, "PIECE_BYTES", 4999)
    digests = [piece.digest for _, piece in corpus(path).manifest.pieces]
    cut = concatenate(corpus(path).read()[0])
    assert len(digests) > 8
    assert lines_of(cut) == lines_of(uncut)
    assert (cut.lines.tolist(), cut.keys.tolist()) == (uncut.lines.tolist(), uncut.keys.tolist())
    assert cut.metadata.to_pydict() == uncut.metadata.to_pydict()
    longer = corpus(write(name, SAVED[name](rows + rows[:9]))).manifest
    assert set(digests[:-2]) < {piece.digest for _, piece in longer.pieces}


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.tsv", 'id\ttext\n1\t"a dog\n2\ta cat"\n3\t"no," I said\n', 4),
        ("a.csv", "text\nyes, a dog\nno\n", 3),
        ("a.csv", 'id, text\n1, "yes, a dog"\n2\n3, no,,\n', 3),
        ("a.csv", "id,text\n1,yes\nid,text\n2,no\n", 2),
        ("a.jsonl", '{"text": "yes", "n": 1}\n\n{"n": "x", "text": "no", "m": NaN}\n{"n": []}', 2),
        ("a.jsonl", '{"text": "yes"}\n{"text": "no\\ud800"}\n', 1),
        ("a.jsonl", '{"id": "1", "url": "u", "title": "dog", "text": "a dog"}\n', 1),
        ("a.jsonl", json.dumps({"pad": "x" * 40_000, "text": "yes"}), 1),
    ],
)
def test_tables_as_they_are_really_written(read, name, content, said):
    assert read(name, content, language="en").utterance_count == said


@pytest.mark.parametrize("name", ["a.csv", "a.jsonl", "a.parquet", "csv-without-a-suffix"])
def test_the_column_is_named_or_else_the_columns_are_listed(read, name):
    content = SAVED[name]([{"id": i, "Sentence": "dog"} for i in range(3)])
    with pytest.raises(InputError, match=r"no column 'text'.* id, Sentence"):
        read(name, content, language="en")
    assert lines_of(read(name, content, language="en", column="sentence")) == ["dɔɡ"] * 3


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.jsonl", '{"text": "yes"}\n{"text": "no\n', "line 2: not a JSON object"),
        ("a.csv", 'id,text\n1,"yes\n2,"no\n', "line 2: not valid CSV"),
        ("a.csv", "id,text\n1,yes\n2,no, never\n", "line 3: the row has 3 fields"),
        ("a.parquet", as_parquet(ROWS)[:-9], r"a\.parquet cannot be read"),
        ("a.csv", "id,text\n1,<p>yes</p>\n", "column 'text' is XML or HTML"),
    ],
)
def test_a_broken_table_is_refused(read, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read(name, content, language="en")


@pytest.mark.parametrize(
    ("cell", "settings"),
    [("ð ə ;eword d ɔ ɡ ;eword", {}), ("ð_ə d_ɔ_ɡ", {}), ("ðə dɔɡ", {"format": "chars"})],
)
def test_a_column_of_phones(read, cell, settings):
    batch = read("a.csv", as_csv([{"id": 1, "text": cell}]), **settings)
    assert (lines_of(batch), batch.words.lengths.tolist()) == (["ðə dɔɡ"], [2, 3])


def test_ipa_childes_has_its_own_phones_and_the_standard_keys(read):
    table = (
        "gloss,ipa_transcription,speaker_role,target_child_name,target_child_age,stem\n"
        "dog,d ɑ g WORD_BOUNDARY,Mother,Eve,18.5,dog\n"
        "no,n oʊ WORD_BOUNDARY,Target_Child,Eve,18.5,no\n"
        "xxx,z z WORD_BOUNDARY,Mother,Eve,18.5,\n"
    )
    batch = read("a.csv", table, language="en")
    assert lines_of(batch) == ["dɑg"]
    [row] = batch.metadata.to_pylist()
    assert (row["child"], row["role"], row["age"]) == ("Eve", "Mother", "18.5")
    assert not {"gloss", "stem", "ipa_transcription"} & set(row)
    assert lines_of(read("a.csv", table, language="en", column="gloss")) == ["dɔɡ"]


def test_a_row_in_another_language_is_counted(write, corpus):
    path = write("a.csv", "text,language\nyes,eng\npan,spa\nno,en-GB\ndog,\n")
    census = corpus(path, language="en").read()[1]
    assert (census.utterances, census.dropped["other-language"].utterances) == (3, 1)


def test_a_table_of_something_else_is_skipped_in_a_folder(write, corpus):
    write("c/speakers.csv", "name,age\nEve,2\n")
    manifest = corpus(write("c/a.txt", "a dog\n").parent, language="en").manifest
    assert [file.name for file in manifest.skipped] == ["speakers.csv"]


def test_a_table_of_text_that_opens_with_markup_is_not_skipped_among_others(write, corpus):
    write("c/a.jsonl", '{"text": "a dog"}\n')
    folder = write("c/b.jsonl", '{"text": "[[cat]]"}\n').parent
    with pytest.raises(InputError, match=r"b\.jsonl is .* wiki markup.*--format text"):
        corpus(folder, language="en")
    assert corpus(folder, language="en", format="text").read()[1].words == 3


@pytest.mark.parametrize("age", ["18.5", "18,5", "1.85E+01", "１８．５"])
def test_labels_are_the_same_however_they_were_typed(read, age):
    batch = read("a.csv", f"TEXT;AGE;Child\nyes;{age};Zoe\u0308\n", language="en")
    assert (batch.metadata["age"][0].as_py(), batch.metadata["child"][0].as_py()) == ("18.5", "Zoë")
