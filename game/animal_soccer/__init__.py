"""Animal Soccer: two teams of toy animals, a ball, and an eight-sided die."""

from ..core.game import FrameCase, Game
from ..core.i18n import lazy, noun
from . import feats
from .character import STYLES, in_danger
from .cpu import choose_moves, evaluate
from .editor_tools import FieldTools
from .formation_tools import FormationTools
from .jobs import jobs
from .level import AnimalLevel
from .notation import write_turn
from .position import Phase
from .reason_codes import ROUTINE
from .reasons import explain
from .rules import AnimalState
from .solver_hooks import SOLVER_HOOKS

GAME = Game[AnimalState, AnimalLevel](
    key="animal-soccer",
    title=noun("Animal Soccer"),
    blurb=lazy("Throw the die, pass to a team-mate, and shoot. For two to four."),
    default_level="standard",
    first_level="quick",
    featured_options={"shots": "lofted"},
    read_level=AnimalLevel.from_table,
    choose_moves=choose_moves,
    evaluate=evaluate,
    explain=explain,
    is_routine=lambda state: state.phase not in (Phase.PLAY, Phase.ATTACK, Phase.DEFEND, Phase.THROW),
    routine_reasons=ROUTINE,
    swing=0.1,
    feat_kinds=feats.KINDS,
    deeds_of_move=feats.deeds_of_move,
    deeds_of_win=feats.deeds_of_win,
    stickers=feats.STICKERS,
    styles=STYLES,
    in_danger=in_danger,
    solver_hooks=SOLVER_HOOKS,
    editor_tools=FieldTools(),
    formation_tools=FormationTools(),
    write_turn=write_turn,
    seats_a_side=2,
    seat_changes=lambda state, side: state.possessions[side],
    jobs=jobs,
    has_help=True,
    team_animals=("blue", "red"),
    side_due=lambda state: state.team,
    frame_cases=[FrameCase("Animal Soccer, 22 animals", "whole-zoo")],
)
