"""How every figure looks."""

INK, MUTED, RULE = "#1c2430", "#5d6878", "#e2e6ec"
BLUE, ORANGE, GREEN, GREY = "#2b6ca3", "#d9712b", "#2a9172", "#aab3c0"
PALE_BLUE, PALE_ORANGE = "#a9c8e2", "#f3c9a6"

COLOURS = (BLUE, ORANGE, GREEN, "#b8569b", "#d4a514", "#56b4e9", "#6a51a3", "#8c5a3c", "#444c58")
SHAPES = ("circle", "square", "triangle-up", "diamond", "cross", "triangle-down", "triangle-left")
DASHES = ([1, 0], [7, 3], [2, 2], [9, 3, 2, 3], [14, 4], [2, 5], [6, 2, 2, 2, 2, 2], [4, 6])
"""Series take these in turn. The three lengths share no factor, so combinations seldom recur."""

SHADES = (
    *("#1f4e79", "#3570a3", "#5b94c1", "#8ab6d6", "#bad5e6"),
    *("#fbdfa8", "#f7bb72", "#ec9146", "#d5642c", "#a93a1f"),
)
"""One for each tenth of a probability. The warm ones lie above ½."""

WIDTH = 920
"""That of the page's column, in pixels."""

# vl-convert carries Liberation Sans, which has IPA and the widths of Arial and Helvetica. So a
# figure is laid out alike on every machine.
FONT = "Liberation Sans, Arial, Helvetica, sans-serif"

FIT_OTHER_FONTS = "font-size-adjust: ch-width 0.556"
"""A browser with none of those scales its own font until a digit is as wide, so that text fits."""

# Measuring text is most of the cost of a figure, and each limit on a width measures it again.
_TEXT = {"labelFontSize": 13, "labelLimit": 0, "titleFontSize": 13, "titleLimit": 0}

CONFIG = {
    "font": FONT,
    "aria": False,
    # Browsers round the widths of letters.
    "padding": {"left": 10, "top": 4, "right": 6, "bottom": 4},
    "view": {"stroke": None},
    "concat": {"spacing": 32},
    "facet": {"spacing": 44},
    "title": {
        "anchor": "start",
        "frame": "group",
        "fontSize": 13,
        "color": INK,
        "offset": 10,
        "subtitleColor": MUTED,
        "subtitleFontSize": 11,
    },
    "header": _TEXT
    | {"labelAnchor": "start", "labelFontWeight": "bold", "labelColor": INK, "labelPadding": 8},
    "axis": _TEXT
    | {
        "labelColor": MUTED,
        "labelFlush": False,
        "labelOverlap": False,
        "labelPadding": 7,
        "titleColor": INK,
        "titleFontWeight": "normal",
        "titlePadding": 8,
        "gridColor": RULE,
        "domainColor": MUTED,
        "ticks": False,
    },
    "axisY": {"domain": False},
    "axisBand": {"labelColor": INK, "labelAngle": 0},
    "legend": _TEXT
    | {
        "orient": "bottom",
        "labelColor": INK,
        "titleColor": INK,
        "columnPadding": 20,
        "offset": 12,
        "symbolLimit": 0,
        "symbolOpacity": 1,
        "symbolSize": 130,
    },
    "text": {"fontSize": 12, "color": INK},
    "rule": {"color": INK, "strokeWidth": 1.5},
    "point": {"filled": True, "opacity": 1, "size": 55},
}


def tenth_of(probability: float) -> int:
    """Its place among the `SHADES`. Exactly ½ is cool, as DiBS does not cut there."""
    return sum(probability > step / len(SHADES) for step in range(1, len(SHADES)))
