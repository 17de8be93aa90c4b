"""The errors that are reported in a line, with no trace."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """A fault in the input or the settings. The message names the cause; the exit status is 2."""


class RunError(Exception):
    """A fault of the machine or the cluster, such as a full disk. The exit status is 1."""


def unknown(kind: str, name: str, known: Iterable[str]) -> InputError:
    """The error for a name that is not among the known ones, with the likeliest correction."""
    choices = sorted(known)
    close = get_close_matches(name, choices, n=1)
    hint = f"did you mean '{close[0]}'?" if close else f"choose from {', '.join(choices)}"
    return InputError(f"unknown {kind} '{name}': {hint}")
