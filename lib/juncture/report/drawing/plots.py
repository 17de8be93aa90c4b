"""Plots of lines and bars, side by side under one key."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle

from markupsafe import Markup

from juncture.report.drawing.axes import Axis
from juncture.report.drawing.svg import (
    INK,
    MUTED,
    RULE,
    Drawing,
    box,
    element,
    label,
    moved,
    stroke,
    text_width,
)

BLUE, ORANGE, GREEN, GREY = "#2b6ca3", "#d9712b", "#2a9172", "#aab3c0"
PALE_BLUE, PALE_ORANGE = "#a9c8e2", "#f3c9a6"
_PALETTE = (BLUE, ORANGE, GREEN, "#b8569b", "#d4a514", "#56b4e9", "#6a51a3", "#8c5a3c", "#444c58")

WIDTH = 920
_TOP, _BOTTOM, _RIGHT = 30, 48, 26

Value = float | None
Series = Mapping[str, Sequence[Value]]
"""Values by their colour."""


def colours(labels: Iterable[str]) -> dict[str, str]:
    return dict(zip(dict.fromkeys(labels), cycle(_PALETTE)))


@dataclass
class Plot:
    """Marks are placed by their values. One with an undefined value is left out."""

    title: str
    x: Axis
    y: Axis
    width: float = WIDTH / 2
    height: float = 300
    _marks: list[Markup] = field(default_factory=list)

    @property
    def left(self) -> float:
        names = max((text_width(text) for _, text in self.y.ticks), default=0)
        return names + (36 if self.y.title else 16)

    def _at(self, x: float, y: float) -> tuple[float, float]:
        across, up = self.width - self.left - _RIGHT, self.height - _TOP - _BOTTOM
        return self.left + self.x.place(x) * across, _TOP + (1 - self.y.place(y)) * up

    def line(self, xs: Sequence[Value], ys: Sequence[Value], colour: str) -> None:
        pairs = zip(xs, ys, strict=True)
        points = [self._at(x, y) for x, y in pairs if x is not None and y is not None]
        self._marks.append(stroke(points, colour, stroke_width=2, stroke_linejoin="round"))

    def dot(self, x: Value, y: Value, colour: str, radius: float = 3) -> None:
        if x is not None and y is not None:
            across, down = self._at(x, y)
            style = {"fill": colour, "stroke": "#fff"}
            self._marks.append(element("circle", cx=across, cy=down, r=radius + 0.5, **style))

    def bar(self, xs: tuple[float, Value], ys: tuple[float, Value], colour: str) -> None:
        if xs[1] is not None and ys[1] is not None:
            (x0, y0), (x1, y1) = self._at(xs[0], ys[0]), self._at(xs[1], ys[1])
            self._marks.append(box(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0), colour))

    def columns(self, series: Series, spreads: Series | None = None) -> None:
        """At each name of the x axis, a bar for each series."""
        width = 0.76 / len(series)
        for index, (colour, values) in enumerate(series.items()):
            for place, value in enumerate(values):
                x = place - 0.38 + (index + 0.5) * width
                self.bar((x - 0.46 * width, x + 0.46 * width), (0, value), colour)
                if value is not None and spreads and colour in spreads:
                    spread = spreads[colour][place] or 0
                    self.whisker((x, max(value - spread, 0)), (x, min(value + spread, 1)))

    def whisker(self, start: tuple[float, float], stop: tuple[float, float]) -> None:
        self._marks.append(stroke([self._at(*start), self._at(*stop)], INK, stroke_width=1.5))

    def guide(self, x: float, text: str) -> None:
        """A dashed upright line, named at the top."""
        top, foot = self._at(x, self.y.high), self._at(x, self.y.low)
        self._marks.append(stroke([top, foot], MUTED, stroke_dasharray="4 3"))
        self.note(x, self.y.high, text, "start" if self.x.place(x) < 0.6 else "end", down=10)

    def note(
        self, x: float, y: float, text: str, anchor: str, colour: str = MUTED, down: float = 0
    ) -> None:
        across, height = self._at(x, y)
        across += {"start": 6, "middle": 0, "end": -6}[anchor]
        self._marks.append(label(across, height + down, text, anchor, fill=colour, font_size=12))

    def draw(self) -> list[Markup]:
        (left, foot), (right, top) = self._at(self.x.low, self.y.low), (self.width - _RIGHT, _TOP)
        parts = [label(left, 12, self.title, "start", font_weight=600)]
        for value, text in self.y.ticks:
            y = self._at(self.x.low, value)[1]
            parts.append(label(left - 8, y, text, "end", fill=MUTED if self.y.ruled else INK))
            if self.y.ruled:
                parts.append(stroke([(left, y), (right, y)], RULE))
        for value, text in self.x.ticks:
            x = self._at(value, self.y.low)[0]
            parts.append(label(x, foot + 15, text, fill=MUTED if self.x.title else INK))
            parts.append(stroke([(x, top if self.x.ruled else foot + 4), (x, foot)], RULE))
        if self.x.title:
            parts.append(label((left + right) / 2, foot + 36, self.x.title))
        if self.y.title:
            parts.append(label(-(top + foot) / 2, 10, self.y.title, transform="rotate(-90)"))
        return [*parts, *self._marks, stroke([(left, foot), (right, foot)], MUTED)]


def figure(plots: Sequence[Plot], key: dict[str, str] | None = None) -> Drawing:
    """`key` gives the colour of each series by its name."""
    parts, width = [], 0.0
    for plot in plots:
        parts.append(moved(width, 0, *plot.draw()))
        width += plot.width
    x, y = plots[0].left, plots[0].height + (16 if plots[0].x.title else -2)
    for name, colour in (key or {}).items():
        if x + text_width(name) + 20 > width:
            x, y = plots[0].left, y + 22
        parts += [box(x, y - 6, 12, 12, colour, rx=2), label(x + 18, y, name, "start")]
        x += text_width(name) + 38
    return Drawing(width, y + (14 if key else -12), tuple(parts))


def ranked_plots(titles: Sequence[str], x: Axis, rows: Axis) -> list[Plot]:
    """Plots for level bars, equally wide, of which the first names the rows."""
    height = _TOP + _BOTTOM + 30 * len(rows.ticks)
    unnamed = Axis("", rows.low, rows.high, (), ruled=False)
    plots = [Plot(title, x, unnamed if i else rows, 0, height) for i, title in enumerate(titles)]
    room = (WIDTH - sum(plot.left for plot in plots)) / len(plots)
    for plot in plots:
        plot.width = plot.left + room
    return plots
