"""No figure in the terminal, on the page or in a CSV file can be taken for another."""

import copy
import html
import re

import pytest

from juncture.report.outputs import summary
from juncture.report.page import page as page_of
from juncture.report.page import sections_of

SCORE_TABLES = ("headline", "f-scores", "scores", "english/classes", "english/trade-off")


@pytest.fixture(scope="module")
def text(outputs):
    page = re.sub(r"<(svg|style).*?</\1>", "", outputs["report.html"].decode(), flags=re.DOTALL)
    return html.unescape(re.sub(r"<[^>]*>", " ", page))


@pytest.fixture
def english(results):
    return copy.deepcopy(results["corpora"]["english"])


def exhibits_of(corpora):
    sections = sections_of({"corpora": corpora}, {})
    return [exhibit for section in sections for exhibit in section.exhibits]


def caption_of(corpus, name):
    return next(each.caption for each in exhibits_of({"a": corpus}) if each.name == name)


def test_the_summary_gives_each_score_with_its_conditions(english):
    model = english["models"]["dibs-baseline"]
    model |= {"test_words": 1234, "held_out": True, "gold_seen": ["boundaries"]}
    english["models"]["dibs-phrasal"] |= {"held_out": False, "gold_seen": []}
    title, _, headings, first, second = summary({"corpora": {"a": english}}).splitlines()
    assert title.startswith(f"a: {english['words']} words in {english['utterances']} utt")
    row = dict(zip(*(re.split(r"  +", line.strip()) for line in (headings, first)), strict=True))
    assert row["Token"] == f"{100 * model['token']['f']:.1f}"
    assert (row["Words"], row["Held out"], row["Gold seen"]) == ("1,234", "yes", "boundaries")
    assert second.split()[-2:] == ["no", "none"]


def test_the_summary_says_why_utterances_were_dropped_and_obeys_no_escape(results, english):
    english["dropped"] = {"a": {"utterances": 2, "words": 9}, "b": {"utterances": 5, "words": 5}}
    assert "(7 more dropped: 5 b, …)" in summary({"corpora": {"a": english}})
    assert "\x1b" not in summary(results)


def test_the_summary_counts_the_files_that_were_skipped(english):
    assert "skipped" not in summary({"corpora": {"a": english}})
    english["skipped"] = {"a.mp3": "not text", "b.txt": "HTML"}
    assert "; 2 files skipped" in summary({"corpora": {"a": english}})


def test_models_are_ranked_by_balanced_accuracy_beside_chance(results, tables):
    classes = results["corpora"]["english"]["models"]["dibs-baseline"]["categories"]
    score, chance = classes["balanced"], classes["chance"]["balanced"]["mean"]
    assert f"{100 * score:.1f} {100 * chance:.1f}" in re.sub(" +", " ", summary(results))
    for name, columns in (
        ("headline", ("Word classes Balanced", "Word classes Chance")),
        ("english/classes", ("Balanced accuracy Score", "Balanced accuracy Chance")),
    ):
        assert [float(tables[name][0][each]) for each in columns] == [score, chance]
        assert not any("correct" in each.lower() for each in tables[name][0])


def test_without_shuffles_chance_is_that_of_a_fixed_answer(english):
    english["models"]["dibs-baseline"]["categories"]["chance"] = None
    assert " 33.3 " in summary({"corpora": {"a": english}}).splitlines()[3]


@pytest.mark.parametrize("name", SCORE_TABLES)
def test_a_table_of_scores_holds_their_conditions(results, tables, name):
    model, row = results["corpora"]["english"]["models"]["dibs-baseline"], tables[name][0]
    words = results["corpora"]["english"]["statistics"]["test"]["words"]
    assert (row["Tested on Words"], row["Tested on Held out"]) == (str(words), "false")
    assert row["Gold seen"] == "boundaries" == ", ".join(model["gold_seen"])


def test_the_title_gives_the_test_words_and_not_the_size_of_the_corpus(english):
    english["words"] = 39_111_455
    for model in english["models"].values():
        model["test_words"] = 750_168
    page = page_of({"corpora": {"a": english}}, [], ["svg"]).decode()
    assert "tested on 750,168 words" in page
    assert "39,111,455" not in page


def test_csv_values_agree_with_their_headers(results, tables, study_tables):
    """A file holds fractions. So a header never says per cent, and a share is never above 1."""
    checked = 0
    for name, rows in [*tables.items(), *study_tables.items()]:
        for header in rows[0]:
            values = [row[header] for row in rows if row[header]]
            if re.search(r"%|per ?cent|per 100|points", header, re.IGNORECASE):
                assert header == "As printed in the paper, in per cent", name
            elif re.search(r"(?i)\b(share|probability|precision|recall|F|P|R|balanced)\b", header):
                assert all(-1 <= float(value) <= 1 for value in values), (name, header)
                checked += 1
            elif re.search(r"(?i)\b(words|tokens|types|utterances|times|files)$", header):
                numbers = [value for value in values if re.fullmatch(r"[\d.e-]+", value)]
                assert all(value.isdigit() for value in numbers), (name, header)
    assert checked > 100
    model = results["corpora"]["english"]["models"]["dibs-baseline"]
    assert float(tables["headline"][0]["Errors per word Under"]) == model["under_per_word"]


def test_the_page_marks_every_share_that_it_shows_in_per_cent(outputs):
    shares = 0
    for table in re.findall(r"<table>.*?</table>", outputs["report.html"].decode(), re.DOTALL):
        spans = re.findall(r'<th colspan="(\d+)">(.*?)</th>', table)
        names = re.findall(r'<th(?: class="figure")?>(.*?)</th>', table)
        groups = [name for width, name in spans for _ in range(int(width))] or [""] * len(names)
        for row in re.findall(r"<tr[^>]*><td.*?</tr>", table):
            cells = re.findall(r'<td class="(\w+)"[^>]*>([^<]*)', row)
            for group, name, (style, shown) in zip(groups, names, cells, strict=True):
                if style in ("share", "count", "number", "p") and shown != "–":
                    assert (style == "share") == ("%" in group + name + shown)
                    shares += style == "share"
    assert shares > 100


def test_learning_curves_name_the_models_that_they_omit(english):
    assert "No curve" not in caption_of(english, "learning-curves")
    del english["models"]["dibs-phrasal"]["learning_curve"]
    assert "No curve for dibs-phrasal" in caption_of(english, "learning-curves")
    del english["models"]["dibs-baseline"]["learning_curve"]
    leads = [each.lead for each in sections_of({"corpora": {"a": english}}, {})]
    assert any("no learning curve for dibs-baseline and dibs-phrasal" in each for each in leads)


def test_no_interval_is_promised_where_there_is_none(english):
    assert "95% intervals" in caption_of(english, "headline")
    for model in english["models"].values():
        model["intervals"]["token"]["f"] = None
    assert "There are no intervals" in caption_of(english, "headline")


def test_an_interval_from_very_few_files_is_called_rough(english):
    for clusters, is_rough in ((2, True), (30, False)):
        english["resampling"]["clusters"] = clusters
        assert (f"With only {clusters} " in caption_of(english, "headline")) == is_rough


def test_scores_from_texts_of_different_sizes_are_not_set_side_by_side_in_silence(english):
    assert "differs" not in caption_of(english, "f-scores")
    english["models"]["dibs-phrasal"]["test_words"] = 10**6
    assert "differs between these rows" in caption_of(english, "f-scores")


def test_bootstrap_names_only_the_analysis_of_word_classes(results):
    sections = sections_of(results, {})
    users = {
        section.name
        for section in sections
        for each in section.exhibits
        if "bootstrap" in f"{section.lead} {each.title} {each.caption}".lower()
    }
    assert users == {"classes"}


def test_terms_are_explained_where_they_appear(english, text):
    english["models"]["dibs-phrasal"]["gold_seen"] = ["boundary rate"]
    assert "Boundary rate: one number, p(#), the share of" in caption_of(english, "headline")
    meanings = {"projection": "is the shortest run of", "day of input": "a child hears in a day"}
    for each in exhibits_of({"a": english}):
        shown = " ".join([each.title, each.caption, *each.table.values()])
        assert all(meaning in shown for term, meaning in meanings.items() if term in shown)
    assert "gold statistic" not in text


def test_the_t_that_grows_with_the_shuffles_is_off_the_page_and_has_no_p(text, tables):
    assert "t of the shuffles" not in text
    assert list(tables["english/dibs-baseline/class-tests"][0])[-1] == "t of the shuffles’ mean"


def test_another_classifier_is_named_with_its_folds(english):
    english["gold"]["categories"] |= {"classifier": "logistic", "folds": 5, "by_token": None}
    sections = sections_of({"corpora": {"a": english}}, {})
    [classes] = [each for each in sections if each.name == "classes"]
    assert "Logistic regression" in classes.lead
    assert "discriminant" not in classes.lead
    assert "Items in 5 folds" in classes.exhibits[0].table.values()["Scheme"]
