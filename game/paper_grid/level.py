"""Paper Grid's level files and options. docs/paper-grid.md describes the format."""

from typing import ClassVar

from msgspec.structs import replace

from ..core.i18n import Text, lazy, lazy_n, tr
from ..core.level import Level
from ..core.options import Option
from .field import Field, opening_layout
from .generator import generate
from .rules import GridState
from .terrain import LARGEST, map_rows, terrain_of

_DOUBLING = Option.choice(
    "doubling", lazy("Each plant"), {True: lazy("doubles its cluster"), False: lazy("makes 4 power")}
)
_STYLE = Option.choice("style", lazy("Kind"), {"raid": lazy("Raid"), "siege": lazy("Siege")})
_GROUPS = {"raid": lazy("Raids"), "siege": lazy("Sieges"), "": lazy("Your maps")}
_ABOUT_TURNS = lazy_n("about {count} turn", "about {count} turns")
_USUAL_TURNS = Option.number("usual_turns", lazy("Usual length"), range(1, 10_000), _ABOUT_TURNS)
_SIDE = lazy_n("{count} square a side", "{count} squares a side")
_PERCENT = lazy_n("{count} in 100 squares", "{count} in 100 squares")
_GENERATOR_OPTIONS = (
    Option.number("size", lazy("Size"), range(7, LARGEST + 1), _SIDE),
    Option.number("blocks", lazy("Blocks"), range(41), _PERCENT),
    Option.number("plugs", lazy("Plugs"), range(16), _PERCENT),
    Option.number("seed", lazy("Seed"), range(10_000)),
)


class GridLevel(Level, frozen=True, kw_only=True):
    doubling: bool = True

    @property
    def facts(self) -> tuple[str, ...]:
        rows = map_rows(self.map_text())
        return (tr("{width} × {height}", width=len(rows[0]), height=len(rows)),)

    def options(self) -> tuple[Option, ...]:
        return (_DOUBLING,)

    def start(self) -> GridState:
        terrain = terrain_of(self.map_text())
        return GridState(Field(terrain, opening_layout(terrain), self.doubling))

    def map_text(self) -> str:
        raise NotImplementedError


class MapLevel(GridLevel, frozen=True, kw_only=True):
    map: str = ""
    style: str = ""
    usual_turns: int = 0

    card_keys: ClassVar = (_STYLE, _USUAL_TURNS)
    comments: ClassVar = {
        "map": ". empty   # block   o plug   x rubble   - off the map   A Blue's flag   B Red's flag"
    }

    @property
    def facts(self) -> tuple[str, ...]:
        kind = [str(_STYLE.describe(self.style))] if self.style else []
        length = [str(_USUAL_TURNS.describe(self.usual_turns))] if self.usual_turns else []
        return (*kind, *super().facts, *length)

    @property
    def group(self) -> Text:
        return _GROUPS[self.style]

    def map_text(self) -> str:
        return self.map

    def expanded(self) -> "MapLevel":
        """Without what its card says, which would not be true of an edited copy."""
        return replace(self, style="", usual_turns=0)


class GeneratedLevel(GridLevel, frozen=True, kw_only=True):
    size: int = 12
    blocks: int = 18
    plugs: int = 4
    seed: int = 1

    @property
    def group(self) -> Text:
        return self.title

    def options(self) -> tuple[Option, ...]:
        return (_DOUBLING, *_GENERATOR_OPTIONS)

    def map_text(self) -> str:
        return generate(self.size, self.seed, self.blocks, self.plugs)

    def expanded(self) -> MapLevel:
        return MapLevel(game=self.game, name=self.name, doubling=self.doubling, map=self.map_text())


GENERATED = GeneratedLevel(
    game="paper-grid", name="Generate", about="A new map for every seed, the same for both sides.", order=999
)
