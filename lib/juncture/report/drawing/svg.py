"""SVG elements, in which every string is escaped."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup, escape

INK, MUTED, RULE = "#1c2430", "#5d6878", "#e2e6ec"
FONTS = (
    "'Noto Sans', 'Segoe UI', 'Helvetica Neue', Arial, "
    "'Noto Sans CJK KR', 'Apple SD Gothic Neo', 'Malgun Gothic', sans-serif"
)
FONT_SIZE = 13

_NOT_PRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Without the characters that XML forbids or that a terminal would obey."""
    return _NOT_PRINTABLE.sub("\ufffd", text)


def element(tag: str, *children: str, **attributes: Any) -> Markup:
    """An underscore in an attribute's name stands for a hyphen; None leaves it out."""
    listed = "".join(
        f' {name.replace("_", "-")}="{escape(_attribute(value))}"'
        for name, value in attributes.items()
        if value is not None
    )
    return Markup(f"<{tag}{listed}>{''.join(map(escape, children))}</{tag}>")


def _attribute(value: Any) -> str:
    return f"{round(value, 1):g}" if isinstance(value, float) else printable(str(value))


def label(x: float, y: float, text: str, anchor: str = "middle", **style: Any) -> Markup:
    """Text whose middle is at the height y."""
    baseline = y + 0.35 * style.get("font_size", FONT_SIZE)
    return element("text", printable(text), x=x, y=baseline, text_anchor=anchor, **style)


def box(x: float, y: float, width: float, height: float, fill: str, **style: Any) -> Markup:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill, **style)


def stroke(points: Iterable[tuple[float, float]], colour: str, **style: Any) -> Markup:
    listed = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return element("polyline", points=listed, fill="none", stroke=colour, **style)


def moved(x: float, y: float, *children: str) -> Markup:
    return element("g", *children, transform=f"translate({x:.1f} {y:.1f})")


def text_width(text: str) -> float:
    """An estimate, since the font is the reader's."""
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return FONT_SIZE * (0.56 * (len(text) - wide) + wide)


def shortened(text: str, letters: int) -> str:
    """Cut in the middle, since long names tend to differ at an end."""
    half = letters // 2
    return text if len(text) <= letters else f"{text[: letters - half - 1]}…{text[-half:]}"


@dataclass(frozen=True)
class Drawing:
    width: float
    height: float
    parts: tuple[Markup, ...]

    def inline(self, title: str, **attributes: str) -> Markup:
        return element(
            "svg",
            box(0, 0, self.width, self.height, "#fff"),
            *self.parts,
            **attributes,
            role="img",
            aria_label=title,
            width=round(self.width),
            height=round(self.height),
            viewBox=f"0 0 {round(self.width)} {round(self.height)}",
            font_family=FONTS,
            font_size=FONT_SIZE,
            fill=INK,
        )

    def to_file(self, title: str) -> bytes:
        return f"{self.inline(title, xmlns='http://www.w3.org/2000/svg')}\n".encode()
