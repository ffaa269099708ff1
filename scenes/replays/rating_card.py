"""A card that says which rating elsewhere a person's turns resemble."""

from collections.abc import Sequence

from pygame import Rect, Vector2
from pygame.typing import Point

from game.core.i18n import tr, trn
from game.core.yardstick import FEWEST_MATCHES, FEWEST_TURNS, RatingRange
from game.cup.resemblance import Resemblance, ResemblanceJob
from game.match.match import Match
from game.match.seats import PLAYER
from scenes.framework.context import Context
from scenes.framework.scene import ButtonSpec, Overlay, Scene
from scenes.graphics import colours, pencil
from scenes.graphics.colours import Colour
from scenes.graphics.redraw import reports_changes
from scenes.graphics.sprites import paper

_TOP, _HEIGHT, _WIDTH = 120, 456, 720
_LEFT, _INNER = 320, 640
_RULER = 350
_TICK, _NUMBERED, _BEYOND = 100, 200, 40
"""In points of rating."""


def has_rating(context: Context, match: Match) -> bool:
    """Whether there is a card to show: the level has a yardstick, and a player has progress here."""
    return bool(match.game.yardstick_for(match.level) and _names(context, match))


def _names(context: Context, match: Match) -> list[str]:
    return [name for name in context.progress.people(match).values() if name in context.progress.names]


class RatingScene(Overlay):
    """For one of the match's people at a time."""

    draws_in_build = True

    def __init__(self, context: Context, under: Scene, match: Match) -> None:
        super().__init__(context, under)
        assert match.game.yardstick
        self._match, self._yardstick = match, match.game.yardstick
        self._names = _names(context, match)
        self._ask()

    def _ask(self) -> None:
        self.found: Resemblance | None = None
        self.context.worker.submit(ResemblanceJob.of(self._match, self.context.progress, self._names[0]))
        self.stale = True

    def _next_name(self) -> None:
        self._names.append(self._names.pop(0))
        self._ask()

    @reports_changes
    def update(self, seconds: float) -> None:
        if not self.found and (found := self.context.worker.poll_for(ResemblanceJob)):
            self.found, self.stale = found, True

    def paint(self) -> None:
        super().paint()
        self.card(tr("How well do you play?"), _TOP, _HEIGHT, _WIDTH)

    def build(self) -> None:
        headline, details = self.words()
        self.write(headline, self._row(210, 84), 30, across=0.5)
        if self.found and self.found.rating:
            self._draw_ruler()
            self._draw_range(self.found.rating)
        elif self.found:
            self._draw_boxes(self.found.matches)
        self.write(details, self._row(400, 104), 20, across=0.5)
        specs: list[ButtonSpec] = [("close", tr("Close"), self.back, colours.GREEN_NOTE)]
        if len(self._names) > 1:
            specs.append(("other", tr("Other player"), self._next_name, colours.YELLOW_NOTE))
        self.buttons(specs, self._button_place)

    def _button_place(self, index: int, count: int) -> Rect:
        return self.viewport.rect(650 - 120 * count + 240 * index, 510, 220, 46)

    def _row(self, top: float, height: float) -> Rect:
        return self.viewport.rect(_LEFT, top, _INNER, height)

    def words(self) -> tuple[str, str]:
        """The headline, and the small print."""
        found, site = self.found, self._yardstick.site
        name = self._names[0] or str(PLAYER.fill(number=1))
        if not found:
            return tr("Reading your matches…"), ""
        if not found.rating:
            headline = trn(
                "{name} needs {count} more match for a rating.",
                "{name} needs {count} more matches for a rating.",
                found.missing,
                name=name,
            )
            details = trn(
                "Finish matches like this one, with no hint or undo. Play at least {count} turn in each.",
                "Finish matches like this one, with no hint or undo. Play at least {count} turns in each.",
                FEWEST_TURNS,
            )
            return headline, details
        basis = trn(
            "This is a guess from {count} match, and it is right for about 4 people in 5.",
            "This is a guess from {count} matches, and it is right for about 4 people in 5.",
            found.matches,
        )
        scale = tr("These are the ratings of the website {site}, and not the Cup’s.", site=site)
        return self._headline(name, found.rating), f"{basis} {scale}"

    def _headline(self, name: str, rating: RatingRange) -> str:
        scale, facts = self._yardstick.scale, {"name": name, "site": self._yardstick.site, **rating._asdict()}
        if rating.low == scale.low:
            return tr("{name} plays like {site} players rated up to {high}.", **facts)
        if rating.high == scale.high:
            return tr("{name} plays like {site} players rated {low} or more.", **facts)
        return tr("{name} plays like {site} players rated {low} to {high}.", **facts)

    def _on_ruler(self, rating: float, above: float = 0) -> Vector2:
        low, high = self._yardstick.scale
        across = 30 + (_INNER - 60) * (rating - low) / (high - low)
        return Vector2(self.viewport.rect(_LEFT + across, _RULER - above, 0, 0).topleft)

    def _draw_ruler(self) -> None:
        scale, at, (low, high) = self.viewport.scale, self._on_ruler, self._yardstick.scale
        ticks = [(at(tick, 7), at(tick, -7)) for tick in range(low, high + 1, _TICK)]
        self._draw([(at(low - _BEYOND), at(high + _BEYOND)), *ticks], colours.GRAPHITE, 2)
        for tick in range(low, high + 1, _NUMBERED):
            place = Rect(at(tick, -10) - (45 * scale, 0), (90 * scale, 28 * scale))
            self.write(str(tick), place, 20, across=0.5)

    def _draw_range(self, rating: RatingRange) -> None:
        """An end that is open has an arrow, and the other a bar."""
        at, middle = self._on_ruler, self._on_ruler(sum(rating) / 2, 22)
        swipe = Rect(at(rating.low, 40), at(rating.high, 4) - at(rating.low, 40))
        paper.highlight(self.theme, self.backdrop, swipe)
        for end, outwards in zip(rating, (-_BEYOND, _BEYOND), strict=True):
            if end in self._yardstick.scale:
                lines = pencil.arrow(middle, at(end + outwards, 22), 13 * self.viewport.scale)
            else:
                lines = [(middle, at(end, 22)), (at(end, 40), at(end, 4))]
            self._draw(lines, colours.GREEN, 3.4)

    def _draw_boxes(self, ticked: int) -> None:
        """One for each match that is needed."""
        scale = self.viewport.scale
        for number in range(FEWEST_MATCHES):
            box = self.viewport.rect(652 - 40 * FEWEST_MATCHES + 80 * number, 314, 56, 56)
            self._draw(pencil.box(box, 4 * scale), colours.GRAPHITE, 2, seed=4 * number)
            if number < ticked:
                tick = [scale * Vector2(at) + box.topleft for at in ((11, 28), (24, 44), (52, 4))]
                self._draw([tick], colours.GREEN, 5, seed=number)

    def _draw(self, lines: Sequence[Sequence[Point]], colour: Colour, width: float, seed: int = 0) -> None:
        pencil.draw(self.theme, self.backdrop, lines, pencil.Pen(colour, width * self.viewport.scale), seed)
