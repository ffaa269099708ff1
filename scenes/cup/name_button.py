"""The button that says whose progress a page shows."""

from game.core.i18n import tr
from game.settings.profiles import animal_of
from scenes.dialogs.who import WhoScene
from scenes.framework.scene import Scene
from scenes.graphics import colours, text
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
