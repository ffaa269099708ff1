"""Stepping Stones: a whole game in one file, to show that a new one needs only the two registries.

The players take turns to move one ball on by one stone or two. Whoever reaches the last stone wins.
"""

from msgspec import Struct
from msgspec.structs import replace
from pygame import Rect, Vector2

from game import registry
from game.core.editor_tools import EditorTools, Tool
from game.core.game import Game, SolverHooks
from game.core.i18n import lazy, lazy_n, tr
from game.core.level import Level
from game.core.options import Option
from game.core.state import SIDES, Code, CommonRefusal, IllegalMove, Outcome
from game.cpu import worker
from scenes.boards import registry as board_registry
from scenes.boards.board import Board, Section
from scenes.boards.editor_view import Axes, EditorView
from scenes.boards.standing import Score
from scenes.graphics import colours, pencil
from scenes.graphics.sprites.marks import mark
from scenes.graphics.surfaces import placed
from scenes.input.actions import ActionKind

KEY = "stepping-stones"
_LENGTHS = range(4, 13)


class Reason(Code):
    ARRIVED = lazy("{side} reached the last stone.")
    TOO_FAR = lazy("The ball goes one stone or two, and not past the last.")


class StonesState(Struct, frozen=True):
    left: int
    player: int = 0
    outcome: Outcome | None = None
    score: tuple[int, int] = (0, 0)

    def moves(self):
        return ["1", "2"][: self.left]

    def play(self, move):
        if move not in self.moves():
            raise IllegalMove(CommonRefusal.GAME_OVER if self.outcome else Reason.TOO_FAR)
        won = Outcome(self.player, Reason.ARRIVED, {"side": SIDES[self.player]})
        return StonesState(self.left - int(move), 1 - self.player, won if int(move) == self.left else None)


class StonesLevel(Level, frozen=True, kw_only=True):
    stones: int = 7

    def options(self):
        return (Option.number("stones", lazy("Length"), _LENGTHS, lazy_n("{count} stone", "{count} stones")),)

    def start(self):
        return StonesState(self.stones)


class StonesTools(EditorTools):
    tools = (Tool("end", lazy("Last stone"), lazy("Choose where the path ends.")),)
    blank = StonesLevel(game=KEY, name="My path")
    mirrors = False

    def bounds(self, level):
        return range(_LENGTHS[-1] + 1), range(1)

    def apply(self, level, tool, spots, mirror):
        return replace(level, stones=max(_LENGTHS[0], spots[0][0]))


GAME = Game(
    key=KEY,
    title=lazy("Stepping Stones"),
    blurb=lazy("Be the one who reaches the last stone."),
    default_level="brook",
    first_level="brook",
    generated_levels={"brook": StonesLevel(game=KEY, name="Brook")},
    read_level=StonesLevel.from_table,
    choose_moves=lambda state, cpu, deadline, random: [str(state.left % 3 or 1)],
    evaluate=lambda state, deadline: 1 if bool(state.left % 3) == (state.player == 0) else -1,
    write_turn=" ".join,
    editor_tools=StonesTools(),
    solver_hooks=SolverHooks(
        lambda state: state, lambda state, deadline: [str(state.left)] * (state.left < 3)
    ),
)


class StonesView(EditorView):
    def paint(self, theme, surface, sheet, area, scale, level):
        gap = area.width / (_LENGTHS[-1] + 2)
        axes = Axes(Vector2(area.left + gap, area.centery), Vector2(gap, 0), Vector2(0, -gap))
        rings = [pencil.ring(axes.at((stone, 0)), gap * 0.4) for stone in range(level.stones + 1)]
        pencil.draw(theme, surface, rings, pencil.Pen(width=3 * scale))
        return axes

    def icon(self, theme, tool, size):
        return mark(theme, "goal", size // 4, colours.GREEN)


class StonesBoard(Board):
    level_word = lazy("Path")
    legend = dict.fromkeys(("mouse", "keys", "pad"), ())
    alarmed = False

    def __init__(self, level, speaker):
        super().__init__(level, speaker)
        self._level = level

    @staticmethod
    def rules(level):
        return [Section(lazy("The aim"), GAME.blurb)]

    def lay_out(self, theme, backdrop, sheet, area, scale, captions=False):
        self.theme, self.area = theme, area
        self.axes = StonesView().paint(theme, backdrop, sheet, area, scale, self._level)

    @property
    def _ball(self):
        return self._level.stones - self.states[-1].left

    def handle(self, action):
        if self.interactive and action.kind is ActionKind.CLICK:
            return [str(self.axes.spot_at(action.position)[0] - self._ball)]
        return ["1"] if self.interactive and action.kind is ActionKind.CONFIRM else []

    def draw(self, surface):
        ball = mark(self.theme, "bounce", max(2, round(self.axes.cell / 4)), colours.BLUE)
        surface.blit(*placed(ball, self.axes.at((self._ball, 0))))

    def sentence(self):
        return tr("Move the ball one stone or two.")

    def standing(self, player):
        return Score(0, "")

    def last_turn(self):
        return [Rect(self.axes.at((self._ball, 0)), (1, 1))]

    def _do_nothing(self, *_):
        return ()

    advance = take_back = position_changed = suggest = point_out = _do_nothing


def register():
    registry.register(GAME)
    board_registry.register(KEY, StonesBoard, StonesView())


def unregister():
    for table in (registry.GAMES, board_registry.BOARDS, board_registry.EDITOR_VIEWS):
        del table[KEY]


def serve_with_fourth_game(connection, serve=worker._serve):
    """The CPU's process imports the registry afresh."""
    register()
    serve(connection)
