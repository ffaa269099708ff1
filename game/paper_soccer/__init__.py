"""Paper Soccer: bounce rules, three-step rules and xrSoccer, on pitches of any shape."""

from game.core.game import Game, Master
from game.core.i18n import lazy
from game.paper_soccer import master
from game.paper_soccer.bench import FRAME_CASES, search_speeds
from game.paper_soccer.cpu import choose_moves, evaluate
from game.paper_soccer.editor_tools import PitchTools
from game.paper_soccer.level import SoccerLevel, read_level
from game.paper_soccer.playok import PLAYOK
from game.paper_soccer.rules import SoccerState
from game.paper_soccer.solver_hooks import SOLVER_HOOKS

GAME = Game[SoccerState, SoccerLevel](
    key="paper-soccer",
    title=lazy("Paper Soccer"),
    blurb=lazy("Bounce the ball off every line, and into the goal."),
    default_level="classic",
    first_level="small",
    read_level=read_level,
    choose_moves=choose_moves,
    evaluate=evaluate,
    master=Master(master.refusal, master.player, master.evaluate, master.train),
    solver_hooks=SOLVER_HOOKS,
    editor_tools=PitchTools(),
    write_turn="".join,
    record_format=PLAYOK,
    frame_cases=FRAME_CASES,
    search_speeds=search_speeds,
)
