"""The settings of the analyses."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Analysis:
    pass
