"""Draws instructions against memory as an SVG, with both axes logarithmic."""

from math import log

# For each core, the points of its curve: KiB of memory, and instructions.
Curves = dict[str, list[tuple[int, int]]]

WIDTH, HEIGHT = 640, 340
LEFT, RIGHT, TOP, BOTTOM = 60, 610, 45, 290
KIB_TICKS = [2, 4, 8, 16, 32, 64, 128]
MILLION_TICKS = [5, 10, 20, 50, 100, 200]
COLOURS = ["#d55e00", "#0072b2", "#009e73"]  # from Okabe and Ito's palette


def place(value: float, ticks: list[int], start: int, end: int) -> int:
    return round(start + (end - start) * log(value / ticks[0]) / log(ticks[-1] / ticks[0]))


def x(kib: int) -> int:
    return place(kib, KIB_TICKS, LEFT, RIGHT)


def y(millions: float) -> int:
    return place(millions, MILLION_TICKS, BOTTOM, TOP)


def text(left: int, top: int, words: object, anchor: str = "middle", colour: str = "#222") -> str:
    return f'<text x="{left}" y="{top}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def draw(curves: Curves) -> str:
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"'
        ' font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(15, 24, "Millions of instructions for TopCoder's largest case", "start"),
        text((LEFT + RIGHT) // 2, HEIGHT - 10, "KiB of memory"),
    ]
    for kib in KIB_TICKS:
        parts.append(f'<path d="M{x(kib)} {TOP}V{BOTTOM}" stroke="#ddd"/>')
        parts.append(text(x(kib), BOTTOM + 18, kib))
    for millions in MILLION_TICKS:
        parts.append(f'<path d="M{LEFT} {y(millions)}H{RIGHT}" stroke="#ddd"/>')
        parts.append(text(LEFT - 10, y(millions) + 4, millions, "end"))
    for row, ((core, points), colour) in enumerate(zip(curves.items(), COLOURS, strict=True)):
        places = [(x(kib), y(instructions / 10**6)) for kib, instructions in sorted(points)]
        line = " ".join(f"{left},{top}" for left, top in places)
        parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts += [f'<circle cx="{left}" cy="{top}" r="3" fill="{colour}"/>' for left, top in places]
        parts.append(text(RIGHT - 8, TOP + 18 + 18 * row, f"● {core}", "end", colour))
    return "\n".join([*parts, "</svg>\n"])
