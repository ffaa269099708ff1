"""The Paper Soccer board: what is aimed at, and what the other parts show."""

from collections.abc import Sequence
from math import atan2, tau
from typing import ClassVar

from pygame import Rect, Surface, Vector2

from game.core.i18n import lazy
from game.core.state import SIDES, IllegalMove
from game.paper_soccer.events import Penalty, Step
from game.paper_soccer.level import SoccerLevel
from game.paper_soccer.preview import Preview, previews
from game.paper_soccer.rules import SoccerState
from game.paper_soccer.xr import XrState
from scenes.boards.board import Board, Section
from scenes.boards.paper_soccer import marks, messages, rulebook
from scenes.boards.paper_soccer.animator import Animator
from scenes.boards.paper_soccer.geometry import Geometry
from scenes.boards.paper_soccer.ground import paint_captions, paint_ground
from scenes.boards.paper_soccer.sheet import Line, Sheet
from scenes.graphics import colours, pencil, text
from scenes.graphics.surfaces import Sprite
from scenes.graphics.theme import Theme
from scenes.input.actions import ARROWS, Action, ActionKind
from scenes.sound.speaker import Speaker
from scenes.ui.legend import Legend


def _line_of(state: SoccerState) -> Line:
    """The line that the move leading to `state` drew."""
    drawn = state.events[0]
    assert isinstance(drawn, Step | Penalty)
    return Line(drawn.player, drawn.start, drawn.end)


class SoccerBoard(Board[SoccerState, SoccerLevel]):
    level_word = lazy("Pitch")
    legend: ClassVar[Legend] = {
        "mouse": (("Click", "a marked point to move"),),
        "keys": (("Arrows", "aim"), ("Enter", "move"), ("QWE AD ZXC", "move at once")),
        "pad": (("Stick", "aim"), ("A", "move"), ("LB RB", "next move")),
    }

    def __init__(self, level: SoccerLevel, speaker: Speaker) -> None:
        super().__init__(level, speaker)
        self.aim: int | None = None
        """The direction on the pitch that is pointed at."""
        self._aimer = 0
        self._pointer: Vector2 | None = None
        self._previews: dict[int, Preview] = {}
        self._hint: list[Line] = []
        self._sheet: Sheet | None = None
        self._hint_marks: list[Sprite] = []
        self._under: list[Sprite] = []
        self._over: list[Sprite] = []

    @property
    def state(self) -> SoccerState:
        return self.states[-1]

    @staticmethod
    def rules(level: SoccerLevel) -> Sequence[Section]:
        return rulebook.sections(level)

    def lay_out(
        self, theme: Theme, backdrop: Surface, sheet: Rect, area: Rect, scale: float, captions: bool = False
    ) -> None:
        self.skip()
        self.theme = theme
        strip = Rect(area.topleft, (area.width, round(36 * scale) if captions else 0))
        self.area = Rect(area.left, strip.bottom, area.width, area.height - strip.height)
        self.geometry = geometry = Geometry(self.state.pitch, self.area, scale)
        paint_ground(theme, backdrop, sheet, geometry)
        if captions:
            paint_captions(theme, backdrop, geometry, strip)
        lines = [_line_of(state) for state in self.states[1:]]
        self._sheet = Sheet(theme, backdrop, geometry, lines, self._sheet.smudged if self._sheet else set())
        self.animator = Animator(theme, geometry, self._sheet, self.timeline, self.speaker, self.state.ball)
        self._hint_marks = marks.hint_marks(theme, geometry, self._hint)
        self._mark()

    def advance(self) -> None:
        if self._sheet:
            chain = 0
            while any(isinstance(event, Step) and event.bounced for event in self.states[-1 - chain].events):
                chain += 1
            self.animator.play(self.state.events, chain)

    def take_back(self, moves: int) -> None:
        if self._sheet:
            lines = [_line_of(state) for state in reversed(self.states[-moves:])]
            self.animator.rub_out(lines, self.states[-moves - 1].ball)

    def position_changed(self) -> None:
        self._previews = previews(self.state) if self.interactive else {}
        self._hint, self._hint_marks = [], []
        if self._pointer:
            self.aim = self._way_to(self._pointer)
        elif self.state.player != self._aimer or self.aim not in self._previews:
            self.aim = None
        self._aimer = self.state.player
        self._mark()

    def suggest(self, moves: Sequence[str]) -> Sequence[str]:
        state, self._hint = self.state, []
        for move in moves:
            state = state.play(move)
            self._hint.append(_line_of(state))
        if moves:
            self._hint_marks = marks.hint_marks(self.theme, self.geometry, self._hint)
            self.aim = self.state.move_names().index(moves[0])
            self._mark()
        return ()

    def point_out(self, moves: Sequence[str]) -> None:
        self.suggest(moves)

    def handle(self, action: Action) -> Sequence[str]:
        if action.kind is not ActionKind.POINT and (
            not self.interactive or (action.kind is ActionKind.GO and action.repeated)
        ):
            return ()
        aim, plays = (
            self.aim,
            action.kind in (ActionKind.CLICK, ActionKind.GO, ActionKind.CONFIRM, ActionKind.TYPE),
        )
        match action.kind:
            case ActionKind.POINT | ActionKind.CLICK:
                self._pointer = Vector2(action.position)
                aim = self._way_to(self._pointer)
            case ActionKind.AIM | ActionKind.GO:
                self._pointer, aim = None, self.geometry.way(action.direction)
            case ActionKind.NEXT | ActionKind.PREVIOUS:
                self._pointer, aim = None, self._next_legal(1 if action.kind is ActionKind.NEXT else -1)
            case ActionKind.TYPE if action.text in tuple("01234567"):
                self._pointer, aim = None, int(action.text)
            case ActionKind.TYPE:
                return ()
        if aim != self.aim:
            self.aim = aim
            self._mark()
        if not plays:
            return ()
        if aim is None:
            clicked = action.kind is ActionKind.CLICK
            raise IllegalMove(
                "Click one of the marked points round the ball." if clicked else "Aim in a direction first."
            )
        return [self.state.move_names()[aim]]

    def _way_to(self, pointer: Vector2) -> int | None:
        """The direction of the pointer from the ball, if it is near enough to mean a move."""
        geometry = self.geometry
        ball = geometry.at(self.state.ball)
        reach = max(
            [geometry.cell, *(ball.distance_to(geometry.at(one.end)) for one in self._previews.values())]
        )
        away = pointer - ball
        if (
            not geometry.ball_radius * 0.8
            < away.length()
            < reach + max(geometry.cell * 0.5, 45 * geometry.scale)
        ):
            return None
        return geometry.way(round(atan2(away.x, -away.y) / tau * 8))

    def _next_legal(self, turn: int) -> int | None:
        start = 4 * self.state.player - turn if self.aim is None else self.aim
        ways = ((start + turn * count) % 8 for count in range(1, 9))
        return next((way for way in ways if way in self._previews), None)

    def _mark(self) -> None:
        self._under, self._over = [], []
        if not (self._previews and self._sheet):
            return
        geometry, state = self.geometry, self.state
        if self.aim in self._previews:
            self._under, self._over = marks.preview_marks(
                self.theme, geometry, state.player, state.ball, self._previews[self.aim]
            )
        elif self.aim is not None:
            self._under = marks.refused_marks(self.theme, geometry, state.ball, self.aim)
        self._under += marks.legal_marks(self.theme, geometry, state.player, self._previews)

    def update(self, seconds: float) -> None:
        self.animator.update(seconds)
        super().update(seconds)

    def draw(self, surface: Surface) -> None:
        self.animator.draw_under(surface)
        if not self.busy:
            surface.blits(self._under + self._hint_marks)
        self.animator.draw_over(surface)
        if not self.busy:
            surface.blits(self._over)

    def draw_key(self, surface: Surface, rect: Rect) -> bool:
        """A compass of the digits, turned as the pitch is."""
        scale = self.geometry.scale
        for way in range(8):
            outwards = Vector2(ARROWS[self.geometry.direction(way)]).normalize() * scale
            spoke = (outwards * 5 + rect.center, outwards * 21 + rect.center)
            pencil.draw(self.theme, surface, [spoke], pencil.Pen(colours.FAINT, 1.6 * scale))
            digit = text.line(self.theme, str(way), round(text.SMALLEST * scale), colours.FAINT)
            surface.blit(digit, digit.get_rect(center=outwards * 33 + rect.center))
        return True

    @property
    def alarmed(self) -> bool:
        return self.aim in self._previews and self._previews[self.aim].dangerous

    def sentence(self) -> str:
        news = messages.news(self.states)
        if not self.interactive:
            return news
        if self.aim is not None and self.alarmed:
            return messages.warning(self.state, self._previews[self.aim].effect)
        if self._hint:
            return "Hint: follow the green arrows."
        return messages.briefing(self.state, news)

    def standing(self, player: int) -> tuple[str, str]:
        state = self.state
        towards = (("up", "down"), ("right", "left"))[self.geometry.sideways][player]
        left = f"; ways in: {state.lines_left(player)}" if isinstance(state, XrState) else ""
        return str(state.score[player]), f"{SIDES[player]}, attacks {towards}{left}"

    def last_turn(self) -> list[Rect]:
        return self._sheet.last_turn() if self._sheet else []
