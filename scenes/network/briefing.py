"""What a guest sees before the match: the level, its rules in brief, and a team to pick."""

from functools import partial

import pygame
from pygame import Rect, Surface

from game.core.i18n import lazy, tr
from game.core.level import SEED, Level
from game.core.options import Option
from game.core.state import SIDES
from game.net.peer import Peer
from game.net.session import Session
from scenes.boards.registry import BOARDS, board_for
from scenes.boards.thumbnails import level_card
from scenes.framework.scene import Leave, Open, Overlay, Scene
from scenes.graphics import colours, pencil, text
from scenes.graphics.redraw import reports_changes
from scenes.graphics.surfaces import placed
from scenes.input.actions import Action, ActionKind
from scenes.input.mentions import named
from scenes.match.rules_page import RulesScene
from scenes.network.chat import MATCH_PHRASES, ChatScene, wants_chat, wants_to_write, writing
from scenes.network.unread import draw_unread, with_unread
from scenes.ui import legend
from scenes.ui.widgets import note_image

_LEFT, _WIDTH, _RULES_LEFT = 90, 1100, 560
_TOP, _PICKER, _BUTTONS = 112, 436, 604
_MOVE, _CHOOSE, _CHAT, _RULES = lazy("move"), lazy("choose"), lazy("chat"), lazy("rules")
_LEGEND: legend.Legend = {
    "mouse": legend.MENU["mouse"],
    "keys": (("Arrows", _MOVE), ("Enter", _CHOOSE), ("T", lazy("write")), ("H", _CHAT), ("F1", _RULES)),
    "pad": (("Stick", _MOVE), ("A", _CHOOSE), ("X", _CHAT), ("Select", _RULES), ("Start", lazy("ready"))),
}


class BriefingScene(Overlay):
    draws_in_build = True

    def __init__(self, under: Scene, peer: Peer, session: Session) -> None:
        super().__init__(under.context, under)
        self._peer, self._session = peer, session
        self._level, self._side = session.match.level, session.move_log.side_of(session.role)
        self._team = self._level.team_option(self._side)
        self._pick = str(getattr(self._level, self._team.name)) if self._team else ""
        self._bottom = _PICKER - 12 if self._team else _BUTTONS - 20
        """Of the picture and the rules."""
        self.focus.key = f"team {self._pick}" if self._team else "ready"

    def _level_with(self, pick: str) -> Level:
        return self._level.with_options({self._team.name: pick}) if self._team else self._level

    def paint(self) -> None:
        super().paint()
        rect, match = self.viewport.rect, self._session.match
        name = self._session.ticket.their_name
        self.card(tr("{game} against {name}", game=match.game.title, name=name), 22, 652, _WIDTH + 60)
        width, side = _LEFT + _WIDTH - _RULES_LEFT, SIDES[self._side]
        role = lazy("You are {side}, and go second.") if self._side else lazy("You are {side}, and go first.")
        self.write(
            role.fill(side=side), rect(_RULES_LEFT, _TOP - 6, width, 40), 30, colours.PLAYERS[self._side]
        )
        options = self._options()
        top = self._bottom - 30 * ((len(options) + 1) // 2)
        self._write_rules(rect(_RULES_LEFT, _TOP + 38, width, top - _TOP - 44))
        for number, option in enumerate(options):
            row, column = divmod(number, 2)
            self._write_option(option, rect(_RULES_LEFT + width / 2 * column, top + 30 * row, width / 2, 30))
        if self._team:
            self.write(tr("Pick your team"), rect(_LEFT, _PICKER - 4, 400, 36), 28, colours.BLUE)

    def _options(self) -> list[Option]:
        """Those that bear on the play."""
        unlisted = (SEED, *self._level.team_options)
        return [option for option in self._level.options() if option.visible and option.name not in unlisted]

    def _write_rules(self, box: Rect) -> None:
        """As many of the first rules as fit whole."""
        pixels, top = self.viewport.px(text.enlarged(self.theme, 21)), box.top
        rules = [
            named(section.text, self.context.devices)
            for section in BOARDS[self._level.game].rules(self._level)
        ]
        for words in rules:
            height = len(text.wrap(self.theme, str(words), pixels, box.width)) * text.leading(pixels)
            if top > box.top and top + height > box.bottom:
                return
            self.write(words, Rect(box.left, top, box.width, min(height, box.height)), 21, down=0)
            top += height + self.viewport.px(8)

    def _write_option(self, option: Option, row: Rect) -> None:
        self.backdrop.fill(self.theme[colours.RULING], row.move_to(height=max(1, self.viewport.px(1.4))))
        used = self.write(option.label, row.move_to(width=row.width * 0.55), 20, colours.FAINT)
        left, right = used.right + self.viewport.px(10), row.right - self.viewport.px(8)
        value = option.describe(getattr(self._level, option.name))
        self.write(value, Rect(left, row.top, right - left, row.height), 20, colours.BLUE)

    def build(self) -> None:
        rect, scale = self.viewport.rect, self.viewport.scale
        picture = rect(_LEFT, _TOP + 4, _RULES_LEFT - _LEFT - 28, self._bottom - _TOP - 8)
        card = level_card(self.theme, self._level_with(self._pick), picture.size, scale)
        self.backdrop.blit(*placed(card, picture.center))
        if self._team:
            self._build_picker(self._team)
        blue = colours.BLUE_NOTE
        self.button("leave", tr("Leave"), rect(_LEFT, _BUTTONS, 180, 54), self._leave, colours.PINK_NOTE)
        self.button("chat", tr("Chat"), rect(_LEFT + 196, _BUTTONS, 180, 54), self._open_chat, blue)
        self.button(
            "rules", tr("All the rules"), rect(_LEFT + 392, _BUTTONS, 220, 54), self._open_rules, blue
        )
        self.button(
            "ready", tr("Ready"), rect(_LEFT + 628, _BUTTONS, 472, 54), self._ready, colours.GREEN_NOTE
        )

    def _build_picker(self, team: Option) -> None:
        """The host's team is left out, so that the two can be told apart."""
        own, theirs = (
            getattr(self._level, self._level.team_options[side]) for side in (self._side, 1 - self._side)
        )
        picks = [str(value) for value in team.values if value == own or value != theirs]
        width = (_WIDTH + 10) / len(picks)
        for number, pick in enumerate(picks):
            place = self.viewport.rect(_LEFT + number * width, _PICKER + 34, width - 10, 118)
            face = self._face(team, pick, place)
            self.image_button(f"team {pick}", place, face, partial(self._choose, pick), team.describe(pick))

    def _face(self, team: Option, pick: str, place: Rect) -> Surface:
        theme, px, scale, chosen = self.theme, self.viewport.px, self.viewport.scale, pick == self._pick
        face = note_image(
            theme, "", place.size, scale, colours.YELLOW_NOTE if chosen else colours.CARD
        ).copy()
        note = place.move_to(center=face.get_rect().center)
        board = board_for(self._level_with(pick), self.context.speaker)
        board.theme = theme
        if portrait := board.portrait(self._side, px(88)):
            face.blit(portrait, portrait.get_rect(midtop=(note.centerx, note.top + px(2))))
        caption = note.move_to(height=px(28), bottom=note.bottom)
        text.write(theme, face, team.describe(pick), caption, 21, scale, across=0.5)
        if chosen:
            pygame.draw.rect(face, theme[colours.GREEN], note, max(2, px(3)), px(4))
            tick = [
                pygame.Vector2(point) * scale + note.topright for point in ((-28, 16), (-20, 26), (-6, 6))
            ]
            pencil.draw(theme, face, [tick], pencil.Pen(colours.GREEN, 5 * scale))
        return face

    def _choose(self, pick: str) -> None:
        self._pick, self.stale, self.focus.key = pick, True, "ready"
        self.context.guard.changed()

    def _ready(self) -> None:
        self._session.ready(self._pick)
        self.ask(Leave.BACK)

    def _leave(self) -> None:
        self.ask(Leave.OUT)

    def _open_rules(self) -> None:
        self.open(RulesScene(self.context, self, self._level))

    def _open_chat(self) -> None:
        self.ask(Open(ChatScene(self.context, self, self._session.chat, self._session.say, MATCH_PHRASES)))

    def back(self) -> None:
        self.focus.key = "leave"

    def handle(self, action: Action) -> None:
        if wants_to_write(action):
            self.ask(writing(self, self._session.say))
        elif wants_chat(action):
            self._open_chat()
        elif action.kind is ActionKind.RULES:
            self._open_rules()
        elif action.kind is ActionKind.PAUSE:
            self._ready()
        else:
            super().handle(action)

    @reports_changes
    def update(self, seconds: float) -> None:
        peer, session = self._peer, self._session
        if peer.session is not session or peer.failure or not session.guest_choosing:
            self.ask(Leave.BACK)

    @property
    def shown_legend(self) -> legend.Legend:
        return with_unread(_LEGEND, self._session.chat)

    def draw_over(self, surface: Surface) -> None:
        super().draw_over(surface)
        draw_unread(self, surface, self._session.chat)
