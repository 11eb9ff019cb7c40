"""A calibration as a picture: the two discounts with their intervals, and predicted against observed wins."""

from collections.abc import Iterable
from pathlib import Path

from rideway_gym.evaluation.results import Record
from rideway_gym.support.files import head_of

MAX_EXCESS = 10
_SIZE, _TOP = 260, 30  # of a panel, in pixels
_START = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 690 335"'
    ' font-family="sans-serif" font-size="12" text-anchor="middle">'
)
_COLOURS = {"lambda_tool": "#2563c9", "lambda_turn": "#c2570c"}


def plot(fit: Record) -> str:
    """An SVG document."""
    left, right = 55, 400
    parts = [
        _axes(left, "excess", "utility of a success", (0, MAX_EXCESS)),
        _axes(right, "predicted", "observed wins of the favourite", (0.5, 1)),
    ]
    steps = [step / 4 for step in range(4 * MAX_EXCESS + 1)]
    for row, (name, colour) in enumerate(_COLOURS.items()):
        low, middle, high = (
            [(x / MAX_EXCESS, each**x) for x in steps] for each in sorted([fit[name], *fit[f"{name}_interval"]])
        )
        parts.append(f'<polygon points="{_points(left, low + high[::-1])}" fill="{colour}" opacity=".15"/>')
        parts.append(f'<polyline points="{_points(left, middle)}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts.append(f'<text x="{left + 190}" y="{_TOP + 20 + 16 * row}" fill="{colour}">{name} {fit[name]:.3f}</text>')
    parts.append(f'<polyline points="{_points(right, [(0, 0.5), (1, 1)])}" stroke="#999" stroke-dasharray="4"/>')
    for point in fit["curve"]:
        x, y = _points(right, [(2 * point["predicted"] - 1, point["observed"])]).split(",")
        parts.append(f'<circle cx="{x}" cy="{y}" r="4" fill="#2563c9"><title>{point["votes"]} votes</title></circle>')
    body = '<rect width="690" height="335" fill="#fff"/>' + "".join(parts)
    return f"{_START}{body}</svg>\n"


def is_plot(path: Path) -> bool:
    return head_of(path).startswith(_START.encode())


def _points(left: int, shares: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{left + _SIZE * x:.1f},{_TOP + _SIZE * (1 - y):.1f}" for x, y in shares)


def _axes(left: int, x_label: str, title: str, x_range: tuple[float, float]) -> str:
    parts = [f'<rect x="{left}" y="{_TOP}" width="{_SIZE}" height="{_SIZE}" fill="none" stroke="#ccc"/>']
    for share in (0, 0.5, 1):
        tick = x_range[0] + share * (x_range[1] - x_range[0])
        parts.append(f'<text x="{left + _SIZE * share}" y="{_TOP + _SIZE + 16}">{tick:g}</text>')
        parts.append(f'<text x="{left - 16}" y="{_TOP + _SIZE * (1 - share) + 4}">{share:g}</text>')
    middle = left + _SIZE / 2
    return (
        "".join(parts)
        + f'<text x="{middle}" y="18">{title}</text><text x="{middle}" y="{_TOP + _SIZE + 34}">{x_label}</text>'
    )
