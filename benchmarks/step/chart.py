"""The step times as an SVG: a panel of bars for each page. It has its own background, so it reads on any."""

from html import escape

COLUMNS, LABELS, PANEL, BAR, ROW, TOP = 3, 212, 212, 150, 20, 48
STYLE = """
    text { font: 12px system-ui, sans-serif; fill: #1f2328 }
    .ground { fill: #fff } .peer { fill: #8c959f } .ours { fill: #0969da } .strong { font-weight: 600 }
    @media (prefers-color-scheme: dark) {
      text { fill: #e6edf3 } .ground { fill: #0d1117 } .peer { fill: #6e7681 } .ours { fill: #4493f8 }
    }
"""
TITLE = "From a click to the next observation, in ms. Shorter is better; each page has its own scale."


def draw(times: dict[str, dict[str, float | None]], ours: str) -> str:
    names = list(next(iter(times.values())))
    band = ROW * (len(names) + 2)
    parts = [_text(16, 24, TITLE, strong=True)]
    for number, (page, taken) in enumerate(times.items()):
        left, top = LABELS + PANEL * (number % COLUMNS), TOP + band * (number // COLUMNS)
        parts.append(_text(left, top + 10, page, strong=True))
        longest = max(ms or 1 for ms in taken.values())
        for row, name in enumerate(names, 1):
            y, ms, is_ours = top + ROW * row, taken[name], name == ours
            length = BAR * (ms or 0) / longest
            kind = "ours" if is_ours else "peer"
            parts.append(f'<rect class="{kind}" x="{left}" y="{y}" width="{length:.1f}" height="13"/>')
            parts.append(_text(left + length + 5, y + 11, f"{ms:,.0f}" if ms else "failed", strong=is_ours))
            if left == LABELS:
                parts.append(_text(16, y + 11, name, strong=is_ours))
    width, height = LABELS + PANEL * COLUMNS, TOP + band * -(-len(times) // COLUMNS)
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img">',
            f"<title>{TITLE}</title><style>{STYLE}</style>",
            '<rect class="ground" width="100%" height="100%" rx="6"/>',
            *parts,
            "</svg>\n",
        ]
    )


def _text(x, y, words, *, strong):
    weight = ' class="strong"' if strong else ""
    return f'<text x="{x:.0f}" y="{y}"{weight}>{escape(words)}</text>'
