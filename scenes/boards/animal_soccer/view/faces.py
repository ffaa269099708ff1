"""The row of eight faces in the footer."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.animal_soccer import odds
from game.animal_soccer.level import AnimalLevel
from game.animal_soccer.notation import ROLLS
from game.animal_soccer.odds import Face, Prospect
from game.core.i18n import Text, tr
from game.core.state import SIDES
from scenes.boards.animal_soccer.art import face_pictures
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.boards.animal_soccer.view.outlook import Outlook
from scenes.graphics import colours, text
from scenes.graphics.redraw import redraw
from scenes.graphics.surfaces import fade, placed
from scenes.graphics.theme import Theme
from scenes.ui.focus import focus_frame

_POP_SECONDS = 0.3
_CAPTION = 20
"""The height of the line above the faces, in layout units."""


class FaceRow:
    def __init__(self, theme: Theme, level: AnimalLevel, geometry: Geometry, tray: Rect) -> None:
        self._theme, self._level, self._geometry, self._tray = theme, level, geometry, tray
        self._unit = min(geometry.scale, tray.width / len(ROLLS) / 70)
        self.outlook = Outlook()
        self.theirs = False
        """Whether they are the other team's chances, so that a goal is a danger."""
        self._pops: dict[int, float] = {}
        """The seconds for which each face has still to swell, by its roll."""
        self._unpainted = self._all_pictures()

    def paint_ahead(self) -> None:
        """One picture, so that no roll has to draw eight faces in one frame."""
        next(self._unpainted, None)

    def _all_pictures(self) -> Iterator[Surface]:
        for lit, team, roll in product((False, True), (0, 1), range(1, len(ROLLS) + 1)):
            yield face_pictures.die_face(self._theme, self._unit, roll, team, lit)
        for theirs, team, prospect in product((False, True), (0, 1), Prospect):
            yield self._picture(prospect, team, theirs)

    def show(self, shown: Outlook, viewer: int | None) -> None:
        """`viewer` is the team from whose side a face is good or bad, if not the throwers'."""
        old, self.outlook, self.theirs = self.outlook, shown, viewer == 1 - shown.team
        if shown.before and not self._theme.reduced_motion:
            for face, was, before in zip(shown.faces, old.faces, shown.before, strict=False):
                if face.prospect not in (was.prospect, before.prospect):
                    self._pops[face.roll] = _POP_SECONDS
        if shown.rolled and not old.rolled and not self._theme.reduced_motion:
            self._pops[shown.rolled] = _POP_SECONDS

    def update(self, seconds: float) -> None:
        redraw.moving(self._pops)
        self._pops = {roll: left - seconds for roll, left in self._pops.items() if left > seconds}

    def places(self) -> dict[int, Rect]:
        """Where each face that is shown lies, by its roll."""
        tray, width, top = self._tray, self._tray.width / len(ROLLS), _CAPTION * self._geometry.scale
        return {
            face.roll: Rect(tray.left + (face.roll - 1) * width, tray.top + top, width, tray.height - top)
            for face in self.outlook.faces
        }

    def draw(self, surface: Surface, pointed: int) -> None:
        theme, scale, shown, places = self._theme, self._geometry.scale, self.outlook, self.places()
        if shown.faces:
            words = text.line(theme, self._caption(), round(19 * scale), colours.PLAYERS[shown.team])
            surface.blit(*placed(words, (self._tray.centerx, self._tray.top + 10 * scale)))
        for face in shown.faces:
            self._draw_face(surface, face, places[face.roll])
        if place := places.get(pointed):
            frame = focus_frame(theme, place.inflate(-6 * scale, -10 * scale).size, scale)
            surface.blit(*placed(frame, place.center))

    def draw_key(self, surface: Surface, entries: Sequence[tuple[Surface, Text]]) -> None:
        """Marks and their meanings, in place of the faces."""
        scale, height = self._geometry.scale, self._tray.height / (len(entries) + 0.6)
        for number, (image, words) in enumerate(entries):
            at = Vector2(self._tray.topleft) + Vector2(40 * scale, (number + 0.8) * height)
            surface.blit(*placed(image, at))
            box = Rect(at + Vector2(28 * scale, -height / 2), (self._tray.width - 70 * scale, height))
            text.write(self._theme, surface, words, box, 25, scale)

    def _caption(self) -> str:
        shown, side = self.outlook, SIDES[self.outlook.team]
        if shown.rolled:
            return tr("{side} has rolled {roll}", side=side, roll=shown.rolled)
        if odds.scored(shown.faces):
            return tr("The ball is on the line: it scores without a roll")
        if shown.suggested:
            return tr("{side}’s next roll, if you play as shown", side=side)
        if self.theirs:
            return tr("Watch out: {side}’s next roll", side=side)
        return tr("{side}’s next roll", side=side)

    def _draw_face(self, surface: Surface, face: Face, place: Rect) -> None:
        theme, unit, shown = self._theme, self._unit, self.outlook
        lit, swell = face.roll == shown.rolled, sin(pi * self._pops.get(face.roll, 0) / _POP_SECONDS)
        if lit:
            pygame.draw.rect(surface, theme[colours.HIGHLIGHTER], place, border_radius=round(10 * unit))
        top = Vector2(place.centerx, place.top + 20 * unit)
        picture = self._picture(face.prospect, shown.team, self.theirs)
        picture = pygame.transform.smoothscale_by(picture, 1 + 0.28 * swell) if swell else picture
        numeral = face_pictures.die_face(theme, unit, face.roll, shown.team, lit)
        for image, rect in (placed(picture, top + Vector2(0, 41 * unit)), placed(numeral, top)):
            fade(surface, image, rect, 0.4 if shown.rolled and not lit else 1)
        if shown.before and (gain := face.prospect - shown.before[face.roll - 1].prospect):
            badge = face_pictures.change_badge(theme, unit, (gain > 0) != self.theirs)
            surface.blit(*placed(badge, top + Vector2(24, -6) * unit))

    def _picture(self, prospect: Prospect, thrower: int, theirs: bool) -> Surface:
        look = self._theme, self._unit, theirs
        if prospect is Prospect.GOAL:
            return face_pictures.goal_picture(*look)
        team = 1 - thrower if prospect is Prospect.GIVEAWAY else thrower
        player = self._level.species(team, 0), team, round(self._geometry.forwards(team).as_polar()[1])
        if prospect is Prospect.GIVEAWAY:
            return face_pictures.giveaway_picture(*look, *player)
        return face_pictures.kept_picture(*look, prospect, *player)
