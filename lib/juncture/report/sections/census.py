"""What the corpus holds, and what was left out of it."""

from juncture.report.exhibits import Exhibit, Results, Section, filled
from juncture.report.tables import Table, count, phones, share

_ROWS = 10


def section(corpus: Results) -> Section:
    dropped = corpus["dropped"]
    read = corpus["words"] + sum(lost["words"] for lost in dropped.values())
    losses = [
        [reason, count(lost["utterances"]), count(lost["words"]), share(lost["words"] / read)]
        for reason, lost in dropped.items()
    ]
    inventory, total = corpus["phones"], corpus["statistics"]["whole"]["phones"]
    sounds = [
        [phones(phone), count(times), share(round(times / total, 8))]
        for phone, times in zip(inventory["phone"], inventory["count"], strict=True)
    ]

    def counted(key: str) -> list[list[object]]:
        return [[name, count(times)] for name, times in corpus[key].items()]

    lists = {
        "dropped": ("Utterances dropped", ["Reason", "Utterances", "Words", "% of words"], losses),
        "roles": ("Words by speaker’s role, kept or not", ["Role", "Words"], counted("roles")),
        "unpronounced": (
            "Words that could not be pronounced",
            ["Word", "Utterances lost"],
            counted("unpronounced"),
        ),
        "skipped": ("Files skipped", ["File", "Reason"], list(corpus["skipped"].items())),
        "phones": ("The phone inventory", ["Phone", "Tokens", "% of tokens"], sounds),
    }
    exhibits = (
        Exhibit(name=name, title=title, table=Table(headings, rows), most_rows=_ROWS)
        for name, (title, headings, rows) in lists.items()
    )
    lead = (
        f"{corpus['words']:,} of the {read:,} words that were read were kept. The inventory is "
        f"{' '.join(inventory['phone'][:100])}{' …' if len(sounds) > 100 else ''}"
    )
    return Section(name="census", title="The corpus", lead=lead, exhibits=filled(exhibits))
