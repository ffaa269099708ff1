"""Paper Soccer: bounce rules, three-step rules and xrSoccer, on pitches of any shape."""

from game.core.game import Game, Master
from game.paper_soccer import master
from game.paper_soccer.cpu import edge, think
from game.paper_soccer.editor_tools import PitchWorkshop
from game.paper_soccer.level import read_level
from game.paper_soccer.solver_hooks import TACTICS

GAME = Game(
    key="paper-soccer",
    title="Paper Soccer",
    blurb="Bounce the ball off every line, and into the goal.",
    default_level="classic",
    first_level="small",
    read_level=read_level,
    think=think,
    edge=edge,
    master=Master(master.refusal, master.player, master.edge),
    tactics=TACTICS,
    workshop=PitchWorkshop(),
    write_turn="".join,
)
