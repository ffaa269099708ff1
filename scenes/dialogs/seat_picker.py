"""Choosing who takes a seat: the eight ranks by face, and under them a person and the plain CPU levels."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.core.cpu_levels import RANKS
from game.core.game import Game
from game.core.i18n import Text, lazy, tr
from game.core.level import Level
from game.core.opponents import OPPONENTS, Opponent
from game.core.state import SIDES
from game.cpu.players import refusal
from game.cup.rating import CPU_RATINGS, NEAREST_RANKS
from game.match.seats import HUMAN, NOBODY, kinds_for
from game.registry import find_game
from scenes.framework.forms import seat_kind_label
from scenes.framework.scene import Overlay, Scene
from scenes.graphics import colours, pencil, text
from scenes.graphics.colours import Colour
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.portraits import Mood, portrait
from scenes.graphics.theme import Theme, theme_cache
from scenes.ui.widgets import blank_image, note_image

_TOP, _WIDTH, _HEIGHT = 22, 1060, 646
_LEFT, _ROOM, _GAP = 136, 1008, 14
_COLUMNS, _CARD = 4, 224
OPPONENTS_LABEL = lazy("Opponents")
_ABOUT, _ABOVE = lazy("about rank {rank}"), lazy("above rank {rank}")
_PLAIN = {HUMAN: lazy("A person"), NOBODY: lazy("Nobody")}


class SeatPicker(Overlay):
    """A press on any of `kinds` hands it to `take`, and closes the card."""

    ignores_double_press = True

    def __init__(
        self,
        under: Scene,
        game: Game,
        heading: Text,
        kinds: Sequence[str],
        current: str,
        take: Callable[[str], None],
        team: int | None = None,
    ) -> None:
        super().__init__(under.context, under)
        self._game, self._heading, self._kinds, self._take, self._team = game, heading, kinds, take, team
        self._current = self.focus.key = current
        self.suggested = self.context.progress.player.rating(game.key).opponent

    def paint(self) -> None:
        super().paint()
        self.card(self._heading, _TOP, _HEIGHT, _WIDTH)

    def build(self) -> None:
        rect, width = self.viewport.rect, (_ROOM + _GAP) / _COLUMNS
        for index, (kind, opponent) in enumerate(OPPONENTS.items()):
            row, column = divmod(index, _COLUMNS)
            area = rect(_LEFT + width * column, _TOP + 92 + (_CARD + _GAP) * row, width - _GAP, _CARD)
            self.image_button(
                kind, area, self._face(kind, area.size), partial(self._choose, kind), opponent.name
            )
        others = [kind for kind in self._kinds if kind not in OPPONENTS]
        width = (_ROOM + _GAP) / len(others)
        for column, kind in enumerate(others):
            colour = colours.YELLOW_NOTE if kind == self._current else colours.BLUE_NOTE
            area = rect(_LEFT + width * column, _TOP + 574, width - _GAP, 52)
            choose = partial(self._choose, kind)
            if kind in _PLAIN:
                self.button(kind, _PLAIN[kind], area, choose, colour, font_size=26)
            else:
                self.image_button(kind, area, self._level(kind, area, colour), choose, seat_kind_label(kind))
        self.button("back", tr("Back"), rect(_LEFT, _TOP + 18, 110, 44), self.back, colours.PINK_NOTE)

    def _level(self, kind: str, area: Rect, colour: Colour) -> Surface:
        """A plain CPU level's note, which says where it stands among the ranks."""
        scale, nearest = self.viewport.scale, NEAREST_RANKS[kind]
        words = _ABOVE if CPU_RATINGS[kind] > CPU_RATINGS[nearest] else _ABOUT
        image = note_image(self.theme, "", area.size, scale, colour).copy()
        note = area.move_to(center=image.get_rect().center)
        name = note.move_to(height=note.height * 0.56)
        rank = note.move_to(top=name.bottom - 2 * scale, height=note.height - name.height)
        text.write(self.theme, image, seat_kind_label(kind), name, 23, scale, across=0.5)
        text.write(self.theme, image, words.fill(rank=OPPONENTS[nearest].rank), rank, 18, scale, across=0.5)
        return image

    def _face(self, kind: str, size: tuple[int, int]) -> Surface:
        theme, scale, px = self.theme, self.viewport.scale, self.viewport.px
        opponent, chosen = OPPONENTS[kind], kind == self._current
        image, card = blank_image(theme, size, scale)
        paper.sheet(theme, image, card, scale, colours.CARD, lift=4)
        mood = Mood.CELEBRATING if chosen else Mood.CALM
        picture = portrait(theme, opponent.animal, px(132), mood, self._team)
        image.blit(
            picture, picture.get_rect(midtop=card.midtop).move(px(38) * (kind == self.suggested), px(6))
        )
        _caption(theme, image, card, scale, opponent, self._game, chosen)
        if kind == self.suggested:
            tag = Rect(card.left + px(8), card.top + px(8), px(78), px(58))
            paper.sticky_note(theme, image, tag, scale, colours.GREEN_NOTE, lift=3)
            text.write(theme, image, tr("Best for you"), tag.inflate(-px(8), 0), 21, scale, across=0.5)
        return image

    def _choose(self, kind: str) -> None:
        self._take(kind)
        self.back()


def _caption(
    theme: Theme, image: Surface, card: Rect, scale: float, opponent: Opponent, game: Game, chosen: bool
) -> None:
    """The name, the rank with a stroke for each step of it, and the style."""
    write = partial(text.write, theme, image, scale=scale)

    def place(left: float, top: float, width: float, height: float) -> Rect:
        return Rect(card.left + left * scale, card.top + top * scale, width * scale, height * scale)

    width = card.width / scale
    name = write(opponent.name, place(8, 136, width - 16, 36), 30, across=0.5)
    if chosen:
        paper.highlight(theme, image, name.inflate(16 * scale, -2 * scale))
    write(tr("Rank {rank}", rank=opponent.rank), place(14, 170, 96, 25), 20)
    for step in range(len(OPPONENTS)):
        bar = place(width - 122 + 14 * step, 184 - 1.5 * step, 0, 7 + 1.5 * step)
        pen = pencil.Pen(colours.FLAME if step < opponent.rank else colours.RULING, 7 * scale)
        pencil.draw(theme, image, [(bar.bottomleft, bar.topleft)], pen, seed=step)
    write(game.styles[opponent.bold], place(8, 195, width - 16, 25), 20, colour=colours.FAINT, across=0.5)


@theme_cache(2)
def opponent_card(theme: Theme, kind: str, team: int, size: tuple[int, int], scale: float) -> Surface:
    """For a button that opens the picker: the rank in a seat, or else a few of those on offer."""
    image, card = blank_image(theme, size, scale)
    paper.sheet(theme, image, card, scale, colours.CARD, lift=4)
    foot = card.move_to(height=25 * scale, bottom=card.bottom)
    shown = [kind] if kind in OPPONENTS else RANKS[::3]
    for index, rank in enumerate(shown):
        face = portrait(theme, OPPONENTS[rank].animal, round((56 if rank == kind else 46) * scale), team=team)
        across = 38 * scale * (index - (len(shown) - 1) / 2)
        image.blit(face, face.get_rect(midbottom=foot.midtop).move(across, 2 * scale))
    text.write(theme, image, OPPONENTS_LABEL, foot, 20, scale, across=0.5)
    return image


def pick_seat(scene: Scene, kinds: list[str], level: Level, seat: int) -> None:
    """Open the picker for a seat of a match on `level`. It changes `kinds`."""
    take = partial(kinds.__setitem__, seat)
    heading = lazy("Who plays {side}?") if seat < 2 else lazy("Who is {side}’s partner?")
    allowed = [kind for kind in kinds_for(seat) if not refusal(kind, level)]
    words = heading.fill(side=SIDES[seat % 2])
    scene.open(SeatPicker(scene, find_game(level.game), words, allowed, kinds[seat], take, seat % 2))
