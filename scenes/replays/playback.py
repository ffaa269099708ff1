"""Playing a match back: the buttons and keys that run it, and step through it by move or by turn."""

from bisect import bisect_left, bisect_right
from functools import partial

from game.match.match import Match
from scenes.framework.context import Context
from scenes.graphics import colours
from scenes.graphics.redraw import reports_changes
from scenes.input.actions import MOUSE, Action, ActionKind
from scenes.replays.watch_scene import WatchScene
from scenes.ui.widgets import Callback

_BETWEEN_TURNS = 0.35


class PlaybackScene(WatchScene):
    def __init__(self, context: Context, whole: Match, from_start: bool) -> None:
        super().__init__(context, whole.after(0 if from_start else whole.cursor))
        self.whole = self.panel.turns.whole = whole
        self.playing = from_start and whole.cursor > 0
        self._starts = whole.turn_starts
        self._delay = 2 * _BETWEEN_TURNS

    @property
    def count(self) -> int:
        """How many moves have been shown."""
        return self.match.cursor

    @property
    def progress(self) -> float:
        """How many turns have been shown, and what part of the next."""
        starts = self._starts
        turn = bisect_right(starts, self.count) - 1
        if turn == len(starts) - 1:
            return turn
        return turn + (self.count - starts[turn]) / (starts[turn + 1] - starts[turn])

    def build(self) -> None:
        transport: list[tuple[str, str, Callback]] = [
            ("|<", "start", partial(self.jump, 0)),
            ("<<", "turn_back", partial(self.step_turn, -1)),
            ("<", "step_back", partial(self.step, -1)),
            ("||" if self.playing else "▶", "play", self.toggle),
            (">", "step", partial(self.step, 1)),
            (">>", "turn", partial(self.step_turn, 1)),
            (">|", "end", partial(self.jump, self.whole.cursor)),
        ]
        for column, (symbol, key, command) in enumerate(transport):
            colour = colours.GREEN_NOTE if key == "play" else colours.BLUE_NOTE
            self.icon_button(symbol, key, self.panel.button_place(0, column, len(transport)), command, colour)

    def handle(self, action: Action) -> None:
        if self._on_the_list(action):
            return
        forwards = 1 if action.kind in (ActionKind.NEXT, ActionKind.REDO) else -1
        match action.kind:
            case ActionKind.NEXT | ActionKind.PREVIOUS if action.device.kind == "pad":
                self.step_turn(forwards)
            case ActionKind.UNDO | ActionKind.REDO:
                self.step(forwards)
            case ActionKind.SCROLL | ActionKind.PICK if any(action.nudge):
                self.step_turn(1 if sum(action.nudge) > 0 else -1)
            case ActionKind.PAUSE:
                self.toggle()
            case _:
                super().handle(action)

    def _on_the_list(self, action: Action) -> bool:
        """A click on a line of the list of turns goes to the end of that turn, and the wheel scrolls it."""
        turns = self.panel.turns
        turns.handle(action)
        if action.kind is ActionKind.CLICK and turns.pointed:
            self.jump(self._starts[turns.pointed])
        elif action.kind is ActionKind.SCROLL and action.device == MOUSE and turns.turn_at(action.position):
            turns.scroll(action)
        else:
            return False
        return True

    def toggle(self) -> None:
        playing = not self.playing
        if playing and self.count == self.whole.cursor:
            self.jump(0)
        self._set_playing(playing)

    def _set_playing(self, playing: bool) -> None:
        self.stale |= playing != self.playing
        self.playing, self._delay = playing, 0

    def step(self, moves: int) -> None:
        self._set_playing(False)
        self.board.skip()
        self.move_to(self.whole.after(max(0, min(self.count + moves, self.whole.cursor))))

    def step_turn(self, direction: int) -> None:
        starts, count = self._starts, self.count
        turn = bisect_right(starts, count) if direction > 0 else bisect_left(starts, count) - 1
        self.step(starts[max(0, min(turn, len(starts) - 1))] - count)

    def jump(self, count: int) -> None:
        self._set_playing(False)
        if count != self.count:
            self.cut_to(self.whole.after(count))

    @reports_changes
    def update(self, seconds: float) -> None:
        self._clock += seconds
        seconds *= self.context.pace
        self.board.update(seconds)
        if self.playing and not self.board.busy:
            self._delay -= seconds
            if self.count == self.whole.cursor:
                self._set_playing(False)
            elif self._delay <= 0:
                self.move_to(self.whole.after(self.count + 1))
                self._delay = _BETWEEN_TURNS * (self.count in self._starts)
