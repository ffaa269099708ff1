"""Paper Grid: pieces that never move, the rays that they cast, and the power that feeds them."""

from ..core.game import Game
from ..core.i18n import lazy, noun
from . import feats
from .bench import FRAME_CASES
from .character import STYLES, in_danger
from .coach import explain
from .coach.codes import ROUTINE
from .cpu import evaluate, play_chosen
from .editor_tools import MapTools
from .endgame import ENDGAME
from .level import GENERATED, MapLevel
from .ranks import choose_moves
from .rules import GridState
from .solver_hooks import SOLVER_HOOKS
from .trial import TRIAL

GAME = Game[GridState, MapLevel](
    key="paper-grid",
    title=noun("Paper Grid"),
    blurb=lazy("Build power, reach across the map, and blow up the other flag."),
    default_level="skirmish",
    first_level="first-strike",
    featured_level="first-strike",
    read_level=MapLevel.from_table,
    choose_moves=choose_moves,
    play_chosen=play_chosen,
    evaluate=evaluate,
    explain=explain,
    routine_reasons=ROUTINE,
    feat_kinds=feats.KINDS,
    deeds_of_move=feats.deeds_of_move,
    deeds_of_win=feats.deeds_of_win,
    stickers=feats.STICKERS,
    styles=STYLES,
    in_danger=in_danger,
    solver_hooks=SOLVER_HOOKS,
    editor_tools=MapTools(),
    write_turn=" ".join,
    generated_levels={"generate": GENERATED},
    endgame=ENDGAME,
    trial=TRIAL,
    frame_cases=FRAME_CASES,
)
