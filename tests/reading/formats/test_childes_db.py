import pytest

from juncture.errors import InputError
from juncture.reading import pieces
from juncture.reading.format import LineError
from juncture.reading.formats import childes_db
from juncture.settings.reading import Reading

OLD = """id,gloss,part_of_speech,speaker_role,target_child_age
1,have_to eat ice+cream,mod v n,Mother,548
2,no,co,Target_Child,548
3,NA,NA,Mother,548
4,look,v,Father,1096
"""
NEW = """,id,gloss,corpus_name,part_of_speech,speaker_role,target_child_age
1,1,have_to eat ice+cream,Test,mod v n,Mother,18.0041
2,2,no,Test,co,Target_Child,18.0041
3,3,,Test,,Mother,18.0041
4,4,look,Test,v,Father,36.0083
"""
ADULTS = ["have|to|eat|ice+cream", "look"]


def quoted(table):
    return "".join('"' + line.replace(",", '","') + '"\n' for line in table.splitlines())


@pytest.mark.parametrize("table", [OLD, NEW])
@pytest.mark.parametrize(
    "save",
    [
        str,
        quoted,
        lambda table: "\ufeff" + table.replace("\n", "\r\n"),
        lambda table: table.replace(",", ";").replace(".", ","),
        lambda table: "sep=;\n" + table.replace(",", ";"),
        lambda table: table.replace(",", "\t"),
        lambda table: table.replace(",", ", "),
        lambda table: "Exported utterances\n\n" + table + ",,,,\n",
        lambda table: table.partition("\n")[0].upper() + "\n" + table.partition("\n")[2],
    ],
)
def test_both_layouts_as_spreadsheets_save_them(phrases, write, corpus, table, save):
    assert phrases("childes-db", save(table)) == ADULTS
    assert phrases("childes-db", save(table), max_age=24) == ADULTS[:1]
    assert corpus(write("a.csv", save(table)), language="en").manifest.format == "childes-db"


def test_tags_and_drops():
    script = childes_db.read(OLD, Reading())
    assert script.tags.to_pylist() == ["", "", "v", "n", "v"]
    assert script.dropped[:2] == ([2, 3], ["other-speaker", "no-words"])


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (OLD + "5,well, look,v,Mother,548\n", "line 6: the row has 6 fields"),
        (OLD + '5,"look,v,Mother,548\n', "line 6: not valid CSV"),
        ("id,text\n1,hello\n", "no column .gloss."),
        ("gloss,speaker_role,token_order\nlook,Mother,1\n", "table of tokens"),
    ],
)
def test_an_ambiguous_table_is_refused(write, corpus, table, cause):
    with pytest.raises(InputError, match=cause):
        corpus(write("a.csv", table), language="en", format="childes-db").read()


def test_the_real_layouts_agree_on_ages(data, corpus):
    for name in ("Bliss-childes-db-2017.csv", "Bliss-childes-db-later.csv"):
        path = data("childes-samples") / name
        words = [corpus(path, language="en", max_age=age).read()[1].words for age in (60, 200)]
        assert 0 < words[0] < words[1]


def with_ages(*ages):
    return "gloss,speaker_role,target_child_age\n" + "".join(f"a,Mother,{age}\n" for age in ages)


def test_one_age_does_not_turn_a_table_into_days(phrases):
    table = with_ages(18.5, 96.25, 250.5)
    with pytest.raises(LineError, match=r"unit of the ages is unclear.*age_unit"):
        phrases("childes-db", table, max_age=36)
    assert len(phrases("childes-db", table, max_age=36, age_unit="months")) == 1
    assert len(phrases("childes-db", table)) == 3


@pytest.mark.parametrize(
    ("age", "younger"), [("6.4E+01", 12), ("64", 12), ('"64,0"', 12), ("1.948e3", 400)]
)
def test_ages_as_spreadsheets_write_them(phrases, age, younger):
    assert phrases("childes-db", with_ages(age, younger), min_age=64, max_age=64) == ["a"]


def test_a_row_in_another_language(phrases):
    table = "gloss,speaker_role,language\nyes,Mother,eng\npan,Mother,spa eng\n"
    assert phrases("childes-db", table, language="en") == ["yes"]
    assert phrases("childes-db", table, language="es-419") == ["pan"]


@pytest.mark.parametrize(("later", "kept"), [(1500, 2000), (300, None)])
def test_the_pieces_of_a_table_share_a_unit(write, corpus, monkeypatch, later, kept):
    monkeypatch.setattr(pieces, "PIECE_BYTES", 4999)
    path = write("a.csv", with_ages(*[200] * 2000, *[later] * 2000))
    if kept:  # 200 days are under 7 months
        assert corpus(path, language="en", max_age=7).read()[1].words == kept
    else:
        with pytest.raises(InputError, match="from 200 to 300"):
            corpus(path, language="en", max_age=7)
