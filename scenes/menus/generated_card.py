"""The set-up screen's large picture of a generated level, with what its trial has found."""

from pygame import Surface

from game.core.i18n import tr
from game.core.level import Level
from game.settings.match_setup import MatchSetup
from scenes.boards.thumbnails import draw_level_card
from scenes.framework.scene import Scene
from scenes.graphics import colours, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import theme_cache

_CARD, _NOTE, _LOOKING = (36, 152, 714, 436), (36, 602, 714, 70), (193, 320, 400, 76)
_VEIL = 205

_large_card = theme_cache(1)(draw_level_card)


class GeneratedCard:
    """While a trial runs, the last level found lies faint under a note."""

    def __init__(self, scene: Scene, setup: MatchSetup) -> None:
        self._scene, self._setup = scene, setup
        self._shown: Level = setup.level
        self._looking: CachedRegion | None = None
        self._clock = 0.0

    def paint(self, complaint: str, starting: bool) -> None:
        scene, setup, viewport = self._scene, self._setup, self._scene.viewport
        self._shown, self._looking = self._shown if setup.searching else setup.level, None
        area = viewport.rect(*_CARD)
        scene.backdrop.blit(
            *placed(_large_card(scene.theme, self._shown, area.size, viewport.scale), area.center)
        )
        if setup.searching:
            veil = Surface(area.size)
            veil.fill(scene.theme[colours.CARD])
            veil.set_alpha(_VEIL)
            scene.backdrop.blit(veil, area)
            paper.sticky_note(
                scene.theme, scene.backdrop, viewport.rect(*_LOOKING), viewport.scale, colours.YELLOW_NOTE
            )
            self._looking = CachedRegion(scene.backdrop, viewport.rect(*_LOOKING))
            self.update(0)
        if complaint:
            scene.notice(complaint, viewport.rect(*_NOTE))
        elif starting:
            scene.notice(
                tr("Starting as soon as a map is found."), viewport.rect(*_NOTE), colours.YELLOW_NOTE
            )
        elif setup.searching:
            words = tr("The CPU is trying seeds, and drops any that favours one side.")
            scene.notice(words, viewport.rect(*_NOTE), colours.YELLOW_NOTE)
        else:
            colour = colours.GREEN_NOTE if setup.finding.fair else colours.YELLOW_NOTE
            scene.notice(setup.finding.verdict, viewport.rect(*_NOTE), colour)

    def update(self, seconds: float) -> None:
        scene = self._scene
        self._clock += seconds
        if self._looking and self._setup.searching:
            words = tr("Looking for a fair map") + text.dots(self._clock)
            box = scene.viewport.rect(*_LOOKING).inflate(-scene.viewport.px(64), 0)
            self._looking.show(words, lambda: scene.write(words, box, 30))
