"""The scale and the ticks of an axis."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from juncture.report.drawing.svg import shortened


@dataclass(frozen=True)
class Axis:
    title: str
    low: float
    high: float
    ticks: tuple[tuple[float, str], ...]
    logarithmic: bool = False
    ruled: bool = True
    """Whether a line crosses the plot at each tick."""

    def place(self, value: float) -> float:
        """From 0 at the low end to 1 at the high one."""
        if self.logarithmic:
            return math.log(value / self.low) / math.log(self.high / self.low)
        return (value - self.low) / (self.high - self.low)


def per_cent(title: str, values: Iterable[float | None] = (1,)) -> Axis:
    """From 0 to a round figure at or above the largest of some shares."""
    largest = 100 * max(filter(None, values), default=1)
    step = next((each for each in (0.2, 0.5, 1, 2, 5, 10) if largest <= 6 * each), 20)
    ticks = [i * step for i in range(math.ceil(largest / step) + 1)]
    return Axis(f"{title} (%)", 0, ticks[-1] / 100, tuple((t / 100, f"{t:g}") for t in ticks))


def probability(title: str) -> Axis:
    return Axis(title, 0, 1, tuple((i / 4, f"{i / 4:g}") for i in range(5)), ruled=False)


def powers_of_ten(title: str, values: Sequence[int]) -> Axis:
    low, high = min(values) / 1.5, max(values) * 1.5
    ticks = [10**power for power in range(12) if low <= 10**power <= high] or [max(values)]
    return Axis(title, low, high, tuple((t, f"{t:,}") for t in ticks), logarithmic=True)


def named(names: Sequence[str], letters: int = 36, *, downward: bool = False) -> Axis:
    """Name i stands at i."""
    ends = (len(names) - 0.5, -0.5) if downward else (-0.5, len(names) - 0.5)
    ticks = tuple((i, shortened(name, letters)) for i, name in enumerate(names))
    return Axis("", *ends, ticks, ruled=False)
