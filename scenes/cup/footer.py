"""The foot of a cup's page: whose progress it is, their rating, and their album."""

from game.core.game import Game
from game.core.i18n import tr
from game.match.seats import CPU_NAMES
from scenes.cup.album import AlbumScene
from scenes.cup.name_button import name_button
from scenes.cup.pictures import face
from scenes.framework.scene import Scene
from scenes.graphics.cached_region import CachedRegion


class Footer:
    def __init__(self, scene: Scene, game: Game) -> None:
        self._scene, self._game = scene, game
        self._region = CachedRegion(scene.backdrop, scene.viewport.rect(330, 610, 396, 60))

    def show(self) -> None:
        rating = self._scene.context.progress.player.rating(self._game.key)
        facts = {"points": rating.points, "opponent": CPU_NAMES[rating.opponent]}
        if rating.matches:
            words = tr("Your rating is {points}. {opponent} is a good match for you.", **facts)
        else:
            words = tr("You have no rating yet. {opponent} is a good start.", **facts)
        self._region.show(words, lambda: self._write(words, rating.opponent))

    def _write(self, words: str, opponent: str) -> None:
        scene, rect = self._scene, self._scene.viewport.rect
        scene.backdrop.blit(face(scene.theme, opponent, scene.viewport.px(52)), rect(344, 614, 0, 0))
        scene.write(words, rect(404, 614, 316, 54), 21)

    def build(self) -> None:
        scene = self._scene
        name_button(scene, 78, 618)
        place = scene.viewport.rect(736, 618, 176, 48)
        scene.button("album", tr("Album"), place, lambda: scene.open(AlbumScene(scene.context)))
