"""Paper Grid: pieces that never move, the rays that they cast, and the power that feeds them."""

from game.core.game import Game
from game.core.i18n import lazy
from game.paper_grid.bench import FRAME_CASES
from game.paper_grid.cpu import choose_moves, evaluate
from game.paper_grid.editor_tools import MapTools
from game.paper_grid.level import GENERATED, MapLevel
from game.paper_grid.rules import GridState
from game.paper_grid.solver_hooks import SOLVER_HOOKS

GAME = Game[GridState, MapLevel](
    key="paper-grid",
    title=lazy("Paper Grid"),
    blurb=lazy("Build power, reach across the map, and blow up the other flag."),
    default_level="skirmish",
    first_level="skirmish",
    read_level=MapLevel.from_table,
    choose_moves=choose_moves,
    evaluate=evaluate,
    solver_hooks=SOLVER_HOOKS,
    editor_tools=MapTools(),
    write_turn=" ".join,
    generated_levels={"generate": GENERATED},
    frame_cases=FRAME_CASES,
)
