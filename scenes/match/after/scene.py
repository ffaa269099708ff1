"""The page that follows the stamp."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.core.i18n import lazy, tr
from game.core.state import SIDES
from game.cup.cup import Place, challenger, find_round
from game.match.ending import told
from game.match.match import Match
from game.match.reactions import last_words
from game.match.seats import is_default_name, team_name
from scenes.framework.routes import ToReview
from scenes.framework.scene import ButtonSpec, Leave, Scene
from scenes.graphics import colours
from scenes.graphics.redraw import reports_changes
from scenes.graphics.sprites import paper
from scenes.match.after.cast import animals_of
from scenes.match.after.moment import Photograph
from scenes.match.after.podium import LastWords, Podium
from scenes.match.after.report import paint_report
from scenes.match.after.rewards import Rewards
from scenes.match.after.ways_on import Way
from scenes.match.board_scene import BoardScene
from scenes.ui import legend

_BOARD = lazy("the board")
_LEGEND = legend.overriding({"mouse": (), "keys": (("Esc", _BOARD),), "pad": (("B", _BOARD),)}, legend.MENU)
_LONG_AGO = 60.0


def round_of(match: Match) -> Place | None:
    """The round of a cup that the match is, while it is still one person's against that round's opponent."""
    place = find_round(match.round)
    return place if place and challenger(match, place.round) is not None else None


def verdict(match: Match) -> str:
    assert match.outcome
    if (winner := match.outcome.winner) is None:
        return tr("A draw")
    seats = [match.seats[seat] for seat in match.seats_of(winner)]
    ours = match.has_person(winner) and not match.has_person(1 - winner)
    if ours and (len(seats) > 1 or is_default_name(seats[0].name)):
        return tr("You win!")
    own_name = len(seats) == 1 and seats[0].label != team_name(match.seats, 1 - winner)
    return tr("{name} wins!", name=seats[0].label if own_name else SIDES[winner])


class AfterScene(Scene):
    """Going back from it shows the final position again, with its stamp."""

    legend = _LEGEND
    ignores_double_press = True

    def __init__(self, board: BoardScene, ways: Sequence[Way], seen: bool) -> None:
        """If it has been `seen` before, nothing arrives on it a second time."""
        super().__init__(context := board.context)
        self.match, self.ways, self._figures = board.match, ways, board.board.figures()
        self.photograph = Photograph(self.match, context.instant)
        self._age = _LONG_AGO if seen or context.instant else 0.0

    def paint(self) -> None:
        super().paint()
        match, rect, outcome = self.match, self.viewport.rect, told(self.match)
        assert outcome
        paper.page(self.theme, self.backdrop, rect(14, 10, 1252, 668), self.viewport.scale)
        animals = animals_of(match, self.context.preferences.choices)
        self._podium = Podium(self, match, animals, self._last_words())
        colour = colours.GRAPHITE if outcome.winner is None else colours.PLAYERS[outcome.winner]
        for shift in (0, 1, 2):
            self.write(verdict(match), rect(62 + shift, 22, 402, 88), 72, colour, 0.5)
        self.write(outcome.text, rect(66, 108, 398, 62), 25, across=0.5, down=0.2)
        self.photograph.paint(self, rect(482, 34, 420, 406))
        paint_report(self, rect(918, 34, 328, 406), match, animals, self._figures)
        place = round_of(match) if self.context.progress.people(match) else None
        self._rewards = Rewards(self, rect(482, 458, 764, 128), match, place, animals)

    def put_away(self) -> None:
        super().put_away()
        self.photograph.board.put_away()
        del self._podium, self._rewards

    def _last_words(self) -> LastWords | None:
        said = (LastWords(seat % 2, last_words(self.match, seat)) for seat in range(len(self.match.seats)))
        return next((one for one in said if one.words and self.context.settings.talk), None)

    def build(self) -> None:
        specs: list[ButtonSpec] = [
            (key, words, partial(self._go, number), colours.YELLOW_NOTE if number else colours.GREEN_NOTE)
            for number, (key, words, _) in enumerate(self.ways)
        ]
        specs += [
            ("review", tr("Review"), lambda: self.open(ToReview(self.match)), colours.BLUE_NOTE),
            ("board", tr("The board"), self.back, colours.BLUE_NOTE),
        ]
        if all(way.key != "cup" for way in self.ways):
            way_out = self.context.return_label or tr("Menu")
            specs.append(("leave", way_out, lambda: self.ask(Leave.OUT), colours.PINK_NOTE))
        self.buttons(specs, self._button_place)

    def _button_place(self, index: int, count: int) -> Rect:
        """The first is half as wide again as the others."""
        width = 1190 / (count + 0.5)
        left = 70 + width * (index + 0.5 * bool(index))
        return self.viewport.rect(left, 608, width * (1 if index else 1.5) - 14, 52)

    def _go(self, number: int) -> None:
        self.ask(self.ways[number].go())

    @reports_changes
    def update(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        self._podium.update(before, self._age)
        self._rewards.update(before, self._age)
        self.photograph.update(seconds * self.context.pace)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self.photograph.draw(surface)
        self._rewards.draw(surface, self._age)
        self._podium.draw(surface, self._age)
