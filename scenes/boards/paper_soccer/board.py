"""The Paper Soccer board: aiming and playing moves. It hands the drawing to the modules beside it."""

from collections.abc import Sequence
from math import atan2, tau
from typing import ClassVar

from pygame import Rect, Surface, Vector2

from game.core.i18n import lazy, lazy_c, tr
from game.core.reasons import Reason
from game.core.state import IllegalMove
from game.paper_soccer.coach.claims import hint_text
from game.paper_soccer.directions import FORWARD
from game.paper_soccer.events import Step
from game.paper_soccer.level import SoccerLevel
from game.paper_soccer.preview import Effect, Preview, previews
from game.paper_soccer.rules import DIRECTION_OF_DIGIT, SoccerState
from scenes.boards.board import Board
from scenes.boards.paper_soccer import commentary, marks, messages, rulebook
from scenes.boards.paper_soccer.animator import Animator
from scenes.boards.paper_soccer.background import paint_captions, paint_ground
from scenes.boards.paper_soccer.geometry import Geometry
from scenes.boards.paper_soccer.messages import NoAim
from scenes.boards.paper_soccer.prevented import prevented_marks
from scenes.boards.paper_soccer.sheet import Line, Sheet
from scenes.boards.paper_soccer.sketch import sketch_turn
from scenes.boards.remark import Remark
from scenes.boards.standing import Score
from scenes.graphics import colours, pencil, text
from scenes.graphics.redraw import reports_changes
from scenes.graphics.surfaces import Sprite
from scenes.graphics.theme import Theme
from scenes.input.actions import ARROWS, Action, ActionKind
from scenes.sound.speaker import Speaker
from scenes.ui.legend import Legend


def _line_of(state: SoccerState) -> Line:
    return Line(state.last_line.player, state.last_line.start, state.last_line.end)


def _lines_from(state: SoccerState, moves: Sequence[str]) -> list[Line]:
    return [_line_of(state := state.play(move)) for move in moves]


class SoccerBoard(Board[SoccerState, SoccerLevel]):
    level_word = lazy("Pitch")
    another_level = lazy("Another pitch")
    chains = True
    rules = staticmethod(rulebook.sections)
    sketch_idea = staticmethod(sketch_turn)
    legend: ClassVar[Legend] = {
        "mouse": (("Click", lazy("a marked point to move")),),
        "keys": (
            ("Arrows", lazy("aim")),
            ("Enter", lazy_c("make a move", "move")),
            ("QWE AD ZXC", lazy("move at once")),
        ),
        "pad": (("Stick", lazy("aim")), ("A", lazy_c("make a move", "move")), ("LB RB", lazy("next move"))),
    }

    def __init__(self, level: SoccerLevel, speaker: Speaker) -> None:
        super().__init__(level, speaker)
        self.aim: int | None = None
        """The direction on the pitch that is pointed at."""
        self._aiming_player = 0
        self._pointer: Vector2 | None = None
        self._previews: dict[int, Preview] = {}
        self._hint: list[Line] = []
        self._reason: Reason | None = None
        self._sheet: Sheet | None = None
        self._smudged: set[Line] = set()
        """What the sheet had rubbed out when it was put away."""
        self._hint_marks: list[Sprite] = []
        self._under: list[Sprite] = []
        self._over: list[Sprite] = []
        self._turn_marks: list[Sprite] = []
        self._sideways = False

    def lay_out(
        self, theme: Theme, backdrop: Surface, sheet: Rect, area: Rect, scale: float, captions: bool = False
    ) -> None:
        self.skip()
        self.theme = theme
        strip = Rect(area.topleft, (area.width, round(36 * scale) if captions else 0))
        self.area = Rect(area.left, strip.bottom, area.width, area.height - strip.height)
        self.geometry = geometry = Geometry(self.state.pitch, self.area, scale)
        self._page, self._sideways = sheet, geometry.sideways
        paint_ground(theme, backdrop, sheet, geometry)
        if captions:
            paint_captions(theme, backdrop, geometry, strip)
        lines = [_line_of(state) for state in self.states[1:]]
        self._sheet = Sheet(
            theme, backdrop, geometry, lines, self._sheet.smudged if self._sheet else self._smudged
        )
        self._sheet.leaves_smudges = not self.watched  # in a replay they would show what is to come
        self.animator = Animator(theme, geometry, self._sheet, self.timeline, self.speaker, self.state.ball)
        self._update_hint_marks()
        self._update_marks()

    def put_away(self) -> None:
        super().put_away()
        if self._sheet:
            self._smudged, self._sheet = self._sheet.smudged, None
            del self.animator

    def advance(self) -> None:
        if self._sheet:
            chain = 0
            while self.states[-1 - chain].bounced:
                chain += 1
            self.animator.play(self.state.events, chain)

    def take_back(self, moves: int) -> None:
        if self._sheet:
            lines = [_line_of(state) for state in reversed(self.states[-moves:])]
            self.animator.erase(lines, self.states[-moves - 1].ball)

    def position_changed(self) -> None:
        self._previews = previews(self.state) if self.interactive else {}
        self._hint, self._hint_marks, self._reason = [], [], None
        if self._pointer:
            self.aim = self._direction_to(self._pointer)
        elif self.state.player != self._aiming_player or self.aim not in self._previews:
            self.aim = None
        self._aiming_player = self.state.player
        self._update_marks()

    def suggest(self, moves: Sequence[str]) -> None:
        self._hint, self._reason = _lines_from(self.state, moves), None
        self._update_hint_marks()
        if moves:
            self.aim = self.state.direction_of(moves[0])
            self._update_marks()

    def point_out(self, moves: Sequence[str]) -> None:
        self.suggest(moves)

    def give_reason(self, reason: Reason) -> None:
        self._reason = reason
        self._update_hint_marks()
        self._update_marks()

    def _update_hint_marks(self) -> None:
        if self._sheet:
            prevented = _lines_from(self.state, self._reason.prevents if self._reason else ())
            self._hint_marks = prevented_marks(self.theme, self.geometry, prevented, self._hint)
            self._hint_marks += marks.hint_marks(self.theme, self.geometry, self._hint)

    @property
    def foreseen(self) -> bool:
        return all(isinstance(event, Step) for event in self.state.events)

    def commits(self, action: Action) -> bool:
        digit = action.kind is ActionKind.TYPE and action.text in DIRECTION_OF_DIGIT
        return digit or action.kind is ActionKind.GO or super().commits(action)

    def handle(self, action: Action) -> Sequence[str]:
        kind, aim, by_pointer = action.kind, self.aim, bool(self._pointer)
        ignored = not self.interactive or (kind is ActionKind.GO and action.repeated)
        if ignored and kind is not ActionKind.POINT:
            return ()
        match kind:
            case ActionKind.POINT | ActionKind.CLICK:
                self._pointer = Vector2(action.position)
                aim = self._direction_to(self._pointer)
            case ActionKind.AIM | ActionKind.GO:
                self._pointer, aim = None, self.geometry.pitch_direction(action.direction)
            case ActionKind.NEXT | ActionKind.PREVIOUS:
                self._pointer, aim = None, self._next_legal(1 if kind is ActionKind.NEXT else -1)
            case ActionKind.TYPE if action.text in DIRECTION_OF_DIGIT:
                self._pointer, aim = None, DIRECTION_OF_DIGIT[action.text]
            case ActionKind.TYPE:
                return ()
        if aim != self.aim or by_pointer != bool(self._pointer):
            self.aim = aim
            self._update_marks()
        if not self.commits(action):
            return ()
        if aim is None:
            raise IllegalMove(NoAim.CLICKED if kind is ActionKind.CLICK else NoAim.CONFIRMED)
        return [self.state.move_towards(aim)]

    def _direction_to(self, pointer: Vector2) -> int | None:
        """The direction of the pointer from the ball, if it is near enough to mean a move."""
        geometry = self.geometry
        ball = geometry.at(self.state.ball)
        ends = (ball.distance_to(geometry.at(preview.end)) for preview in self._previews.values())
        reach = max([geometry.cell, *ends]) + max(geometry.cell * 0.5, 45 * geometry.scale)
        away = pointer - ball
        if not geometry.ball_radius * 0.8 < away.length() < reach:
            return None
        return geometry.pitch_direction(round(atan2(away.x, -away.y) / tau * 8))

    def _next_legal(self, rotation: int) -> int | None:
        start = FORWARD[self.state.player] - rotation if self.aim is None else self.aim
        directions = ((start + rotation * count) % 8 for count in range(1, 9))
        return next((direction for direction in directions if direction in self._previews), None)

    def _update_marks(self) -> None:
        self._under, self._over = [], []
        if not (self._previews and self._sheet):
            return
        theme, geometry, state = self.theme, self.geometry, self.state
        if self.aim in self._previews:
            self._under, self._over = marks.preview_marks(theme, geometry, state, self._previews[self.aim])
            if self._hint and self._previews[self.aim].effect is Effect.BOUNCE:
                self._over = []  # its tag would hide the hint's routes, and its mark says the same
        elif self.aim is not None and not self._pointer:  # a pointer may only be resting there
            self._under = marks.refused_marks(theme, geometry, state.ball, self.aim)
        self._under += marks.legal_marks(theme, geometry, state.player, self._previews)

    @reports_changes
    def update(self, seconds: float) -> None:
        self.animator.update(seconds)
        super().update(seconds)

    def draw(self, surface: Surface) -> None:
        self.animator.draw_under(surface)
        if self.turn_on_show:
            self.animator.draw_over(surface)
            surface.blits(self._turn_marks)
            return
        if not self.busy:
            surface.blits(self._under + self._hint_marks)
        self.animator.draw_over(surface)
        if not self.busy:
            surface.blits(self._over)

    def remark(self, states: Sequence[SoccerState], moves: Sequence[str]) -> Remark:
        return commentary.remark(states, self._sideways)

    def show_turn(self, states: Sequence[SoccerState]) -> None:
        super().show_turn(states)
        self._turn_marks = (
            commentary.turn_marks(self.theme, self.geometry, self._page, states) if states else []
        )

    def draw_key(self, surface: Surface, rect: Rect) -> bool:
        """A compass of the digits, turned as the pitch is."""
        scale = self.geometry.scale
        for direction in range(8):
            outwards = Vector2(ARROWS[self.geometry.direction(direction)]).normalize() * scale
            spoke = (outwards * 5 + rect.center, outwards * 21 + rect.center)
            pencil.draw(self.theme, surface, [spoke], pencil.Pen(colours.FAINT, 1.6 * scale))
            digit = text.line(self.theme, str(direction), round(text.SMALLEST * scale), colours.FAINT)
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
            return str(hint_text(self._reason)) if self._reason else tr("Hint: follow the green arrows.")
        return messages.instruction(self.state, news)

    def standing(self, player: int) -> Score:
        direction = self.geometry.direction(FORWARD[player])
        return Score(self.state.score[player], messages.attack(self.state, player, direction))

    def last_turn(self) -> list[Rect]:
        return self._sheet.last_turn() if self._sheet else []

    def play_places(self) -> list[Rect]:
        goals = map(self.geometry.goal, (0, 1))
        ball = self.geometry.ball_place(self.state.ball)
        return [*(self._sheet.drawn if self._sheet else ()), *goals, ball]
