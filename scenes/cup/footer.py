"""The foot of a cup's page: whose progress it is, their rating, and their album."""

from game.core.game import Game
from game.core.i18n import tr
from game.match.seats import CPU_NAMES
from game.settings.profiles import animal_of
from scenes.cup.album import AlbumScene
from scenes.cup.pictures import face
from scenes.dialogs.who import WhoScene
from scenes.framework.scene import Scene
from scenes.graphics import colours, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.sprites.portraits import portrait
from scenes.ui.widgets import note_image


def name_button(scene: Scene, left: float, top: float) -> None:
    """The chosen name with its face, which leads to the choice of name."""
    context, px, scale = scene.context, scene.viewport.px, scene.viewport.scale
    name, place = context.progress.name, scene.viewport.rect(left, top, 236, 48)
    image = note_image(scene.theme, "", place.size, scale, colours.BLUE_NOTE).copy()
    note = place.move_to(center=image.get_rect().center)
    animal = animal_of(context.preferences.choices, name)
    image.blit(portrait(scene.theme, animal, px(46), team=0), note.move(px(4), 0))
    words, line = name or tr("Who is playing?"), note.inflate(-px(60), 0).move(px(24), 0)
    text.write(scene.theme, image, words, line, 25, scale, across=0.5)
    scene.image_button("who", place, image, lambda: scene.open(WhoScene(context, scene)), words)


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
