"""A square of diphones, coloured by the probability of a boundary."""

import math
from collections.abc import Sequence

from markupsafe import Markup

from juncture.report.drawing.svg import (
    MUTED,
    RULE,
    Drawing,
    box,
    element,
    label,
    moved,
    shortened,
    text_width,
)

SHADES = (
    *("#1f4e79", "#3570a3", "#5b94c1", "#8ab6d6", "#bad5e6"),
    *("#fbdfa8", "#f7bb72", "#ec9146", "#d5642c", "#a93a1f"),
)
"""One for each tenth. The warm ones lie above ½."""


def shade(probability: float) -> str:
    return SHADES[max(math.ceil(probability * len(SHADES)) - 1, 0)]


def heat_map(phones: Sequence[str], cells: Sequence[tuple[int, int, float]]) -> Drawing:
    """Each cell is a row, a column and a probability."""
    names = [shortened(phone, 8) for phone in phones]
    step = min(max(740 // len(names), 10), 34)
    side, margin = step * len(names), round(max(map(text_width, names))) + 34
    paths: dict[str, list[str]] = {}
    for row, column, probability in cells:
        square = f"M{column * step} {row * step}h{step - 1}v{step - 1}h-{step - 1}z"
        paths.setdefault(shade(probability), []).append(square)
    parts = [element("path", d="".join(paths[each]), fill=each) for each in SHADES if each in paths]
    parts.append(box(-1.5, -1.5, side + 2, side + 2, "none", stroke=RULE))
    size = min(max(step * 2 // 3, 9), 13)
    upright = max(map(text_width, names)) * size / 13 < step * 1.4
    for index, name in enumerate(names):
        middle = (index + 0.5) * step - 0.5
        parts.append(label(-6, middle, name, "end", font_size=size))
        parts.append(
            label(middle, -11, name, font_size=size)
            if upright
            else label(6, middle, name, "start", font_size=size, transform="rotate(-90)")
        )
    parts.append(label(side / 2, 10 - margin, "Second phone", fill=MUTED))
    parts.append(label(-side / 2, 10 - margin, "First phone", fill=MUTED, transform="rotate(-90)"))
    parts.append(moved(side + 28, 0, *_key()))
    return Drawing(
        margin + side + 140, margin + max(side, 260) + 8, (moved(margin, margin, *parts),)
    )


def _key() -> list[Markup]:
    parts = [label(0, 6, "p(boundary)", "start", font_weight=600)]
    parts += [box(0, 28 + 18 * i, 18, 18, each) for i, each in enumerate(reversed(SHADES))]
    parts += [label(26, 28 + 90 * i, text, "start") for i, text in enumerate(("1", "0.5", "0"))]
    return [
        *parts,
        box(0, 230, 18, 18, "#fff", stroke=RULE),
        label(26, 239, "never heard", "start"),
    ]
