"""Animal Soccer: two teams of toy animals, a ball, and an eight-sided die."""

from game.animal_soccer.cpu import edge, think
from game.animal_soccer.editor_tools import FieldWorkshop
from game.animal_soccer.level import AnimalLevel
from game.animal_soccer.rules import write_turn
from game.animal_soccer.solver_hooks import TACTICS
from game.core.game import Game

GAME = Game(
    key="animal-soccer",
    title="Animal Soccer",
    blurb="Throw the die, pass to a team-mate, and shoot. For two to four.",
    default_level="standard",
    first_level="quick",
    read_level=AnimalLevel.from_table,
    think=think,
    edge=edge,
    swing=0.1,
    tactics=TACTICS,
    workshop=FieldWorkshop(),
    write_turn=write_turn,
    seats_a_side=2,
    seat_changes=lambda state, side: state.gains[side],
    side_due=lambda state: state.team,
)
