"""A position as a board, as text and as a picture."""

from __future__ import annotations

_ROWS = [range(1, 11), range(20, 10, -1), range(21, 31)]
_MARKED = dict.fromkeys(range(26, 31), "#e2c287")
_WATER = {15: "#e2c287", 27: "#a9cfe0"}
_SIZE = 44  # of a square
_PIECES = {"c": '<path d="M24 11l12 27h-24z" fill="#1f5f8b"/>', "s": '<path d="M14 13h20l-6 12 6 13h-20l6-13z" fill="#a33b20"/>'}


def sides(position: str) -> dict[int, str]:
    """Return "c" or "s" for each square that is held in a position, as the engine spells it."""
    halves = position.split()[0].split("/")
    return {int(square): side for side, half in zip("cs", halves) if half != "-" for square in half.split(",")}


def text(position: str, caption: str) -> str:
    """Return three rows, with a caption below."""
    held = sides(position)
    return "\n".join([*(" ".join(held.get(square, ".") for square in row) for row in _ROWS), caption])


def _square(number: int, side: str | None, fills: dict[int, str]) -> str:
    fill = fills.get(number, "#f4e8cf")
    return (
        f'<rect width="{_SIZE}" height="{_SIZE}" fill="{fill}" stroke="#6b5636"/>'
        f'<text x="3" y="11" font-size="9" fill="#4a3b24">{number}</text>{_PIECES[side] if side else ""}'
    )


def svg(position: str, caption: str) -> str:
    """Return a picture, with a caption below that is plain text."""
    held = sides(position)
    captures = len(position.split()) > 2  # only that game counts pieces off, and it has no water
    fills = _MARKED if captures else _MARKED | _WATER
    squares = "".join(
        f'<g transform="translate({1 + _SIZE * x} {1 + _SIZE * y})">{_square(square, held.get(square), fills)}</g>'
        for y, row in enumerate(_ROWS)
        for x, square in enumerate(row)
    )
    width, height = 10 * _SIZE + 2, 3 * _SIZE + 26
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" role="img">'
        f'<title>{position}</title><rect width="{width}" height="{height}" fill="#fffaf0"/>{squares}'
        f'<text x="4" y="{height - 7}" font-size="13" fill="#222">{caption}</text></svg>'
    )
