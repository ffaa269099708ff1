"""Paper Soccer: bounce rules, three-step rules and xrSoccer, on pitches of any shape."""

from game.definition import Game
from game.paper_soccer.cpu import edge, think
from game.paper_soccer.level import read_level
from game.paper_soccer.workshop import PitchWorkshop

GAME = Game(
    key="paper-soccer",
    title="Paper Soccer",
    blurb="Bounce the ball off every line, and into the goal.",
    default_level="classic",
    read_level=read_level,
    think=think,
    edge=edge,
    workshop=PitchWorkshop(),
    write_turn="".join,
)
