"""Paper Soccer: bounce rules, three-step rules and xrSoccer, on pitches of any shape."""

from ..core.game import Game, Master
from ..core.i18n import lazy, noun
from . import feats, master
from .bench import FRAME_CASES, search_speeds
from .character import STYLES, in_danger
from .coach import Claim, explain
from .cpu import choose_moves, evaluate, play_chosen
from .editor_tools import PitchTools
from .level import SoccerLevel, read_level
from .master.code_cache import is_cached
from .playok import PLAYOK
from .rules import SoccerState
from .solver_hooks import SOLVER_HOOKS
from .yardstick import YARDSTICK

GAME = Game[SoccerState, SoccerLevel](
    key="paper-soccer",
    title=noun("Paper Soccer"),
    blurb=lazy("Bounce the ball off every line, and into the goal."),
    default_level="classic",
    first_level="small",
    short_matches={"xr": {"goals": 1, "width": 8, "height": 12}},
    read_level=read_level,
    choose_moves=choose_moves,
    play_chosen=play_chosen,
    evaluate=evaluate,
    explain=explain,
    routine_reasons=(Claim.ONLY_TURN, Claim.NO_DEFENCE),
    master=Master(master.refusal, master.player, master.evaluate, master.train, is_cached),
    yardstick=YARDSTICK,
    feat_kinds=feats.KINDS,
    deeds_of_move=feats.deeds_of_move,
    deeds_of_win=feats.deeds_of_win,
    stickers=feats.STICKERS,
    styles=STYLES,
    in_danger=in_danger,
    solver_hooks=SOLVER_HOOKS,
    editor_tools=PitchTools(),
    write_turn="".join,
    record_format=PLAYOK,
    frame_cases=FRAME_CASES,
    search_speeds=search_speeds,
)
