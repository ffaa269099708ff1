"""Paper Grid: pieces that never move, the rays that they cast, and the power that feeds them."""

from game.core.game import Game
from game.paper_grid.cpu import edge, think
from game.paper_grid.editor_tools import MapWorkshop
from game.paper_grid.level import GENERATED, MapLevel
from game.paper_grid.solver_hooks import TACTICS

GAME = Game(
    key="paper-grid",
    title="Paper Grid",
    blurb="Build power, reach across the map, and blow up the other flag.",
    default_level="skirmish",
    first_level="skirmish",
    read_level=MapLevel.from_table,
    think=think,
    edge=edge,
    tactics=TACTICS,
    workshop=MapWorkshop(),
    write_turn=" ".join,
    made_levels={"generate": GENERATED},
)
