"""The left side of the set-up screen: a tab for each group of levels, and the cards of one group."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.core.i18n import Text, tr
from game.settings.match_setup import MatchSetup
from scenes.boards.thumbnails import level_card
from scenes.framework.scene import Scene
from scenes.graphics import colours, pencil
from scenes.graphics.theme import Theme, theme_cache
from scenes.ui.widgets import BLEED, Button, note_image

_LEFT, _WIDTH, _GAP = 36, 728, 14
_TOP, _BELOW_TABS = 104, 152
_BOTTOM, _ABOVE_NOTICE = 686, 602


def card_key(name: str) -> str:
    return f"level {name}"


def build_tabs(scene: Scene, setup: MatchSetup, choose: Callable[[str], None]) -> None:
    """Nothing if there is only one group. A tab chooses its group's first level."""
    groups, viewport = setup.groups, scene.viewport
    width = _WIDTH / len(groups)
    for index, (title, names) in enumerate(groups.items() if len(groups) > 1 else ()):
        area, is_open = viewport.rect(_LEFT + width * index, 98, width - _GAP, 42), setup.name in names
        face = _tab(scene.theme, title, area.size, viewport.scale, is_open)
        command = partial(choose, setup.name if is_open else names[0])
        scene.focus.add(scene.context.ui.add(Button(f"tab {names[0]}", area, face, command, title)))


def build_cards(scene: Scene, setup: MatchSetup, choose: Callable[[str], None], notice: bool) -> None:
    """The page that holds the chosen level. With `notice`, room is left for one below."""
    viewport, tabs = scene.viewport, len(setup.groups) > 1
    names = next(names for names in setup.groups.values() if setup.name in names)
    columns, rows = (3, 2) if len(names) <= 6 else (3, 3) if setup.level.facts else (4, 3)
    per_page = columns * rows
    first, more = names.index(setup.name) // per_page * per_page, len(names) > per_page
    top, bottom = _BELOW_TABS if tabs else _TOP, _ABOVE_NOTICE if notice or more or not tabs else _BOTTOM
    width, height = _WIDTH / columns, (bottom - top) / rows
    for index, name in enumerate(names[first : first + per_page]):
        row, column = divmod(index, columns)
        area = viewport.rect(_LEFT + width * column, top + height * row, width - _GAP, height - _GAP)
        level = setup.level if name == setup.name else setup.levels[name]
        face = level_card(scene.theme, level, area.size, viewport.scale, name == setup.name)
        scene.focus.add(scene.context.ui.add(Button(card_key(name), area, face, partial(choose, name))))
    if more:
        command = partial(choose, names[first + per_page] if first + per_page < len(names) else names[0])
        scene.button("more", tr("More"), viewport.rect(630, 612, 120, 48), command, colours.BLUE_NOTE)


@theme_cache(8)
def _tab(theme: Theme, title: Text, size: tuple[int, int], scale: float, is_open: bool) -> Surface:
    face = note_image(theme, str(title), size, scale, colours.YELLOW_NOTE if is_open else colours.CARD).copy()
    if is_open:
        note = Rect((0, 0), size).move(BLEED * scale, BLEED * scale).inflate(-size[0] / 3, -10 * scale)
        pencil.draw(
            theme, face, [[note.bottomleft, note.bottomright]], pencil.Pen(colours.GRAPHITE, 3.4 * scale)
        )
    return face
