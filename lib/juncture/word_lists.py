"""The rows of a user's dictionary or word list, as typed or as a spreadsheet saves it."""

import csv
from collections.abc import Iterator

from juncture.attachment import Attachment
from juncture.errors import InputError
from juncture.reading.decoding import clean


def rows_of(file: Attachment) -> Iterator[tuple[int, list[str]]]:
    """Each row's line, from 1, and its fields, less blank lines and those that start with `#`.

    Fields are split at tabs if the file has any, and else at semicolons or commas if most lines
    have them. With none of these, a row is one field.
    """
    numbered = enumerate(clean(file.text()).splitlines(), 1)
    lines = [(n, line) for n, line in numbered if line.strip() and line.lstrip()[0] != "#"]
    delimiter = _delimiter([line for _, line in lines])
    for number, line in lines:
        try:
            fields = next(csv.reader([line], delimiter=delimiter)) if '"' in line else None
        except csv.Error as error:
            raise InputError(f"{file.name}, line {number}: {error}") from None
        fields = [field.strip() for field in fields or line.split(delimiter)]
        if any(fields):
            yield number, fields


def _delimiter(lines: list[str]) -> str:
    if any("\t" in line.strip() for line in lines):
        return "\t"
    untagged = [line.replace(";eword", "").replace(";esyll", "") for line in lines]
    common = (mark for mark in ";," if 2 * sum(mark in line for line in untagged) > len(lines))
    return next(common, "\t")
