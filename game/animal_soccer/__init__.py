"""Animal Soccer: two teams of toy animals, a ball, and an eight-sided die."""

from game.animal_soccer.cpu import choose_moves, evaluate
from game.animal_soccer.editor_tools import FieldTools
from game.animal_soccer.level import AnimalLevel
from game.animal_soccer.notation import write_turn
from game.animal_soccer.solver_hooks import SOLVER_HOOKS
from game.core.game import FrameCase, Game
from game.core.i18n import lazy

GAME = Game(
    key="animal-soccer",
    title=lazy("Animal Soccer"),
    blurb=lazy("Throw the die, pass to a team-mate, and shoot. For two to four."),
    default_level="standard",
    first_level="quick",
    read_level=AnimalLevel.from_table,
    choose_moves=choose_moves,
    evaluate=evaluate,
    swing=0.1,
    solver_hooks=SOLVER_HOOKS,
    editor_tools=FieldTools(),
    write_turn=write_turn,
    seats_a_side=2,
    seat_changes=lambda state, side: state.possessions[side],
    side_due=lambda state: state.team,
    frame_cases=[FrameCase("Animal Soccer, 22 animals", "whole-zoo")],
)
