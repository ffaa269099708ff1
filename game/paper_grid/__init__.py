"""Paper Grid: pieces that never move, the rays that they cast, and the power that feeds them."""

from game.core.game import Game
from game.paper_grid.cpu import choose_moves, evaluate
from game.paper_grid.editor_tools import MapTools
from game.paper_grid.level import GENERATED, MapLevel
from game.paper_grid.solver_hooks import SOLVER_HOOKS

GAME = Game(
    key="paper-grid",
    title="Paper Grid",
    blurb="Build power, reach across the map, and blow up the other flag.",
    default_level="skirmish",
    first_level="skirmish",
    read_level=MapLevel.from_table,
    choose_moves=choose_moves,
    evaluate=evaluate,
    solver_hooks=SOLVER_HOOKS,
    editor_tools=MapTools(),
    write_turn=" ".join,
    made_levels={"generate": GENERATED},
)
