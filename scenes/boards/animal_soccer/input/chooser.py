"""How a person makes one kind of decision. The base has buttons, and a focus that any device moves."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from pygame import Surface, Vector2

from game.animal_soccer.field import OFF
from game.animal_soccer.rules import AnimalState
from game.core.i18n import Text
from game.match.seats import Help
from scenes.boards.animal_soccer.art import marks
from scenes.boards.animal_soccer.art.team_sprites import TeamSprites
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.boards.animal_soccer.view.status_bars import StatusBars
from scenes.graphics.theme import Theme
from scenes.input.actions import Action, ActionKind
from scenes.ui.legend import Legend

Target = str | int
"""A button by its id in `messages.BUTTONS`, or a square."""

T = TypeVar("T", bound=Target)


class BoardParts(NamedTuple):
    theme: Theme
    geometry: Geometry
    team_sprites: TeamSprites
    bars: StatusBars
    help: Help
    history: Sequence[AnimalState]


class Chooser:
    buttons: tuple[str, ...] = ()
    labels: Mapping[str, Text] = {}
    """Of the buttons that are not in `messages.BUTTONS`."""
    wants_advice = False

    def __init__(self, state: AnimalState, parts: BoardParts) -> None:
        self.state = state
        self.theme, self.geometry, self.team_sprites, self._bars, self.help, _ = parts
        self.focus: Target | None = next(iter(self.buttons), None)
        self.cursor = 0
        """A square that the stick moves freely, in place of the focus."""

    @property
    def alarmed(self) -> bool:
        return False

    @property
    def legend(self) -> Legend | None:
        """What takes the place of the board's."""
        return None

    @property
    def marked(self) -> list[int]:
        """The squares that must be in view."""
        return [square for square in (self.cursor, self.focus) if square and isinstance(square, int)]

    def sentence(self) -> str:
        raise NotImplementedError

    def squares(self) -> list[int]:
        """The squares that the focus can jump to."""
        return []

    def targets(self) -> list[Target]:
        """In the order of "next choice"."""
        return [*self.buttons, *self.squares()]

    def choose(self, target: Target) -> list[str]:
        """The moves, if any, that a press on a button or a square makes. May raise IllegalMove."""
        raise NotImplementedError

    def suggest(self, moves: list[str]) -> None:
        """Show a suggestion."""

    def shows(self, moves: Sequence[str]) -> bool:
        """Whether suggested moves are what is shown, and nothing else is being tried out."""
        return bool(moves)

    def only_picks_up(self, action: Action) -> bool:
        """Whether a click or a confirmation would take hold of an animal, and play nothing."""
        return False

    def cancel(self) -> bool:
        """Let go of what is held, if anything."""
        held, self.cursor = bool(self.cursor), 0
        return held

    def draw_under(self, surface: Surface) -> None:
        """Draw what lies under the animals."""

    def draw_over(self, surface: Surface) -> None:
        """Draw what lies over the animals."""

    def highlight(self, surface: Surface, squares: Iterable[int]) -> None:
        image = marks.square_highlight(self.theme, self.geometry.cell)
        surface.fblits([(image, self.geometry.rect(square)) for square in squares])

    def draw_ghosts(self, surface: Surface, runs: Mapping[int, list[int]]) -> None:
        """Show each animal, by number, where its run ends."""
        for number, squares in runs.items():
            if squares[-1]:
                self.team_sprites.draw_ghost(surface, self.state.team, number, squares[-1])

    def handle(self, action: Action) -> list[str]:
        places = self._bars.button_places(self.buttons)
        match action.kind:
            case ActionKind.POINT | ActionKind.CLICK:
                button = next((key for key in places if places[key].collidepoint(action.position)), None)
                square = self.square_under(Vector2(action.position))
                self.focus = button or (
                    square if square in self.squares() else next(iter(self.buttons), self.focus)
                )
                self.point_at(0 if button else square)
                if action.kind is ActionKind.CLICK and (button or square):
                    return self.choose(button or square)
            case ActionKind.AIM | ActionKind.GO if self.cursor:
                self.steer(Vector2(action.stride))
            case ActionKind.AIM | ActionKind.GO if any(action.nudge) and self.focus:
                spots: dict[Target, Vector2] = {key: Vector2(rect.center) for key, rect in places.items()}
                spots |= {square: self.geometry.at(square) for square in self.squares()}
                self.focus = neighbour(spots, self.focus, Vector2(action.stride))
            case ActionKind.NEXT | ActionKind.PREVIOUS if self.focus:
                self.cancel()
                targets = self.targets()
                self.focus = targets[(targets.index(self.focus) + action.step) % len(targets)]
            case ActionKind.CONFIRM if target := self.cursor or self.focus:
                return self.choose(target)
        return []

    def steer(self, stride: Vector2) -> None:
        """Move the cursor so many squares on the screen."""
        onward = self.geometry.at(self.cursor) + stride * self.geometry.cell
        self.cursor = self.geometry.square_at(onward) or self.cursor

    def square_under(self, pointer: Vector2) -> int:
        """None lies under the bars, though the field goes on there."""
        return self.geometry.square_at(pointer) if self.geometry.bounds.collidepoint(pointer) else OFF

    def point_at(self, square: int) -> None:
        """The mouse is over a square, or over none."""


def neighbour(spots: Mapping[T, Vector2], here: T, heading: Vector2) -> T:
    """The nearest target that lies roughly that way."""

    def cost(target: T) -> float:
        away = spots[target] - spots[here]
        return away.length() + 1.5 * abs(away.cross(heading.normalize()))

    return min((one for one in spots if (spots[one] - spots[here]) * heading > 1), key=cost, default=here)
