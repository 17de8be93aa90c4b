"""The headline scores, and all corpora and models side by side."""

from collections.abc import Iterator

from juncture.analysis.comparison import look_up
from juncture.report.drawing import axes
from juncture.report.drawing.plots import colours, figure, ranked_plots
from juncture.report.drawing.svg import INK, Drawing, shortened
from juncture.report.exhibits import Exhibit, Results, Section, filled
from juncture.report.tables import Cell, Table, count, number, share, under

_UNITS = ("token", "boundary", "type")
_MEASURES = ("precision", "recall", "f")
_CLASS_SCORES = ("correct", "majority/correct", "balanced")
_DESIGNS = {
    "one-text": "the same text",
    "two-samples": "disjoint samples",
    "two-corpora": "different corpora",
}
_SUPERVISED = ("dibs-baseline", "context")
_GIVEN_THE_RATE = ("dibs-phrasal", "dibs-lexical", "random")


def headline(corpora: dict[str, Results]) -> Section:
    classed = any("categories" in model for *_, model in _runs(corpora))
    table = Table(
        [
            *("Corpus", "Model"),
            *under("F", "Token", "Boundary", "Type"),
            *under("Errors per 100 words", "Under", "Over"),
            *(under("Word classes", "Correct", "Majority", "Balanced") if classed else ()),
        ],
        [
            [
                *(name, label),
                *(_score(model, f"{unit}/f") for unit in _UNITS),
                *(share(model[f"{error}_per_word"]) for error in ("under", "over")),
                *(_score(model, f"categories/{key}") for key in _CLASS_SCORES if classed),
            ]
            for name, label, model in _runs(corpora)
        ],
    )
    caption = _conditions(corpora) + classed * (
        " Word classes: tokens correct with one item left out, what always answering the commonest "
        "class would score, and the mean recall of the classes."
    )
    shown = Exhibit(name="headline", title="Scores", caption=caption, table=table)
    drawn = Exhibit(
        name="f-scores",
        title="F scores",
        caption="A token is right if both its edges are and no cut falls inside it. A boundary is "
        "a cut inside an utterance. A type is a distinct phone string. Black lines are confidence "
        "intervals.",
        table=Table(table.headings[:5], [row[:5] for row in table.rows]),
        drawing=_bars(corpora),
    )
    return Section(name="headline", title="Headline", exhibits=(shown, drawn))


def side_by_side(corpora: dict[str, Results]) -> Section:
    exhibits = _all_scores(corpora), _differences(corpora), _sizes(corpora)
    return Section(name="side-by-side", title="Side by side", exhibits=filled(exhibits))


def _runs(corpora: dict[str, Results]) -> Iterator[tuple[str, str, Results]]:
    for name, corpus in corpora.items():
        for label, model in corpus["models"].items():
            yield name, label, model


def _score(model: Results, place: str) -> Cell:
    return share(look_up(model, place), look_up(model, f"intervals/{place}"))


def _conditions(corpora: dict[str, Results]) -> str:
    """What a reader must know to quote the scores."""

    def among(names: tuple[str, ...], runs: dict[str, Results]) -> str:
        labels = dict.fromkeys(label for _, label, _ in _runs(runs))
        return ", ".join(label for label in labels if label.partition(":")[0] in names)

    plans = [corpus["resampling"] for corpus in corpora.values()]
    levels = " or ".join(dict.fromkeys(f"{100 * plan['confidence']:g}%" for plan in plans))
    units = " or ".join(dict.fromkeys(plan["unit"] for plan in plans))
    notes = [f"Per cent, with {levels} bootstrap intervals from resampling {units}."]
    if supervised := among(_SUPERVISED, corpora):
        notes.append(f"Trained on gold word boundaries: {supervised}.")
    if lexical := among(("dibs-lexical",), corpora):
        notes.append(f"Saw the gold vocabulary, unless word_list was set: {lexical}.")
    unset = {name: corpus for name, corpus in corpora.items() if corpus["boundary_rate"] is None}
    if informed := among(_GIVEN_THE_RATE, unset):
        notes.append(f"Saw a gold statistic, the training text’s true p(#): {informed}.")
    if tested := [name for name, corpus in corpora.items() if corpus["design"] == "one-text"]:
        notes.append(f"Trained and tested on the same text: {', '.join(tested)}.")
    return " ".join(notes)


def _bars(corpora: dict[str, Results]) -> Drawing:
    runs = list(_runs(corpora))
    names = [f"{shortened(n, 20)} · {label}" if len(corpora) > 1 else label for n, label, _ in runs]
    titles = [f"{unit.capitalize()} F" for unit in _UNITS]
    plots = ranked_plots(titles, axes.per_cent("F"), axes.named(names, 44, downward=True))
    colour = colours(label for _, label, _ in runs)
    for plot, unit in zip(plots, _UNITS, strict=True):
        for row, (_, label, model) in enumerate(runs):
            score = _score(model, f"{unit}/f")
            plot.bar((0, score.value), (row - 0.32, row + 0.32), colour[label])
            low, high = score.interval or (score.value or 0,) * 2
            plot.whisker((low, row), (high, row))
            if high > 0.85 and low > 0.3:
                plot.note(low, row, str(score), "end", "#fff")
            else:
                plot.note(high, row, str(score), "start", INK)
    return figure(plots)


def _all_scores(corpora: dict[str, Results]) -> Exhibit:
    units = {"boundary": "Boundary", "token": "Token", "type": "Type"}

    def table(units: dict[str, str]) -> Table:
        scores = [each for name in units.values() for each in under(name, "P", "R", "F")]
        places = ["under_per_word", "over_per_word"]
        places += [f"{unit}/{measure}" for unit in units for measure in _MEASURES]
        return Table(
            ["Corpus", "Model", *under("Errors", "Under", "Over"), *scores],
            [[n, label, *(_score(m, at) for at in places)] for n, label, m in _runs(corpora)],
        )

    return Exhibit(
        name="scores",
        title="Precision, recall and F",
        caption="Per cent, as in Daland & Zuraw’s Table 2. Errors are missed boundaries (under) "
        "and false cuts (over) for each gold word. The CSV adds the boundary scores that count "
        "utterance edges.",
        table=table(units | {"boundary_with_edges": "Boundary with edges"}),
        layout=table(units),
    )


def _differences(corpora: dict[str, Results]) -> Exhibit:
    rows = [
        [
            name,
            *pair["models"],
            *(share(pair[unit]["difference"], pair[unit]["interval"]) for unit in _UNITS[:2]),
        ]
        for name, corpus in corpora.items()
        for pair in corpus["differences"]
    ]
    return Exhibit(
        name="differences",
        title="Differences between models",
        caption="Points of F. Both models are scored on the same resamples.",
        table=Table(["Corpus", "Model A", "Model B", *under("A − B", "Token", "Boundary")], rows),
        most_rows=15,
    )


def _sizes(corpora: dict[str, Results]) -> Exhibit:
    rows = []
    for name, corpus in corpora.items():
        whole, training, test = (corpus["statistics"][k] for k in ("whole", "training", "test"))
        rows.append(
            [
                name,
                *(count(corpus[key]) for key in ("files", "utterances", "words")),
                count(whole["symbols"]),
                *(number(whole[key]) for key in ("words_per_utterance", "phones_per_word")),
                share(whole["boundary_rate"]),
                *(count(training["words"]), count(test["words"]), _DESIGNS[corpus["design"]]),
            ]
        )
    headings = ("Corpus", "Files", "Utterances", "Words", "Phones")
    means = under("Mean length", "Utterance", "Word")
    return Exhibit(
        name="corpora",
        title="Corpora",
        caption="What was kept. Utterances are measured in words, and words in phones. p(#) is the "
        "percentage of diphones that span a word boundary.",
        table=Table(
            [*headings, *means, "p(#)", *under("Words for", "Training", "Test"), "From"], rows
        ),
    )
