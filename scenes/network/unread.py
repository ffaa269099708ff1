"""The mark that unread chat leaves: a count on a button, and in the legend."""

from pygame import Surface

from game.core.i18n import trn
from game.net.chat import Chat
from scenes.framework.scene import Scene
from scenes.graphics import colours
from scenes.graphics.sprites.marks import badge
from scenes.graphics.surfaces import placed
from scenes.ui.legend import Legend

_MOST_SHOWN = 99


def draw_unread(scene: Scene, surface: Surface, chat: Chat, key: str = "chat") -> None:
    """On the corner of the scene's button with that key."""
    px = scene.viewport.px
    for button in scene.focus.controls if chat.unread else ():
        if button.key == key:
            count = str(chat.unread) if chat.unread <= _MOST_SHOWN else f"{_MOST_SHOWN}+"
            image = badge(scene.theme, count, px(28), colours.SPARK)
            surface.blit(*placed(image, (button.area.right - px(14), button.area.top + px(4))))


def with_unread(legend: Legend, chat: Chat, key: str = "H") -> Legend:
    """The count goes beside the input that opens the chat: `key`, a pad's X, or the mouse's click."""
    if not chat.unread:
        return legend
    words = trn("chat: {count} new", "chat: {count} new", chat.unread)
    marked = {
        kind: tuple((ids, words if ids == opener else meaning) for ids, meaning in legend[kind])
        for kind, opener in (("keys", key), ("pad", "X"))
    }
    return {**marked, "mouse": (*legend["mouse"], ("Click", words))}
