import json
import random
from collections import Counter

import numpy as np
import pandas as pd
import pytest

import juncture
from invented import invented_text
from juncture import InputError
from juncture.analysis.studies import repeats
from juncture.pipeline import trials

QUICK = {"curve_words": 0, "examples": 0, "day_words": 10}
MODELS = ["dibs-baseline", "tp"]


def recordings(count, lines, first=0, **keys):
    return pd.concat(
        pd.DataFrame(
            {"text": invented_text(lines, seed).splitlines(), "transcript_id": seed} | keys
        )
        for seed in range(first, first + count)
    )


@pytest.fixture(scope="module")
def corpus():
    parts = [
        recordings(4, 100, 10 * i, child=child, age=age, corpus=source)
        for i, (child, source, age) in enumerate(
            [
                ("Ann", "A", 13),
                ("Ann", "A", 20.5),
                ("Ann", "B", 14),
                ("Bo", "B", 19),
                ("Bo", "B", 25),
            ]
        )
    ]
    small = recordings(1, 20, 99, child="Bo", age=40, corpus="B")
    ageless = recordings(1, 300, 98, child="Bo", age=None, corpus="B").drop(columns="age")
    return juncture.read(pd.concat([*parts, small, ageless]))


def studied(corpus, **settings):
    return juncture.analyse(corpus, **QUICK | {"models": MODELS} | settings)


def study_of(run):
    return run.results["corpora"]["corpus"]["study"]


@pytest.fixture(scope="module")
def run(corpus):
    return studied(corpus, by="child,age:6", match=400, repeats=3)


def test_the_groups_and_those_left_out(run):
    study = study_of(run)
    kept = [["Ann (A)", "12"], ["Ann (A)", "18"], ["Ann (B)", "12"], ["Bo", "18"], ["Bo", "24"]]
    assert [group["values"] for group in study["groups"]] == kept
    assert [(each["values"], each["reason"]) for each in study["left_out"]] == [
        (["Bo", "36"], "fewer than the 800 words needed"),
        (["Bo", "unknown"], "no age"),
    ]


def test_the_estimates_are_those_of_a_loop_over_the_api(corpus, run):
    group = corpus.where("age=18..23", child="Bo")
    scores = run.table("scores.csv").query("child == 'Bo' and age == 18 and measure == 'token_f'")
    drawn = run.table("repeats").query("child == 'Bo' and age == 18 and measure == 'token_f'")
    samples = [group.split(400, seed) for seed in range(3)]
    for label, held_out in zip(MODELS, (True, False), strict=True):
        models = [juncture.fit(label, pair[0 if held_out else 1]) for pair in samples]
        expected = [
            juncture.score(juncture.segment(model, test), test)["token"]["f"]
            for model, (_, test) in zip(models, samples, strict=True)
        ]
        assert drawn[drawn.model == label].estimate.tolist() == pytest.approx(expected)
        [row] = scores[scores.model == label].itertuples()
        assert (row.estimate, row.held_out) == (pytest.approx(np.mean(expected)), held_out)
        assert row.low < row.estimate < row.high
    mattr = run.table("statistics").query("child == 'Bo' and age == 18 and measure == 'mattr'")
    assert mattr.estimate.item() == pytest.approx(
        np.mean([juncture.stats(t)["mattr"] for _, t in samples])
    )


def test_contrasts_and_trends_stay_within_a_child(run):
    def own(name):
        return run.table(name).query("model == 'tp' and measure == 'token_f'")

    f = own("scores.csv").set_index(["child", "age"]).estimate
    ann, bo = f["Ann (A)", 12] - f["Ann (A)", 18], f["Bo", 18] - f["Bo", 24]
    by_age = own("contrasts").query("key == 'age'")
    assert list(zip(by_age.a, by_age.b, strict=True)) == [("12", "18"), ("18", "24")]
    assert by_age.estimate.tolist() == pytest.approx([ann, bo], abs=1e-7)
    assert own("trends").estimate.item() == pytest.approx(-(ann + bo) / 12, abs=1e-7)


@pytest.mark.parametrize(
    "settings", [{"match": 100}, {"match": 100, "match_lengths": True}, {"match": 0}]
)
def test_tasks_and_their_size_change_nothing(corpus, monkeypatch, settings):
    settings = settings | {"by": "corpus", "repeats": 3, "models": ["dibs-phrasal", "tp"]}
    expected = study_of(studied(corpus, **settings))
    for words in (2500, 10):  # the second makes every group too large for a task
        monkeypatch.setattr(trials, "TASK_WORDS", words)
        assert study_of(studied(corpus, **settings)) == expected


def test_a_small_group_costs_only_itself(corpus):
    study = study_of(studied(corpus, by="child,age:6", repeats=1))
    assert (study["match"], len(study["groups"])) == (700, 5)


def test_one_sample_gives_no_interval(corpus):
    scores = studied(corpus, by="corpus", repeats=1).table("scores.csv")
    assert scores.low.isna().all() and scores.estimate.notna().all()


def test_whole_groups_hold_out_a_model_that_learns_from_gold(corpus):
    [group, _] = study_of(studied(corpus, by="corpus", match=0))["groups"]
    dibs = group["models"]["dibs-baseline"]
    assert (dibs["held_out"], dibs["test_words"]) == (True, group["words"])


def test_lengths_can_be_matched(monkeypatch):
    long = recordings(4, 300, kind="long")
    short = recordings(4, 900, 10, kind="short")
    short = short[short.text.str.count(";eword") <= np.resize([2, 4, 7], len(short))]
    lengths, describe = [], repeats.statistics_of

    def spy(sample):
        lengths.append(Counter(np.diff(sample.utterance_edges).tolist()))
        return describe(sample)

    monkeypatch.setattr(repeats, "statistics_of", spy)
    studied(pd.concat([long, short]), by="kind", match=500, match_lengths=True, repeats=2)
    assert lengths == [lengths[0]] * 4
    assert sum(length * count for length, count in lengths[0].items()) == 500


def of_lengths(kind, lengths):
    return pd.DataFrame({"text": ["b a ;eword " * length for length in lengths], "kind": kind})


@pytest.mark.parametrize(("copies", "match"), [(20, 600), (4, 400), (3, None)])
def test_rounding_the_lengths_favours_none_and_loses_no_group(copies, match):
    even = [*range(1, 21)] * copies
    frame = pd.concat([of_lengths("a", even), of_lengths("b", even)])
    groups = study_of(studied(frame, by="kind", match=match, match_lengths=True, repeats=2))
    assert len(groups["groups"]) == 2
    for group in groups["groups"]:
        assert group["statistics"]["words_per_utterance"] == pytest.approx(10.5, abs=1)


def test_a_planted_difference_is_found():
    chance, plain = random.Random(0), recordings(12, 200, kind="plain")
    blurred = recordings(12, 200, 20, kind="blurred")
    blurred["text"] = [
        line.replace(" ;eword", "", 1) if line.count(";") > 1 and chance.random() < 0.5 else line
        for line in blurred.text
    ]
    run = studied(pd.concat([plain, blurred]), by="kind", models="dibs-baseline")
    [row] = run.table("contrasts").query("measure == 'boundary_f'").itertuples()
    assert (row.a, row.b) == ("blurred", "plain")
    assert row.high < 0


@pytest.mark.slow
def test_files_dealt_at_random_seldom_differ(data):
    corpus = juncture.read(data("childes-english") / "Manchester/becky", language="en")
    frame, chance, excluded = corpus.to_frame(), np.random.default_rng(0), []
    files = frame.file.unique()
    for deal in range(200):
        dealt = frame.assign(text=frame.phones, transcript_id=frame.file)[["text", "transcript_id"]]
        dealt["side"] = frame.file.isin(chance.permutation(files)[::2])
        models = ["dibs-baseline", "dibs-phrasal", "tp"]
        run = studied(dealt, by="side", match=3000, seed=100 * deal, models=models)
        rows = run.table("contrasts").query("key == 'side' and measure == 'token_f'")
        excluded.append((rows.low > 0) | (rows.high < 0))
    assert all(0.02 <= share <= 0.1 for share in np.mean(excluded, axis=0))


def test_corpora_are_compared_as_groups_are(cli, write, tmp_path):
    for name in "ab":
        for number in range(3):
            write(f"{name}/{number}.txt", invented_text(100, ord(name) + 10 * number))
    config = write(
        "c.toml", "match = 300\nmodels = 'tp'\ncorpora.a.paths = 'a'\ncorpora.b.paths = 'b'"
    )
    outcome = cli("analyse", config, "--out", tmp_path / "out")
    assert "corpus 2 of 2" in outcome.err
    by_folder = studied([tmp_path / "a", tmp_path / "b"], by="folder", match=300, models="tp")
    expected = [each | {"key": "corpus"} for each in study_of(by_folder)["contrasts"]]
    assert json.loads((tmp_path / "out/results.json").read_text())["contrasts"] == expected


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"by": "chlid"}, "no key 'chlid': its keys are age, child, corpus, file, folder"),
        ({"by": "age:0"}, "positive number"),
        ({"by": "age,age:6"}, "twice"),
        ({"by": "child", "match": 10**6}, "fewer than the 2,000,000 words needed"),
        ({"where": "child=Bob"}, r"has child=Bob: some have Ann \(A\)"),
        ({"where": ["child=Ann", "age=40"]}, "at once"),
        ({"where": "child"}, "KEY=VALUE"),
        ({"match_lengths": True}, "give `by` or `match`"),
    ],
)
def test_a_fault_is_named(corpus, settings, message):
    with pytest.raises(InputError, match=message):
        studied(corpus, **settings)


def test_where_counts_what_it_leaves_out(corpus):
    run = studied(corpus, where=["child=bo", "child=Ann (B)", "age!=40"])
    found = run.results["corpora"]["corpus"]
    assert (found["utterances"], found["dropped"]["not-selected"]["utterances"]) == (1500, 820)
