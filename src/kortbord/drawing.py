"""Rows of cards as an SVG picture, for notebooks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from html import escape

from kortbord.cards import SYMBOLS, Card, Hand, printed_rank

Row = tuple[str, Sequence[Card | None]]
"""A label and its cards. None is a card that lies face down."""

_LEFT, _TOP, _STEP, _ROW = 150, 36, 32, 50


def seat_cards(sizes: Sequence[int], known: Mapping[int, Hand]) -> list[Sequence[Card | None]]:
    """Each seat's cards: face up where they are known, and otherwise face down."""
    return [known.get(seat) or [None] * size for seat, size in enumerate(sizes)]


def draw_rows(title: str, rows: Sequence[Row]) -> str:
    longest = max(len(cards) for _, cards in rows)
    width, height = max(_LEFT + _STEP * longest + 10, 480), _TOP + _ROW * len(rows) + 4
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="14">',
        f"<title>{escape(title)}</title>",
        f'<rect width="{width}" height="{height}" rx="10" fill="#1d5c45"/>',
        f'<text x="12" y="23" fill="#fff" font-weight="bold">{escape(title)}</text>',
    ]
    for number, (label, cards) in enumerate(rows):
        y = _TOP + _ROW * number
        parts.append(f'<text x="12" y="{y + 27}" fill="#fff">{escape(label)}</text>')
        parts.extend(_card(card, _LEFT + _STEP * place, y) for place, card in enumerate(cards))
    return "".join((*parts, "</svg>"))


def _card(card: Card | None, x: int, y: int) -> str:
    fill = "#fffdf7" if card else "#a5352c"
    shape = f'<rect x="{x}" y="{y}" width="29" height="43" rx="4" fill="{fill}" stroke="#fff"/>'
    if card is None:
        return shape
    ink = "#c0182a" if card.is_red else "#16181d"
    return (
        f'{shape}<g fill="{ink}" text-anchor="middle" font-size="16"><title>{card}</title>'
        f'<text x="{x + 14}" y="{y + 18}" font-weight="bold">{printed_rank(card)}</text>'
        f'<text x="{x + 14}" y="{y + 36}">{SYMBOLS.get(card.suit, card.suit)}</text></g>'
    )
