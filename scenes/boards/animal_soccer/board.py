"""The Animal Soccer board: it picks the chooser for the decision that is due, and draws its parts."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from pygame import Rect, Surface, Vector2

from game.animal_soccer.cpu import COACH
from game.animal_soccer.events import Rolled
from game.animal_soccer.field import OFF
from game.animal_soccer.formations import line_up
from game.animal_soccer.level import AnimalLevel
from game.animal_soccer.position import Phase
from game.animal_soccer.rules import AnimalState
from game.animal_soccer.statistics import statistics
from game.core.i18n import lazy
from game.core.reasons import Reason
from game.core.state import SIDES
from scenes.boards.animal_soccer import commentary, messages, rulebook
from scenes.boards.animal_soccer.art.advice import DrawnTurn, PreventedFlight
from scenes.boards.animal_soccer.art.animator import Animator
from scenes.boards.animal_soccer.art.background import paint_background
from scenes.boards.animal_soccer.art.flashback import Flashback
from scenes.boards.animal_soccer.art.portraits import team_portrait
from scenes.boards.animal_soccer.art.statistics_card import compared
from scenes.boards.animal_soccer.art.team_sprites import TeamSprites
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.boards.animal_soccer.input.chooser import BoardParts, Chooser
from scenes.boards.animal_soccer.input.kicking import FlightChooser
from scenes.boards.animal_soccer.input.line_up import LineUpChooser
from scenes.boards.animal_soccer.input.rolling import RollChooser
from scenes.boards.animal_soccer.input.running import RunChooser
from scenes.boards.animal_soccer.odds_view import OddsView
from scenes.boards.animal_soccer.view import status_bars, subjects, window
from scenes.boards.animal_soccer.view.edge_markers import EdgeMarkers
from scenes.boards.animal_soccer.view.faces import FaceRow
from scenes.boards.animal_soccer.view.pitch import Pitch
from scenes.boards.board import Board
from scenes.boards.remark import Remark
from scenes.boards.standing import Figures, Score
from scenes.graphics.redraw import reports_changes
from scenes.graphics.surfaces import clipped
from scenes.graphics.theme import Theme
from scenes.input.actions import Action, ActionKind
from scenes.sound.speaker import Speaker
from scenes.ui.legend import Legend

_CHOOSERS: dict[Phase, type[Chooser]] = {
    Phase.KICK_OFF: LineUpChooser,
    Phase.LINE_UP: LineUpChooser,
    Phase.ROLL: RollChooser,
    Phase.PLAY: FlightChooser,
    Phase.THROW: FlightChooser,
}


def chooser_for(state: AnimalState, parts: BoardParts) -> Chooser:
    return _CHOOSERS.get(state.phase, RunChooser)(state, parts)


class AnimalBoard(Board[AnimalState, AnimalLevel]):
    level_word = lazy("Field")
    another_level = lazy("Another field")
    showcase = "goal-fest"
    rules = staticmethod(rulebook.sections)
    legend: ClassVar[Legend] = {
        "mouse": (("Click", lazy("a mark, an animal or a note")), ("Right click", lazy("another way"))),
        "keys": (("Arrows", lazy("aim")), ("Tab", lazy("next choice")), ("Enter", lazy("choose"))),
        "pad": (("Stick", lazy("aim")), ("LB RB", lazy("next choice")), ("A", lazy("choose"))),
    }

    def __init__(self, level: AnimalLevel, speaker: Speaker) -> None:
        super().__init__(level, speaker)
        self._revealed = 1
        """How many of `states` have been animated far enough for their results to be shown in words."""
        self._laid_out = self._quiet = False
        self.bars: status_bars.StatusBars | None = None
        self.window: window.FieldWindow | None = None
        """Without captions there is none, and the whole field lies on the backdrop."""
        self.view_legend = window.LEGEND
        self.chooser: Chooser | None = None
        self.odds: OddsView | None = None
        self._flashback: Flashback | None = None
        self._suggestion: list[str] = []
        self._reason: Reason | None = None
        self._drawn: DrawnTurn | None = None
        self._prevented: PreventedFlight | None = None

    @property
    def _shown(self) -> AnimalState:
        return self.states[self._revealed - 1]

    @property
    def suspense(self) -> bool:
        hidden = self.states[self._revealed :]
        return any(isinstance(event, Rolled) for state in hidden for event in state.events)

    @property
    def moves_told(self) -> int:
        return self._revealed - 1

    @property
    def foreseen(self) -> bool:
        """Only while one team goes on lining up. Every other decision brings new notes, marks or arrows."""
        before, state = self.states[-2:][0], self.state
        return state.phase is Phase.LINE_UP and state.player == before.player

    def commits(self, action: Action) -> bool:
        return super().commits(action) and not (self.chooser and self.chooser.only_picks_up(action))

    @property
    def choice_legend(self) -> Legend | None:
        return self.chooser.legend if self.chooser else None

    @property
    def adviser(self) -> str | None:
        return COACH if self.chooser and self.chooser.wants_advice else None

    def lay_out(
        self, theme: Theme, backdrop: Surface, sheet: Rect, area: Rect, scale: float, captions: bool = False
    ) -> None:
        self.skip()
        self.theme = theme
        header = Rect(area.left, sheet.top, area.width, status_bars.HEADER * scale)
        footer_height = 0 if self.watched else status_bars.FOOTER * scale
        footer = Rect(area.left, sheet.bottom - footer_height, area.width, footer_height)
        between = Rect(sheet.left, header.bottom, sheet.width, footer.top - header.bottom)
        self.area = between if captions else area
        self.geometry = geometry = Geometry(self.state.field, self.area, scale, window=captions)
        if captions:
            self.window = window.FieldWindow(theme, backdrop, geometry, self.view)
            self.bars = status_bars.StatusBars(theme, backdrop, geometry, header, footer)
            row = FaceRow(theme, self.level, geometry, self.bars.tray)
            self.odds = OddsView(theme, geometry, row) if footer else None
        else:
            paint_background(theme, backdrop, geometry)
        self._team_sprites = TeamSprites(theme, self.level, geometry)
        self._edge_markers = EdgeMarkers(self._team_sprites)
        die_at = self.bars.die_at if self.bars else Vector2(area.bottomleft) + Vector2(46, -40) * scale
        self.animator = Animator(self._team_sprites, self.timeline, self.speaker, die_at, plain=not captions)
        self.animator.rewind_to(self.state)
        self._laid_out = True
        self._offer_choice()
        self._show_suggestion()
        self._aim_camera(at_once=True)

    def put_away(self) -> None:
        super().put_away()
        self.window = self.bars = self.odds = self.chooser = self._flashback = None

    def pose(self) -> None:
        """An empty field says little, so both teams line up."""
        states = list(self.states)
        for _ in SIDES:
            for move in line_up(states[-1]):
                states.append(states[-1].play(move))
        self.follow(states)

    def advance(self) -> None:
        if self._laid_out:
            by_hand = isinstance(self.chooser, RollChooser)
            self.animator.play(self.states, partial(self._reveal, len(self.states)), by_hand)
        else:
            self._revealed = len(self.states)

    def take_back(self, moves: int) -> None:
        self.skip()
        self._revealed = len(self.states) - moves
        if self._laid_out:
            self.speaker.play("hop")
            self.animator.rewind_to(self._shown)

    def _reveal(self, count: int) -> None:
        self._revealed = count
        self._update_bars()

    def _update_bars(self) -> None:
        self._quiet = False
        if self.bars:
            aiming = isinstance(self.chooser, FlightChooser) and self._shown is self.state
            self.bars.show(self._shown, legend=aiming and self.help != "none")
        self._update_odds()

    def _update_odds(self) -> None:
        if self.odds:
            self.odds.show(self.states, self._revealed, self.busy, self.help != "none")

    def position_changed(self) -> None:
        self._suggestion = []
        self._reason = self._drawn = self._prevented = None
        self._offer_choice()

    def _offer_choice(self) -> None:
        self.chooser = None
        if self.interactive and self.bars:
            parts = BoardParts(
                self.theme, self.geometry, self._team_sprites, self.bars, self.help, self.states
            )
            self.chooser = chooser_for(self.state, parts)
        if self.odds:
            self.odds.offer(self.chooser)
        self._update_bars()

    def suggest(self, moves: Sequence[str]) -> None:
        self._suggestion, self._reason, self._prevented = list(moves), None, None
        self._show_suggestion()

    def _show_suggestion(self) -> None:
        if self.chooser:
            self.chooser.suggest(self._suggestion)
        if self.odds:
            self.odds.suggest(self._suggestion)

    def point_out(self, moves: Sequence[str]) -> None:
        self._drawn, self._prevented = DrawnTurn(self.state, moves, played=False), None

    def trace(self, moves: Sequence[str]) -> None:
        self._drawn = DrawnTurn(self.states[-1 - len(moves)], moves, played=True)

    def give_reason(self, reason: Reason) -> None:
        self._reason = reason
        self._prevented = PreventedFlight(self.state, reason.prevents) if reason.prevents else None

    @property
    def _shows_reason(self) -> bool:
        """Not while a person tries out something other than the hint."""
        return not self.busy and bool(self._drawn or (self.chooser and self.chooser.shows(self._suggestion)))

    def remark(self, states: Sequence[AnimalState], moves: Sequence[str]) -> Remark:
        return commentary.remark(self.level, states)

    def show_turn(self, states: Sequence[AnimalState]) -> None:
        super().show_turn(states)
        self._flashback = Flashback(self.theme, self.level, self.geometry, states) if states else None

    def look(self, action: Action) -> bool:
        return self.window is not None and self.window.look(action)

    def handle(self, action: Action) -> Sequence[str]:
        if self.window:
            self.window.notice(action)
        if self.odds and self.odds.handle(action):
            return ()
        if self.chooser and (square := self._marker_clicked(self.chooser, action)):
            return self._choose_out_of_view(self.chooser, square)
        return self.chooser.handle(action) if self.chooser else ()

    def _marker_clicked(self, chooser: Chooser, action: Action) -> int:
        """The square of an animal that can be chosen, unless another choice lies over its marker."""
        square = self._edge_markers.animal_at(action.position) if action.kind is ActionKind.CLICK else OFF
        under, squares = self.geometry.square_at(action.position), chooser.squares()
        return square if square in squares and under not in (*squares, *chooser.marked) else OFF

    def _choose_out_of_view(self, chooser: Chooser, square: int) -> list[str]:
        moves = chooser.choose(square)
        if self.window:
            self.window.aiming = False
        self._aim_camera()
        return moves

    def cancel(self) -> bool:
        if self.odds and self.odds.pointer.leave():
            return True
        return self.chooser is not None and self.chooser.cancel()

    def let_go(self) -> None:
        if isinstance(self.chooser, RollChooser):
            self.chooser.cancel()

    def skip(self) -> None:
        super().skip()
        if self.instant:
            self._aim_camera(at_once=True)

    @reports_changes
    def update(self, seconds: float) -> None:
        self.animator.die.hold(isinstance(self.chooser, RollChooser) and self.chooser.holder is not None)
        self.animator.update(seconds)
        super().update(seconds)
        self._update_odds()
        if self.odds:
            self.odds.row.update(seconds)
        self._aim_camera(at_once=self.instant)
        if self.window:
            self.window.update(seconds)
            self._paint_ahead(self.window.pitch)

    def _paint_ahead(self, pitch: Pitch) -> None:
        """Pictures that will be wanted, in a frame that has had no move to show and no view to move."""
        quiet, self._quiet = self._quiet and not pitch.covered, True
        if not pitch.paint_ahead(quiet) and quiet and self.odds and self.help != "none":
            self.odds.row.paint_ahead()

    @property
    def covered(self) -> Rect:
        return self.window.pitch.covered if self.window else Rect()

    def _aim_camera(self, at_once: bool = False) -> None:
        if not self.window:
            return
        if past := self._flashback:
            self.window.show(past, subjects.of_position(past.state, routes=past.routes))
        elif self.busy and self.animator.showing:
            self.window.show(
                subjects.scene_of(*self.animator.showing), subjects.of_move(*self.animator.showing)
            )
        else:
            marked = [square for part in (self.chooser, self.odds) if part for square in part.marked]
            routes = [*(self._drawn.routes if self._drawn else ())]
            routes += [self._prevented.route] if self._prevented else []
            subject = subjects.of_position(self.state, marked, routes)
            self.window.show(subjects.scene_of(self.state, self.state), subject)
        if at_once:
            self.window.follower.arrive()

    def draw(self, surface: Surface) -> None:
        chooser = None if self.busy else self.chooser
        if self.window:
            self.window.draw(surface)
        with clipped(surface, self.geometry.bounds if self.window else surface.get_rect()):
            if self._flashback:
                self._flashback.draw(surface)
            else:
                self._draw_field(surface, chooser)
        if self.odds:
            self.odds.draw_in_footer(surface)
        if chooser and self.bars:
            elsewhere = chooser.cursor or (self.odds and self.odds.pointer.roll)
            self.bars.draw_buttons(
                surface, chooser.buttons, chooser.labels, None if elsewhere else chooser.focus
            )
        self.animator.draw_over(surface)

    def _draw_field(self, surface: Surface, chooser: Chooser | None) -> None:
        """From the bottom up: the turf, words, animals, arrows and marks, and the ball."""
        self.animator.draw_under(surface)
        if chooser:
            chooser.draw_under(surface)
        if self.window:
            self._edge_markers.draw(surface)
        self._team_sprites.draw(surface, self.animator.players.ball_at)
        if self._drawn and not self.busy:
            self._drawn.draw(surface, self._team_sprites)
        if chooser:
            chooser.draw_over(surface)
        if self._prevented and self._shows_reason:
            self._prevented.draw(surface, self._team_sprites)
        if chooser and self.odds:
            self.odds.draw_on_field(surface)
        self.animator.draw_ball(surface)

    def figures(self) -> list[Figures]:
        return compared(statistics(self.states))

    def portrait(self, player: int, size: int) -> Surface:
        return team_portrait(self.theme, self.level, player, size)

    @property
    def alarmed(self) -> bool:
        return not self.busy and self.chooser is not None and self.chooser.alarmed

    def sentence(self) -> str:
        news = messages.news(self.states[: self._revealed])
        if self.busy or not self.chooser:
            return news
        if self.odds and (said := self.odds.sentence()):
            return said
        if self._reason and self._shows_reason:
            return str(self._reason.text)
        choosing = self.chooser.cursor or isinstance(self.chooser, FlightChooser)
        return self.chooser.sentence() if choosing else f"{news} {self.chooser.sentence()}"

    def standing(self, player: int) -> Score:
        towards = (("up", "down"), ("right", "left"))[self.geometry.sideways][player]
        words = messages.DIRECTIONS[towards][self._shown.attacker == player and not self._shown.outcome]
        return Score(self._shown.score[player], str(words.fill(side=SIDES[player])))

    def play_places(self) -> list[Rect]:
        pieces = self.last_turn()
        geometry = self.window.follower.at_rest if self.window else self.geometry
        mouths = (square for mouth in self.state.field.goal_mouths for square in mouth)
        return [
            *(geometry.rect(one).inflate(2 * geometry.cell, 2 * geometry.cell) for one in mouths),
            *pieces,
        ]

    def last_turn(self) -> list[Rect]:
        """Where the animals and the ball are once the camera has come to rest."""
        self._aim_camera()
        geometry = self.window.follower.at_rest if self.window else self.geometry
        ball, around = geometry.rect(self.state.ball), 3 * geometry.cell
        return [*self._team_sprites.outlines(geometry), ball.inflate(around, around), ball]
