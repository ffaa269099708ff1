"""Paper Grid's level files and options. docs/paper-grid.md describes the format."""

from typing import ClassVar

from ..core.i18n import lazy, lazy_n
from ..core.level import Level
from ..core.options import Option
from .field import Field, opening_layout
from .generator import generate
from .rules import GridState
from .terrain import LARGEST, terrain_of

_DOUBLING = Option.choice(
    "doubling", lazy("Each plant"), {True: lazy("doubles its cluster"), False: lazy("makes 4 power")}
)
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

    def options(self) -> tuple[Option, ...]:
        return (_DOUBLING,)

    def start(self) -> GridState:
        terrain = terrain_of(self.map_text())
        return GridState(Field(terrain, opening_layout(terrain), self.doubling))

    def map_text(self) -> str:
        raise NotImplementedError


class MapLevel(GridLevel, frozen=True, kw_only=True):
    map: str = ""

    comments: ClassVar = {
        "map": ". empty   # block   o plug   x rubble   - off the map   A Blue's flag   B Red's flag"
    }

    def map_text(self) -> str:
        return self.map


class GeneratedLevel(GridLevel, frozen=True, kw_only=True):
    size: int = 12
    blocks: int = 18
    plugs: int = 4
    seed: int = 1

    def options(self) -> tuple[Option, ...]:
        return (_DOUBLING, *_GENERATOR_OPTIONS)

    def map_text(self) -> str:
        return generate(self.size, self.seed, self.blocks, self.plugs)

    def expanded(self) -> MapLevel:
        return MapLevel(game=self.game, name=self.name, doubling=self.doubling, map=self.map_text())


GENERATED = GeneratedLevel(
    game="paper-grid", name="Generate", about="A new map for every seed, the same for both sides.", order=999
)
