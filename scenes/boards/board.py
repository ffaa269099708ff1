"""What the match scene, the live pictures and the thumbnails need from a game's board."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, cast

from pygame import Rect, Surface

from game.core.game import S
from game.core.i18n import Text, lazy
from game.core.level import L
from game.core.reasons import Reason
from game.core.state import Outcome
from game.match.seats import Help
from scenes.boards.remark import Remark
from scenes.boards.standing import Figures, Standing
from scenes.graphics.camera import View
from scenes.graphics.redraw import redraw, reports_changes
from scenes.graphics.theme import Theme
from scenes.graphics.timeline import Timeline
from scenes.input.actions import Action, ActionKind
from scenes.input.devices import Devices
from scenes.sound.speaker import Speaker
from scenes.ui.legend import Legend


class Section(NamedTuple):
    """A paragraph of the rules page."""

    heading: Text
    text: Text
    diagram: tuple[str, int] | None = None
    """A lesson, and the step of it that is pictured."""
    appendix: bool = False
    """Whether it belongs on a last page, after all that a player needs."""


class Board(ABC, Generic[S, L]):
    """`states` is the history that the board shows once its animations have run."""

    level_word: ClassVar[Text]
    another_level: ClassVar[Text] = lazy("Another level")
    end_word: ClassVar[Text] = lazy("Full time")
    showcase: ClassVar[str | None] = None
    """The level of the live picture, if not the game's `featured_level`."""
    legend: ClassVar[Legend]
    has_tools: ClassVar[bool] = False
    """Whether the second stick is the board's, and not for scrolling the list of turns."""
    chains: ClassVar[bool] = False
    """Whether the same key, pressed again at once, is a way to go on with a turn."""
    switch_labels: ClassVar[Mapping[str, Text]] = {}
    """The overlays that a player can turn on and off, by id."""
    theme: Theme
    area: Rect

    def __init__(self, level: L, speaker: Speaker) -> None:
        self.level = level
        self.speaker = speaker
        self.states: list[S] = [cast(S, level.start())]
        self.timeline = Timeline()
        self.interactive = False
        self.help: Help = "odds"
        """That of the person to move."""
        self.declared: Outcome | None = None
        """A result that did not come about on the board. After one it is nobody's turn."""
        self.hurried = False
        """Whether the moves go by too quickly to say whose turn it is."""
        self.instant = False
        """Whether every animation is skipped, so that a camera should not glide either."""
        self.watched = False
        """Whether nobody will play on it, so that it needs no tools. Set it before `lay_out`."""
        self.tells_result = True
        """Whether it may show who is winning, which would mislead beside a puzzle's task."""
        self.view = View()
        """How it is zoomed. A board that takes another's place can be given that one's before `lay_out`."""
        self.view_legend: Legend = {"mouse": (), "keys": (), "pad": ()}
        """The inputs that zoom it, if any do."""
        self.switches = dict.fromkeys(self.switch_labels, True)
        self.turn_on_show: Sequence[S] = ()
        """The positions of the turn that is pointed at in the list of turns, if any."""

    @property
    def state(self) -> S:
        return self.states[-1]

    @property
    def busy(self) -> bool:
        return self.timeline.busy

    def skip(self) -> None:
        self.timeline.skip()

    @reports_changes
    def update(self, seconds: float) -> None:
        redraw.distrust(self.update)
        self.timeline.update(seconds)

    def follow(self, states: Sequence[S], interactive: bool = False, declared: Outcome | None = None) -> None:
        """Animate the way to a match's history. `interactive` says that a person is to move."""
        if self.turn_on_show:
            self.show_turn(())
        shared = min(len(states), len(self.states))
        while shared > 1 and states[shared - 1] is not self.states[shared - 1]:
            shared -= 1
        if len(self.states) > shared:
            self.take_back(len(self.states) - shared)
            del self.states[shared:]
        for state in states[shared:]:
            self.states.append(state)
            self.advance()
        self.interactive, self.declared = interactive, declared
        self.position_changed()
        redraw.moving()

    def leap(self, states: Sequence[S]) -> None:
        """Show a later position at once. A board whose game can be played out does it in one step."""
        self.follow(states)
        self.skip()

    @property
    def suspense(self) -> bool:
        """Whether a die is in the air, so that nothing may give its number away."""
        return False

    @property
    def moves_told(self) -> int:
        """How many moves have been animated far enough for words to tell what came of them."""
        return len(self.states) - 1

    @property
    def foreseen(self) -> bool:
        """Whether the person who made the last move could tell what choice it would lead to."""
        return True

    def look(self, action: Action) -> bool:
        """Zoom or pan, if that is what an action asks for. It then does nothing else."""
        return False

    def commits(self, action: Action) -> bool:
        """Whether an action may play a move, and does not only aim or choose."""
        return action.kind in (ActionKind.CLICK, ActionKind.CONFIRM)

    @property
    def adviser(self) -> str | None:
        """The CPU level whose moves the board wants suggested without being asked, if any."""
        return None

    def name_inputs(self, devices: Devices) -> None:
        """Write any keys or buttons that the board shows as `devices` now has them."""

    def mark_task(self, moves: Sequence[str]) -> None:
        """Show where a lesson wants one of these moves played, until the position changes."""

    def feedback(self) -> str:
        """The `sentence` for a lesson, without any general advice that could contradict its task."""
        return self.sentence()

    def pose(self) -> None:
        """Get ready to be a thumbnail."""

    @staticmethod
    def sketch_idea(theme: Theme, surface: Surface, place: Rect, scale: float, level: L) -> None:
        """Draw over a level's thumbnail whatever sets its rules apart."""
        return

    def play_places(self) -> list[Rect]:
        """Every piece and line that is in view, and whatever else the result's stamp must not hide."""
        return self.last_turn()

    def cancel(self) -> bool:
        """Drop a choice that is half made, if there is one."""
        return False

    def let_go(self) -> None:
        """Put down what a button was holding, since its release will not arrive."""

    def dismiss(self, action: Action) -> bool:
        """Close what is open on the board, if the action asks for that. It then does nothing else."""
        return False

    @property
    def choice_legend(self) -> Legend | None:
        """What takes the place of `legend` while a choice gives the buttons other meanings."""
        return None

    def figures(self) -> Sequence[Figures]:
        """Up to four comparisons of the two sides, for the page after a match."""
        return ()

    def portrait(self, player: int, size: int) -> Surface | None:
        return None

    def switch(self, name: str) -> None:
        self.switches[name] = not self.switches[name]

    def switch_number(self, number: int) -> None:
        for name in list(self.switches)[number : number + 1]:
            self.switch(name)

    def question(self, move: str) -> tuple[str, str] | None:
        """A heading and a sentence to put to the player before `move` is played. May raise IllegalMove."""
        return None

    def give_reason(self, reason: Reason) -> None:
        """Say why, and draw what is prevented, for the moves last suggested or pointed out."""

    def trace(self, moves: Sequence[str]) -> None:
        """Leave these last moves drawn until the position changes, if they left no mark of their own."""

    def remark(self, states: Sequence[S], moves: Sequence[str]) -> Remark:
        """The commentary on a turn, given the positions from before its first move to after its last."""
        return Remark(" ".join(moves))

    def show_turn(self, states: Sequence[S]) -> None:
        """Show another turn of the match, given as for `remark`. With no states, show the present again."""
        self.turn_on_show = states

    def draw_key(self, surface: Surface, rect: Rect) -> bool:
        """Draw a key to the notation, if it needs one."""
        return False

    @staticmethod
    @abstractmethod
    def rules(level: L) -> Sequence[Section]:
        """The rules of a level, as its options have them."""

    @abstractmethod
    def lay_out(
        self, theme: Theme, backdrop: Surface, sheet: Rect, area: Rect, scale: float, captions: bool = False
    ) -> None:
        """Rule the blank paper at `sheet` and paint the board in `area`.

        The board goes on painting on that part of `backdrop` whatever stays still, and keeps `theme`.
        """

    @property
    def covered(self) -> Rect:
        """What its next `draw` paints over entirely, so that the backdrop is not needed there."""
        return Rect()

    def put_away(self) -> None:
        """Let go of the backdrop and other large pictures. It is not drawn before the next `lay_out`."""
        self.skip()
        self.turn_on_show = ()

    @abstractmethod
    def advance(self) -> None:
        """Animate the move that led to the last of `states`."""

    @abstractmethod
    def take_back(self, moves: int) -> None:
        """Animate the removal of the last `moves` of `states`."""

    @abstractmethod
    def position_changed(self) -> None:
        """Bring marks and previews up to date."""

    @abstractmethod
    def handle(self, action: Action) -> Sequence[str]:
        """The moves that an action completes, legal or not, if `interactive`. May raise IllegalMove."""

    @abstractmethod
    def suggest(self, moves: Sequence[str]) -> None:
        """Show moves from the current position as a hint."""

    @abstractmethod
    def point_out(self, moves: Sequence[str]) -> None:
        """Draw a turn that could be played from the current position, for someone who only watches."""

    @abstractmethod
    def draw(self, surface: Surface) -> None:
        """Draw what moves, over the backdrop."""

    @abstractmethod
    def sentence(self) -> str:
        """What to do now, or what has just happened."""

    @property
    @abstractmethod
    def alarmed(self) -> bool:
        """Whether the sentence warns against the move pointed at."""

    @abstractmethod
    def standing(self, player: int) -> Standing:
        """What a player's card shows beside their name."""

    @abstractmethod
    def last_turn(self) -> list[Rect]:
        """The places that the last turn drew on, the final one last."""
