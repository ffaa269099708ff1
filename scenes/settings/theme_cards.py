"""The themes, each as a small picture of a match in its own style, to choose by."""

from collections.abc import Callable
from functools import partial
from random import Random

from pygame import Rect, Surface

from game.core.errors import sentence
from game.core.i18n import tr
from game.core.opponents import OPPONENTS
from game.core.state import CHANCE
from game.match.match import Match
from game.match.seats import HUMAN, seats_for
from game.registry import GAMES
from game.settings.themes import all_themes
from game.storage.levels import load_level
from scenes.boards.thumbnails import captioned_card, draw_tick, still_board
from scenes.framework.scene import Scene
from scenes.graphics import colours, text
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.portraits import portrait
from scenes.graphics.theme import Theme, free_theme_caches
from scenes.sound.speaker import Speaker

_SLOTS, _GAP, _MORE = 4, 20, 110
_SAMPLE_MOVES, _SAMPLE_SEED = 22, 5


class ThemeCards:
    """A row of cards. A broken theme's notice takes the last place, and a long row has pages."""

    def __init__(self, scene: Scene, choose: Callable[[str], None]) -> None:
        self._scene, self._choose = scene, choose
        self._themes, self._problems = all_themes()
        self._per_page = _SLOTS - bool(self._problems)
        keys, chosen = list(self._themes), scene.context.settings.theme
        self._first = keys.index(chosen) // self._per_page * self._per_page if chosen in keys else 0
        self._pictures: dict[str, Surface] = {}

    @staticmethod
    def key_of(theme: str) -> str:
        return f"theme {theme}"

    def forget_pictures(self) -> None:
        self._pictures.clear()

    def build(self, left: float, top: float, width: float, height: float) -> None:
        scene, rect = self._scene, self._scene.viewport.rect
        if len(self._themes) > self._per_page:
            width -= _MORE + _GAP
            place = rect(left + width + _GAP, top + height / 2 - 26, _MORE, 52)
            scene.button("more", tr("More"), place, self._turn_page, colours.BLUE_NOTE)
        slots = min(len(self._themes), self._per_page) + bool(self._problems)
        step = (width + _GAP) / slots
        places = [rect(left + slot * step, top, step - _GAP, height) for slot in range(slots)]
        for key, place in zip(list(self._themes)[self._first :][: self._per_page], places, strict=False):
            command = partial(self._choose, key)
            scene.image_button(
                self.key_of(key), place, self._face(key, place), command, self._themes[key].title
            )
        if self._problems:
            scene.notice(sentence(tr("Left out: {problem}", problem=self._problems[0])), places[-1])

    def _face(self, key: str, place: Rect) -> Surface:
        usual, scale, folder = self._scene.theme, self._scene.viewport.scale, self._themes[key]
        chosen = folder.folder == usual.source.folder
        face, room = captioned_card(usual, folder.title, place.size, scale, chosen)
        room = room.inflate(-14 * scale, -8 * scale).move(0, 3 * scale)
        if key not in self._pictures:
            theme = usual if chosen else Theme(folder, usual.colour_safe)
            self._pictures[key] = _picture(theme, room.size, scale)
            if not chosen:
                free_theme_caches()  # or they would keep the other theme's fonts and pencil dabs
        face.blit(self._pictures[key], room)
        if chosen:
            draw_tick(usual, face, (room.right - 4 * scale, room.bottom - 6 * scale), scale)
        return face

    def _turn_page(self) -> None:
        self._first += self._per_page
        self._first *= self._first < len(self._themes)
        self.forget_pictures()
        self._scene.stale = True


def _picture(theme: Theme, size: tuple[int, int], scale: float) -> Surface:
    """The match screen in small: a board, an opponent and a note."""
    picture, gap = paper.desk(theme, size), round(10 * scale)
    inner = picture.get_rect().inflate(-2 * gap, -2 * gap)
    page = inner.move_to(width=round(inner.width * 0.68))
    paper.sheet(theme, picture, page, scale * 0.5, lift=6)
    board = still_board(_sample_match(), Speaker())
    board.lay_out(theme, picture, page, page.inflate(-gap, -gap), scale * 0.6)
    board.draw(picture)
    side = Rect(page.right + gap, inner.top, inner.right - page.right - gap, inner.height)
    card = side.move_to(height=round(side.height * 0.56))
    paper.sheet(theme, picture, card, scale * 0.5, colours.CARD, lift=6)
    face = portrait(theme, next(iter(OPPONENTS.values())).animal, min(card.size) - gap // 2, team=1)
    picture.blit(face, face.get_rect(center=card.center))
    note = side.move_to(top=card.bottom + gap, height=side.bottom - card.bottom - gap)
    paper.sticky_note(theme, picture, note, scale * 0.5, colours.YELLOW_NOTE)
    text.write(theme, picture, tr("Play"), note, 26, scale, across=0.5)
    return picture


def _sample_match() -> Match:
    game, random = next(iter(GAMES.values())), Random(_SAMPLE_SEED)
    match = Match(load_level(game, game.featured_level), seats_for([HUMAN, HUMAN]), _SAMPLE_SEED)
    while match.cursor < _SAMPLE_MOVES and not match.outcome:
        if match.state.player == CHANCE:
            match.roll()
        else:
            match.play(random.choice(match.state.moves()))
    return match
