"""Paper Grid's level files and options. docs/paper-grid.md describes the format."""

from typing import ClassVar

from game.core.i18n import lazy_n
from game.core.level import Level
from game.core.options import Option
from game.paper_grid.field import Field, opening_layout
from game.paper_grid.generator import generate
from game.paper_grid.rules import GridState
from game.paper_grid.terrain import LARGEST, terrain_of

_DOUBLING = Option.choice("doubling", "Each plant", {True: "doubles its cluster", False: "makes 4 power"})
_RECIPE = (
    Option.number(
        "size", "Size", range(7, LARGEST + 1), lazy_n("{count} square a side", "{count} squares a side")
    ),
    Option.number("blocks", "Blocks", range(41), lazy_n("{count} in 100 squares", "{count} in 100 squares")),
    Option.number("plugs", "Plugs", range(16), lazy_n("{count} in 100 squares", "{count} in 100 squares")),
    Option.number("seed", "Seed", range(10_000)),
)


class GridLevel(Level, frozen=True, kw_only=True):
    doubling: bool = True

    def options(self) -> tuple[Option, ...]:
        return (_DOUBLING,)

    def start(self) -> GridState:
        terrain = terrain_of(self.drawing())
        return GridState(Field(terrain, opening_layout(terrain), self.doubling))

    def drawing(self) -> str:
        raise NotImplementedError


class MapLevel(GridLevel, frozen=True, kw_only=True):
    map: str = ""

    comments: ClassVar = {
        "map": ". empty   # block   o plug   x rubble   - off the map   A Blue's flag   B Red's flag"
    }

    def drawing(self) -> str:
        return self.map


class GeneratedLevel(GridLevel, frozen=True, kw_only=True):
    size: int = 12
    blocks: int = 18
    plugs: int = 4
    seed: int = 1

    def options(self) -> tuple[Option, ...]:
        return (_DOUBLING, *_RECIPE)

    def drawing(self) -> str:
        return generate(self.size, self.seed, self.blocks, self.plugs)

    def expanded(self) -> MapLevel:
        return MapLevel(game=self.game, name=self.name, doubling=self.doubling, map=self.drawing())


GENERATED = GeneratedLevel(
    game="paper-grid", name="Generate", about="A new map for every seed, the same for both sides.", order=999
)
