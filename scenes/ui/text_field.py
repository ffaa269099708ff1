"""pygame_gui's text entry line, in the theme's font and colours, and worked by actions."""

from contextlib import suppress

import pygame
from pygame import Color, Rect, Surface
from pygame_gui import UIManager
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.elements import UITextEntryLine

from game.core.errors import one_line
from scenes.graphics import bidi, colours, text
from scenes.graphics.lettering import Lettering
from scenes.graphics.redraw import redraw
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme
from scenes.ui.turned_line import TurnedLine

_FONT_SIZE = 30
_OTHER_WAY = {pygame.K_LEFT: pygame.K_RIGHT, pygame.K_RIGHT: pygame.K_LEFT}


class _Font(GUIFontPygame):
    """One of our fonts for pygame_gui, whose own raise an error for text that has no width."""

    def __init__(self, font: Lettering) -> None:
        super().__init__(None, font.pixels)
        self.lettering, self.blank = font, False

    def get_rect(self, text: str) -> Rect:
        return Rect(0, self.lettering.ascent, self.lettering.width(text), self.lettering.height)

    def get_padding_height(self) -> int:
        return self.lettering.height - self.lettering.ascent

    def render_premul_to(
        self, text: str, text_colour: Color, surf_size: tuple[int, int], surf_position: tuple[int, int]
    ) -> Surface:
        image = clear(surf_size)
        if not self.blank:
            line = self.lettering.render(text, (text_colour.r, text_colour.g, text_colour.b))
            image.blit(line, (0, (self.lettering.height - line.height) // 2))
        return image.premul_alpha()


class TextField(UITextEntryLine):
    """It starts with all its text selected. Of the events it takes only the mouse's; see `press_key`."""

    def __init__(
        self, theme: Theme, ui: UIManager, area: Rect, scale: float, words: str, secret: bool
    ) -> None:
        super().__init__(area, ui)
        self._theme, self._scale = theme, scale
        self.font = self.hidden_font = self._font = _Font(
            text.font(theme, round(_FONT_SIZE * scale), typed=True)
        )
        self.text_colour = self.selected_text_colour = Color(theme[colours.GRAPHITE])
        self.text_cursor_colour = Color(theme[colours.BLUE])
        self.border_width = {**self.border_width, "right": round(10 * scale)}  # room for the caret
        self.hidden_text_char, self.is_focused = "•", True
        self.set_text_hidden(secret)  # type: ignore[no-untyped-call]
        self.composed = range(0)
        """The part of the text that an input method is still working on."""
        self.reset(words, len(words), 0, len(words))

    def reset(self, words: str, caret: int, *selection: int) -> None:
        self._font.blank = bidi.has_right_to_left(words) and not self.is_text_hidden
        ink = self._theme[colours.GRAPHITE]
        self._turned = TurnedLine(self._font.lettering, words, self.rect, ink) if self._font.blank else None
        self.set_text(words)
        self.select_range = list(selection or (0, 0))
        self.edit_position, self.cursor_has_moved_recently = caret, True

    def insert(self, typed: str, longest: int) -> bool:
        """Write as much as there is room for, and say whether there was any.

        It is set in one piece: as an event, a long paste would be laid out again for each character.
        """
        self._drop_composition()
        start, end = sorted(self.select_range)
        if start == end:
            start = end = self.edit_position
        room = max(0, longest - len(self.text) + end - start)
        typed = "".join(one_line(char) or " " for char in typed[:room])
        self.reset(self.text[:start] + typed + self.text[end:], start + len(typed))
        return room > 0

    def compose(self, words: str) -> None:
        """Show what an input method has so far. It may be too long, as it can still become shorter."""
        self._drop_composition()
        if words:
            self.insert(words, len(self.text) + len(words))
            self.composed = range(self.edit_position - len(words), self.edit_position)

    def accept_composition(self, longest: int) -> None:
        if part := self.composed:
            self.insert(self.text[part.start : part.stop], longest)

    def _drop_composition(self) -> None:
        if part := self.composed:
            self.composed = range(0)
            self.reset(self.text[: part.start] + self.text[part.stop :], part.start)

    def place_of(self, start: int, end: int) -> Rect:
        """Where a part of the text is drawn, as far as it is in view."""
        if self._turned:
            first, *others = list(self._turned.swipes(start, end)) or [self._turned.caret(start)]
            return first.unionall(others).clip(self.rect)
        shown = self.hidden_text_char * len(self.text) if self.is_text_hidden else self.text
        layout = self.drawable_shape.text_box_layout if self.drawable_shape else None
        origin, line = self.rect.left - (layout.x_scroll_offset if layout else 0), Rect(self.rect)
        left, right = (
            min(max(origin + self._font.size(shown[:index])[0], line.left), line.right)
            for index in (start, end)
        )
        height = min(self._font.size("")[1], line.height)
        return Rect(left, 0, right - left, height).move_to(centery=line.centery)

    def press_key(self, key: int, modifiers: int = 0) -> None:
        self._drop_composition()
        before = self.text
        if self._turned and self._turned.from_right:
            key = _OTHER_WAY.get(key, key)
        if key in (pygame.K_LEFT, pygame.K_RIGHT) and not modifiers & pygame.KMOD_SHIFT:
            self.select_range = [0, 0]  # so that the caret takes one step, and does not jump to an end
        with suppress(pygame.error):  # copying needs a clipboard
            super().process_event(pygame.Event(pygame.KEYDOWN, key=key, mod=modifiers))
        if self.text != before:  # after two keys in one frame, its picture would lose the wrong character
            self.reset(self.text, self.edit_position)

    def process_event(self, event: pygame.Event) -> bool:
        taken = event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and super().process_event(event)
        if taken and self._turned:
            x, _ = self.ui_manager.calculate_scaled_mouse_position(event.pos)
            self._select_to(self._turned.index_at(x), afresh=event.type == pygame.MOUSEBUTTONDOWN)
        return taken

    def _select_to(self, index: int, afresh: bool = False) -> None:
        self.select_range, self.edit_position = [index if afresh else self.select_range[0], index], index

    def focus(self) -> None:
        """The base class would turn on pygame's key repeat, for Enter and Esc too."""

    def unfocus(self) -> None:
        """The caret and the selection outlast a click on the on-screen keyboard."""

    def on_fresh_drawable_shape_ready(self) -> None:
        super().on_fresh_drawable_shape_ready()  # type: ignore[no-untyped-call]
        redraw.once()

    def update(self, time_delta: float) -> None:
        if self.drawable_shape and (layout := self.drawable_shape.text_box_layout):
            start, end = self.select_range
            layout.edit_cursor_width = (
                max(2, self._font.point_size // 12) if start == end and not self._turned else 0
            )
        super().update(time_delta)
        if self._turned and self.selection_in_progress:
            self._select_to(self._turned.index_at(self.ui_manager.get_mouse_position()[0]))

    def _draw_turned(self, surface: Surface, line: TurnedLine) -> None:
        start, end = sorted(self.select_range)
        line.scroll_to(self.edit_position)
        surface.set_clip(self.rect)
        for swipe in line.swipes(start, end):
            paper.highlight(self._theme, surface, swipe.inflate(round(6 * self._scale), 0))
        line.draw(surface)
        if start == end and self.cursor_on:
            surface.fill(self._theme[colours.BLUE], line.caret(self.edit_position))
        surface.set_clip(None)

    def draw_highlight(self, surface: Surface) -> None:
        """A swipe of highlighter under the selection, and a line under a composition."""
        start, end = sorted(self.select_range)
        if self._turned:
            self._draw_turned(surface, self._turned)
        elif start < end and (swipe := self.place_of(start, end)):
            overshoot = 16 if end - start == len(self.text) else 6
            surface.set_clip(self.rect)
            paper.highlight(self._theme, surface, swipe.inflate(round(overshoot * self._scale), 0))
            surface.set_clip(None)
        if self.composed:
            place = self.place_of(self.composed.start, self.composed.stop)
            line = place.move_to(height=max(2, round(3 * self._scale)), top=place.bottom)
            surface.fill(self._theme[colours.BLUE], line)
