"""CHAT, the format of CHILDES, read leniently: real files are rarely valid."""

import re
from collections.abc import Iterator
from dataclasses import replace

from juncture.reading.chat_tiers import in_tagset_case, tags_of, tokens_of, words_and_tags
from juncture.reading.decoding import DAMAGE, clean
from juncture.reading.format import Format, LineError, Script
from juncture.reading.options import Reading
from juncture.reading.splitting import split_at_spaces
from juncture.reading.transcript import DAYS_PER_MONTH, Transcript

_ID = re.compile(r"\n@ID:(.*)", re.IGNORECASE)
_PARTICIPANTS = re.compile(r"\n@Participants:(.*(?:\n[\t ]+[^@*%\s].*)*)", re.IGNORECASE)
_AGE = re.compile(r"(\d+);(\d*)\.?(\d*)")
_START = re.compile(rb"@(UTF8|Begin|Font|PID|Window|Languages|Participants)\b", re.IGNORECASE)
_TIER = re.compile(r"[*%]\w+:\s|@End$")


def read(text: str, options: Reading) -> Script:
    text = clean(text)
    lines = text.split("\n")
    roles, age = _participants("\n" + text)
    transcript = Transcript(len(lines), options)
    spoken = False
    for line, speaker, main, mor in utterances(lines):
        spoken = True
        role = roles.get(speaker, "Undeclared")
        tokens = tokens_of(main)
        tags = tags_of(tokens, mor) if mor and transcript.wants(role) else [""] * len(tokens)
        if not options.retracings:
            tags = [tag for token, tag in zip(tokens, tags, strict=True) if not token.retraced]
            tokens = [token for token in tokens if not token.retraced]
        words, tags = words_and_tags(tokens, tags)
        if DAMAGE in speaker or _is_unbalanced(main):
            transcript.damaged(line, words)
        elif transcript.admits(line, words, role, age):
            transcript.keep(line, " ".join(words), tags)
    if not spoken and text.strip() and not text.lstrip().startswith("@"):
        raise LineError(0, "not CHAT: it has no @ header and no *speaker: line")
    script = transcript.script()
    return replace(script, tags=in_tagset_case(script.tags or []))


def _is_unbalanced(main: str) -> bool:
    """Whether a [code] is left open, so that a comment cannot be told from speech."""
    return ("[" in main or "]" in main) and main.count("[") != main.count("]")


def utterances(lines: list[str]) -> Iterator[tuple[int, str, str, str]]:
    """Each utterance's line, speaker, main tier and `%mor` tier."""
    start, speaker, tiers = -1, "", ["", "", ""]
    current = 2  # the tier that a continuation line belongs to: main, %mor or any other
    for number, line in enumerate(lines):
        mark = line[:1]
        if mark in " \t":
            line = line.strip()
            mark = line[:1] if _TIER.match(line) else ""
        if mark == "*":
            if start >= 0:
                yield start, speaker, tiers[0], tiers[1]
            name, _, main = line.partition(":")
            start, speaker, tiers, current = number, name[1:].strip().upper(), [main, "", ""], 0
        elif mark == "%" and line[1:5].lower() == "mor:":
            tiers[1], current = line[5:], 1
        elif mark in ("%", "@"):
            current = 2
        elif current < 2:
            tiers[current] += " " + line
    if start >= 0:
        yield start, speaker, tiers[0], tiers[1]


def _participants(text: str) -> tuple[dict[str, str], float | None]:
    """Each speaker's role, and the target child's age in months."""
    roles: dict[str, str] = {}
    age = None
    for header in _PARTICIPANTS.findall(text):
        entries = (entry.split() for entry in header.split(","))
        roles |= {entry[0].upper(): entry[-1] for entry in entries if len(entry) > 1}
    for header in _ID.findall(text):
        fields = [field.strip() for field in header.split("|")] + [""] * 8
        if fields[7]:
            roles[fields[2].upper()] = fields[7]
        if age is None and fields[7].lower() == "target_child" and (found := _AGE.match(fields[3])):
            years, months, days = (int(part or 0) for part in found.groups())
            age = 12 * years + months + days / DAYS_PER_MONTH
    return roles, age


FORMAT = Format(
    read=read,
    split=split_at_spaces,
    recognises=lambda name, head: name.endswith(".cha") or bool(_START.match(head)),
    whole_file=True,
)
