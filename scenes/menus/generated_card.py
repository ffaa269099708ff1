"""The set-up screen's large picture of a generated level, with what its trial has found."""

from pygame import Surface

from game.core.i18n import Text, tr
from game.core.level import Level
from game.settings.match_setup import MatchSetup
from scenes.boards.thumbnails import paint_level
from scenes.framework.scene import Scene
from scenes.graphics import colours, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.colours import Colour
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme, theme_cache
from scenes.ui.widgets import blank_image

_CARD, _NOTE, _LOOKING = (36, 152, 714, 448), (36, 614, 714, 56), (203, 338, 380, 76)
_VEIL = 205


class GeneratedCard:
    """While a trial runs, the last level found lies faint under a note."""

    def __init__(self, scene: Scene, setup: MatchSetup) -> None:
        self._scene, self._setup = scene, setup
        self._shown = setup.level
        self._looking: CachedRegion | None = None
        self._clock = 0.0

    def paint(self, complaint: str, starting: bool) -> None:
        scene, viewport = self._scene, self._scene.viewport
        scene.backdrop.blit(*placed(self.picture(), viewport.rect(*_CARD).center))
        if self._setup.searching:
            self._paint_looking()
        words, colour = (complaint, colours.PINK_NOTE) if complaint else self._status(starting)
        scene.notice(words, viewport.rect(*_NOTE), colour)

    def put_away(self) -> None:
        self._looking = None

    def picture(self) -> Surface:
        scene, setup = self._scene, self._setup
        self._shown = self._shown if setup.searching else setup.level
        return _picture(scene.theme, self._shown, scene.viewport.rect(*_CARD).size, scene.viewport.scale)

    def update(self, seconds: float) -> None:
        scene = self._scene
        self._clock += seconds
        if self._looking and self._setup.searching:
            words = tr("Looking for a fair map") + text.dots(self._clock)
            box = scene.viewport.rect(*_LOOKING).inflate(-scene.viewport.px(64), 0)
            self._looking.show(words, lambda: scene.write(words, box, 30))

    def _paint_looking(self) -> None:
        scene, viewport = self._scene, self._scene.viewport
        card, note = viewport.rect(*_CARD), viewport.rect(*_LOOKING)
        veil = Surface(card.size)
        veil.fill(scene.theme[colours.CARD])
        veil.set_alpha(_VEIL)
        scene.backdrop.blit(veil, card)
        paper.sticky_note(scene.theme, scene.backdrop, note, viewport.scale, colours.YELLOW_NOTE)
        self._looking = CachedRegion(scene.backdrop, note)
        self.update(0)

    def _status(self, starting: bool) -> tuple[Text, Colour]:
        if starting:
            return tr("Starting as soon as a map is found."), colours.YELLOW_NOTE
        if self._setup.searching:
            return tr("The CPU is trying seeds, and drops any that favours one side."), colours.YELLOW_NOTE
        finding = self._setup.finding
        return finding.verdict, colours.GREEN_NOTE if finding.fair else colours.YELLOW_NOTE


@theme_cache(1)
def _picture(theme: Theme, level: Level, size: tuple[int, int], scale: float) -> Surface:
    face, card = blank_image(theme, size, scale)
    paper.sheet(theme, face, card, scale, colours.CARD, lift=4)
    paint_level(theme, face, card.inflate(-20 * scale, -20 * scale), scale, level)
    return face
