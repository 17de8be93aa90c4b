"""Choosing the utterances of a transcript, by who speaks and to a child of which age."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from juncture.reading.decoding import DAMAGE
from juncture.reading.format import Drop, Script
from juncture.reading.options import Reading

DAYS_PER_MONTH = 365.25 / 12
_UNINTELLIGIBLE = frozenset({"xxx", "yyy", "www", "xx", "yy", "XXX", "YYY", "WWW"})


@cache
def _role_key(role: str) -> str:
    return role.strip().lower().replace(" ", "_")


class Transcript:
    """Collects utterances into a script."""

    def __init__(self, line_count: int, options: Reading) -> None:
        self._options = options
        self._roles = {_role_key(role) for role in options.roles}
        self._lines = [""] * line_count
        self._tags: list[str] = []
        self._dropped: list[Drop] = []
        self._words_by_role: Counter[str] = Counter()

    def wants(self, role: str) -> bool:
        return "*" in self._roles or _role_key(role) in self._roles

    def admits(self, line: int, words: Sequence[str], role: str | None, age: float | None) -> bool:
        """Whether to keep an utterance. If not, it is counted under the reason."""
        if role is not None:
            self._words_by_role[role] += len(words)
        if role is not None and not self.wants(role):
            self._dropped.append(Drop(line, "other-speaker", len(words), role))
        elif not self._in_range(age):
            self._dropped.append(Drop(line, "child-age", len(words), "" if age else "unknown"))
        elif not words:
            self._dropped.append(Drop(line, "no-words", 0))
        elif not _UNINTELLIGIBLE.isdisjoint(words):
            self._dropped.append(Drop(line, "unintelligible", len(words)))
        else:
            return True
        return False

    def damaged(self, line: int, words: Sequence[str]) -> None:
        self._dropped.append(Drop(line, "damaged", len(words), DAMAGE))

    def keep(self, line: int, text: str, tags: Sequence[str]) -> None:
        """Lines are kept in rising order, with a tag for each word."""
        self._lines[line] = text
        self._tags += tags

    def _in_range(self, age: float | None) -> bool:
        lowest, highest = self._options.min_age, self._options.max_age
        if age is None:
            return lowest is None and highest is None
        return (lowest is None or age >= lowest) and (highest is None or age <= highest)

    def script(self) -> Script:
        return Script("\n".join(self._lines), self._tags, self._dropped, self._words_by_role)
