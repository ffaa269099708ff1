"""The scene contract. A scene asks for a change of scene, and the manager makes it."""

from collections.abc import Callable, Hashable, Sequence
from enum import Enum, auto
from typing import Protocol

import pygame
from msgspec import Struct
from msgspec.structs import replace
from pygame import Rect, Surface

from game.core.errors import BadInput, sentence
from game.core.i18n import Text, tr
from scenes.framework.context import Context
from scenes.framework.routes import Route
from scenes.graphics import colours, text
from scenes.graphics.colours import Colour
from scenes.graphics.layout import Viewport
from scenes.graphics.redraw import reports_changes
from scenes.graphics.sprites import paper
from scenes.graphics.theme import Theme
from scenes.input.actions import Action, ActionKind
from scenes.ui import legend
from scenes.ui.focus import Focus
from scenes.ui.legend import Legend
from scenes.ui.widgets import Button, Callback, Region, icon_image, note_image

ButtonSpec = tuple[str, Text, Callback, Colour]
"""A button's key, label, command and colour."""

_WRITING = (ActionKind.TYPE, ActionKind.COMPOSE, ActionKind.EDIT, ActionKind.PASTE)


class Leave(Enum):
    BACK = auto()
    OVERLAYS = auto()  # close all overlays
    BENEATH = auto()  # close them, and the scene under them
    OUT = auto()  # to the last scene that has a `return_label`, or else to the title
    QUIT = auto()
    END = auto()  # quit, with nobody there to be asked


class Service(Protocol):
    """Something that runs, under other scenes too, for as long as any open scene holds it."""

    @property
    def sockets(self) -> Sequence[int]:
        """The file numbers on which a message should not wait for the next frame."""

    def tick(self) -> None: ...

    def close(self) -> None: ...


class Open(Struct, frozen=True):
    """Show `scene` on top. `alone` closes the others, down to any that has a `return_label`.

    `instead` closes only the scene that asks.
    """

    scene: "Scene | Route"
    alone: bool = False
    instead: bool = False


class Again(Struct, frozen=True):
    """Close the question that has held `request` back, and repeat it. `anyway` accepts the loss."""

    request: Open | Leave
    anyway: bool = False


Request = Open | Leave | Again


class Scene:
    """A screen. By default it is a menu: a backdrop, and controls with a focus."""

    viewport: Viewport
    backdrop: Surface
    legend = legend.MENU
    return_label: Text = ""
    """If set, the scenes above return to this one and not to the title, by a button with this label."""
    takes_text = False
    ignores_double_press = False
    """Whether the press that led here is dropped if it comes again at once, since it could do harm."""
    shows_focus = True
    draws_in_build = False
    """Whether `build` draws on the backdrop, and so needs a clean copy of what `paint` made."""
    services: tuple[Service, ...] = ()

    def __init__(self, context: Context) -> None:
        self.context = context
        self.focus = Focus(context.speaker)
        self.request: Request | None = None
        self.stale = False
        """Set to have `build` called again."""
        self._painted_for: tuple[Viewport, Theme] | None = None

    @property
    def theme(self) -> Theme:
        return self.context.theme

    @property
    def toast_room(self) -> Rect | None:
        """Where a notice may lie, if it has a better place than the foot of the window."""
        return None

    @property
    def is_put_away(self) -> bool:
        return self._painted_for is None

    def is_painted_for(self, viewport: Viewport) -> bool:
        return self._painted_for == (viewport, self.theme)

    def lay_out(self, viewport: Viewport) -> None:
        """Paint for a window's size and the theme, unless that is done, and build."""
        self.focus.controls.clear()
        self.stale = False
        if not self.is_painted_for(viewport):
            self.viewport, self._painted_for = viewport, (viewport, self.theme)
            self.paint()
            if self.draws_in_build:
                self._clean_backdrop = self.backdrop.copy()
        elif self.draws_in_build:
            self.backdrop.blit(self._clean_backdrop)
        self.build()

    def put_away(self) -> None:
        """Called when it goes out of sight. It is painted and built again before it is next seen.

        Extend it to let go of whatever else holds the backdrop, such as a `CachedRegion` or a board.
        """
        self.backdrop = self._clean_backdrop = Surface((0, 0))
        self._painted_for = None

    def paint(self) -> None:
        """Make `backdrop`: all that stays still."""
        self.backdrop = paper.desk(self.theme, self.viewport.size)

    def build(self) -> None:
        """Create the widgets. Called whenever the scene comes to the top or is laid out."""

    def is_harmless(self, action: Action) -> bool:
        """Whether an action may be taken even before the scene has been seen."""
        return action.kind in _WRITING

    def handle(self, action: Action) -> None:
        if action.kind in (ActionKind.BACK, ActionKind.ESCAPE):
            self.back()
        else:
            self.focus.handle(action)

    @reports_changes
    def update(self, seconds: float) -> None:
        """Let time pass."""

    def suspend(self) -> None:
        """Called on the top scene before another takes its place, or the window closes."""

    def draw(self, surface: Surface) -> None:
        """Draw what lies under the widgets."""
        surface.blit(self.backdrop)

    def draw_over(self, surface: Surface) -> None:
        """Draw what lies over the widgets."""
        if self.shows_focus:
            self.focus.draw(self.theme, surface, self.viewport.scale)
        legend.draw_legend(self.theme, surface, self.viewport, self.shown_legend, self.context.devices)

    @property
    def shown_legend(self) -> Legend:
        return self.legend

    @property
    def files(self) -> tuple[Hashable, ...]:
        """Its work, as the writer knows it. If the disk has refused any, closing the scene asks first."""
        return ()

    def back(self) -> None:
        self.ask(Leave.BACK)

    def ask(self, request: Request | None) -> None:
        self.request = request

    def open(self, scene: "Scene | Route") -> None:
        self.ask(Open(scene))

    def write(
        self,
        words: Text,
        box: Rect,
        size: int,
        colour: Colour = colours.GRAPHITE,
        across: float = 0,
        down: float = 0.5,
    ) -> Rect:
        """On the backdrop, as `text.write` does."""
        scale = self.viewport.scale
        return text.write(self.theme, self.backdrop, words, box, size, scale, colour, across, down)

    def index_card(self, rect: Rect, heading: float = 0, spacing: float = 0) -> None:
        paper.index_card(self.theme, self.backdrop, rect, self.viewport.scale, heading, spacing)

    def heading(self, words: Text, centre: float = 640) -> None:
        """A strip of paper taped to the top of the backdrop."""
        strip, scale = self.viewport.rect(centre - 210, 22, 420, 60), self.viewport.scale
        paper.sheet(self.theme, self.backdrop, strip, scale, colours.CARD, lift=6)
        self.write(words, strip.inflate(-90 * scale, 0), 40, across=0.5)
        for seed, end in enumerate((strip.midleft, strip.midright)):
            paper.tape(self.theme, self.backdrop, end, scale * 0.8, seed)

    def button(
        self,
        key: str,
        words: Text,
        area: Rect,
        command: Callback,
        colour: Colour = colours.YELLOW_NOTE,
        font_size: int = 0,
    ) -> Button:
        """A sticky note that can be pressed."""
        image = note_image(self.theme, str(words), area.size, self.viewport.scale, colour, font_size)
        return self.image_button(key, area, image, command, words)

    def buttons(self, specs: Sequence[ButtonSpec], place: Callable[[int, int], Rect]) -> list[Button]:
        """A row or a column of them. `place` is given each one's index, and their number."""
        return [
            self.button(key, words, place(index, len(specs)), command, colour)
            for index, (key, words, command, colour) in enumerate(specs)
        ]

    def icon_button(
        self, icons: str, key: str, area: Rect, command: Callback, colour: Colour = colours.BLUE_NOTE
    ) -> Button:
        """A sticky note with pencilled icons; see `icon_image`."""
        image = icon_image(self.theme, icons, area.size, self.viewport.scale, colour)
        return self.image_button(key, area, image, command)

    def image_button(
        self, key: str, area: Rect, image: Surface, command: Callback, label: Text = ""
    ) -> Button:
        def press() -> None:
            self.context.speaker.play("choose")
            command()

        return self.focus.add(self.context.ui.add(Button(key, area, image, press, label)))

    def drawn_button(self, key: str, area: Rect, command: Callback, label: Text = "") -> None:
        """Let something on the backdrop be pressed."""
        self.focus.add(Region(key, area, command, label=label, clickable=True))

    def back_button(self) -> None:
        self.button("back", tr("Back"), self.viewport.rect(40, 28, 120, 48), self.back, colours.PINK_NOTE)

    def notice(self, words: Text, area: Rect, colour: Colour = colours.PINK_NOTE) -> None:
        """A sticky note on the backdrop that is only to be read."""
        paper.sticky_note(self.theme, self.backdrop, area, self.viewport.scale, colour)
        self.write(words, area.inflate(-self.viewport.px(24), -self.viewport.px(6)), 20)


class Overlay(Scene):
    """A scene that lies over another, which is dimmed and paused."""

    def __init__(self, context: Context, under: Scene) -> None:
        super().__init__(context)
        self.under: Scene = under.under if isinstance(under, Overlay) else under

    @property
    def toast_room(self) -> Rect | None:
        return self.under.toast_room

    def paint(self) -> None:
        self.backdrop = Surface(self.viewport.size)
        self.under.draw(self.backdrop)
        self.under.focus.draw_buttons(self.backdrop)
        dim = (120, 120, 128) if self.theme.dark else (150, 140, 134)
        self.backdrop.fill(dim, special_flags=pygame.BLEND_RGB_MULT)

    def answer(self, do: Callable[[], Request | None], otherwise: Leave) -> None:
        """Call `do`, and make the change it returns, or `otherwise`. After BadInput, stay and say why."""
        try:
            request = do() or otherwise
        except BadInput as error:
            self.context.speaker.play("refuse")
            self.context.toast.show(sentence(error))
        else:
            self.ask(replace(request, instead=True) if isinstance(request, Open) else request)

    def card(self, heading: Text, top: float, height: float, width: float = 430) -> None:
        """An index card taped to the middle of the backdrop."""
        viewport = self.viewport
        card = viewport.rect(640 - width / 2, top, width, height)
        self.index_card(card, heading=76)
        paper.tape(self.theme, self.backdrop, card.midtop, viewport.scale)
        self.write(heading, viewport.rect(660 - width / 2, top + 16, width - 40, 56), 42, across=0.5)
