"""A turn of Paper Grid in words and as a small picture. North is always up."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.core.i18n import LazyText, lazy, lazy_n
from game.core.state import SIDES
from game.paper_grid.commentary import Highlight, Kind, highlight
from game.paper_grid.rules import GridState
from scenes.boards.paper_grid.art import drawings
from scenes.boards.remark import Remark
from scenes.graphics.theme import Theme

_WORDS: dict[Kind, LazyText] = {
    "flag-bombed": lazy("Boom! {other}’s flag is gone"),
    "flag-burnt": lazy("{other}’s flag goes up in flames!"),
    "flag-lost": lazy("{side}’s own flag falls"),
    "blackout": lazy("Lights out! {other} lacks power"),
    "bombs-plants": lazy_n("A bomb takes a plant", "A bomb takes {count} plants"),
    "bombs": lazy_n("One bomb takes {count} piece!", "One bomb takes {count} pieces!"),
    "burns-both": lazy("Fire burns both sides"),
    "burns-plants": lazy_n("Fire burns a plant", "Fire burns {count} plants"),
    "burns": lazy_n("Fire burns a piece", "Fire burns {count} pieces"),
    "burns-own": lazy_n("{side} burns a piece of its own", "{side} burns {count} of its own"),
    "backfires": lazy("Built by a bomb, and blown up"),
    "rescue": lazy("The flag is saved, for now"),
    "threat": lazy("{side} takes aim at the flag!"),
    "jams-plants": lazy_n("A beam switches off a plant", "A beam switches off {count} plants"),
    "jams": lazy_n("A beam switches off a piece", "A beam switches off {count} pieces"),
    "frees": lazy_n("A beam wakes a piece up", "A beam wakes {count} pieces up"),
    "pays": lazy_n("A piece goes, to pay for power", "{count} pieces go, to pay for power"),
    "pays-and-builds": lazy_n("Builds, and a debt costs a piece", "Builds, and a debt costs {count} pieces"),
    "first-plant": lazy("The power comes on"),
    "new-plug": lazy_n("A new plug: {count} power now", "A new plug: {count} power now"),
    "joins": lazy_n("Plants link up: {count} power", "Plants link up: {count} power"),
    "overtakes": lazy("{side} takes the lead in power"),
    "surges": lazy_n("Power leaps to {count}", "Power leaps to {count}"),
    "nears-flag": lazy("{side} creeps up on the flag"),
    "doubles": lazy_n("Power doubles to {count}", "Power doubles to {count}"),
    "plant": lazy_n("Another plant: {count} power", "Another plant: {count} power"),
    "guards": lazy("A bomb stands by the flag"),
    "mine": lazy("A bomb lies in wait"),
    "finds-plug": lazy("{side} reaches a free plug"),
    "blocks": lazy_n("Cuts {other} off from a square", "Cuts {other} off from {count} squares"),
    "no-reach": lazy("A piece that gains no ground"),
}
_BY_VICTIM: dict[Kind, dict[str, LazyText]] = {
    "bombs-one": {
        "single": lazy("A bomb takes a single"),
        "double": lazy("A bomb takes a double"),
        "quad": lazy("A bomb takes a quad"),
        "scrambler": lazy("A bomb takes a scrambler"),
    },
    "gives-up": {
        "single": lazy("{side} gives up a single"),
        "double": lazy("{side} gives up a double"),
        "quad": lazy("{side} gives up a quad"),
        "scrambler": lazy("{side} gives up a scrambler"),
        "bomb": lazy("{side} gives up a bomb"),
        "plant": lazy("{side} gives up a plant"),
    },
}
_BY_PIECE = {
    "north": lazy_n("A ray opens a square above", "A ray opens {count} squares above"),
    "east": lazy_n("Gains a square to the right", "Gains {count} squares to the right"),
    "south": lazy_n("A ray opens a square below", "A ray opens {count} squares below"),
    "west": lazy_n("Gains a square to the left", "Gains {count} squares to the left"),
    "double-ns": lazy_n("A double adds {count} square", "A double adds {count} squares"),
    "double-ew": lazy_n("Spreads {count} square sideways", "Spreads {count} squares sideways"),
    "quad": lazy_n("A quad opens {count} square", "A quad opens {count} squares"),
    "scrambler-ns": lazy("A beam crackles up and down"),
    "scrambler-ew": lazy("A beam crackles left and right"),
}
_BLASTS = ("flag-bombed", "bombs-plants", "bombs-one", "bombs", "backfires")
_GREAT = ("flag-bombed", "flag-burnt", "flag-lost", "blackout", "bombs")


def remark(turn: Sequence[GridState]) -> Remark:
    found, side = highlight(turn), turn[0].player
    if found.victim:
        words = _BY_VICTIM[found.kind][found.victim]
    else:
        words = _WORDS.get(found.kind) or _BY_PIECE[found.piece]
    words = words.fill(count=found.amount, side=SIDES[side], other=SIDES[1 - side])
    return Remark(words, partial(_picture, found, side), found.kind in _GREAT)


def _picture(found: Highlight, side: int, theme: Theme, size: int) -> Surface:
    if found.kind in _BLASTS:
        return drawings.burst(theme, size)
    return drawings.piece(theme, found.piece, side, size)


def squares_of(turn: Sequence[GridState]) -> tuple[int, int]:
    """Those that the turn was played on, and those whose pieces it destroyed."""
    played = lost = 0
    for move in filter(None, (state.last_move for state in turn[1:])):
        played, lost = played | move.square, lost | move.lost
    return played, lost
