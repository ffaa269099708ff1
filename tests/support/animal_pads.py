"""Scripted players of Animal Soccer. They press a pad's buttons on the real choosers, without a window."""

from math import dist

import pygame
from pygame import Vector2

from game.animal_soccer import odds
from game.animal_soccer.field import coordinates, distance
from game.animal_soccer.position import Phase
from game.settings.themes import default_theme
from scenes.boards.animal_soccer.art.team_sprites import TeamSprites
from scenes.boards.animal_soccer.board import AnimalBoard, chooser_for
from scenes.boards.animal_soccer.input.chooser import BoardParts
from scenes.boards.animal_soccer.input.kicking import FlightChooser
from scenes.boards.animal_soccer.spots import spot
from scenes.graphics.theme import Theme
from scenes.input.actions import ARROWS, Action, ActionKind, Device
from scenes.sound.speaker import Speaker

PAD = Device("pad")


def laid_out(level, size=(940, 680)):
    pygame.font.init()
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    surface = pygame.Surface(size)
    board = AnimalBoard(level, Speaker())
    page = surface.get_rect()
    board.lay_out(Theme(default_theme()), surface, page, page, page.height / 680, captions=True)
    return board


class Pad:
    """Counts its presses. A flick of the stick is one, and so is each step of a cursor."""

    def __init__(self, board, help="odds"):
        sprites = TeamSprites(board.theme, board.level, board.geometry)
        self._parts = BoardParts(board.theme, board.geometry, sprites, board.bars, help, ())
        self.presses = self.decisions = 0

    def face(self, states):
        self.state = states[-1]
        self.chooser = chooser_for(self.state, self._parts._replace(history=states))
        return self.chooser

    def decide(self, states):
        """The moves of one decision."""
        self.face(states)
        self.decisions += 1
        return self.choose()

    def choose(self):
        raise NotImplementedError

    def press(self, kind, **details):
        self.presses += 1
        return self.chooser.handle(Action(kind, PAD, **details))

    def flick(self, heading):
        direction = round((Vector2(heading).as_polar()[1] + 90) / 45) % 8
        self.press(ActionKind.AIM, direction=direction, nudge=ARROWS[round(direction / 2) * 2 % 8])

    def confirm(self):
        return self.press(ActionKind.CONFIRM) or self.chooser.handle(Action(ActionKind.RELEASE, PAD))

    def confirm_until_played(self):
        return self.confirm() or self.confirm() or self.confirm()

    def cycle_to(self, targets, here, wanted):
        """With the shoulder button that gets there sooner."""
        ahead = (targets.index(wanted) - targets.index(here)) % len(targets)
        forwards = ahead <= len(targets) / 2
        for _ in range(ahead if forwards else len(targets) - ahead):
            self.press(ActionKind.NEXT if forwards else ActionKind.PREVIOUS)


class ConfirmAlone(Pad):
    def choose(self):
        return self.confirm_until_played()


class FaceReader(Pad):
    """Plays the ball to a star, or else to the tick nearest the goal, and tries one run on each roll.

    It sees the faces only for the squares that its cursor has been on, as a person does.
    """

    _has_run = False

    def choose(self):
        has_run, self._has_run = self._has_run, False
        if isinstance(self.chooser, FlightChooser):
            return self._play_the_ball()
        if self.state.steps_left and not has_run and (moves := self._run()):
            self._has_run = len(moves) < self.state.steps_left
            return moves
        return self.confirm_until_played()

    @property
    def _goal(self):
        """The middle of the one that the ball is going to."""
        mouth = self.state.field.goal_mouths[self.state.attacker]
        return spot(mouth[0]).lerp(spot(mouth[-1]), 0.5)

    def _play_the_ball(self):
        chooser, marks = self.chooser, self.chooser.marks

        def appeal(flight):
            kind = marks.kind(flight)
            return kind == "goal", kind == "kept", kind != "own-goal", -dist(spot(flight.end), self._goal)

        wanted = max(marks.flights, key=appeal)
        while chooser.aim != wanted:
            self.flick(marks.place(wanted) - chooser.geometry.at(self.state.ball))
        return self.confirm()

    def _run(self):
        """Walk the nearest animal's cursor to between the ball and the goal, and keep the best square."""
        state, chooser = self.state, self.chooser
        target = self._target()
        beside = [one for one in state.on_field if distance(one, state.ball) == 1]
        free = [one for one in state.on_field if state.phase is not Phase.ATTACK or beside != [one]]
        runner = min(free, key=lambda one: dist(coordinates(one), target))
        self.cycle_to(chooser.targets(), chooser.focus, runner)
        self.confirm()
        seen = {runner: self._worth()}
        while chooser.cursor and dist(coordinates(chooser.cursor), target) > 0.75:
            if not self._step(target, seen):
                break
            seen[chooser.cursor] = self._worth()
        best = max(seen, key=seen.get)
        if best == runner:
            self.cycle_to(chooser.targets(), runner, "shape")
            return []
        visited = set()
        while chooser.cursor != best and self._step(spot(best), visited):
            visited.add(chooser.cursor)
        return self.confirm()

    def _target(self):
        ball = spot(self.state.ball)
        reach = {Phase.ATTACK: 5, Phase.DEFEND: 1.3, Phase.MAKE_ROOM: self.state.roll}[self.state.phase]
        return ball.move_towards(self._goal, reach)

    def _step(self, target, visited):
        """Whether a flick towards `target` has reached a new square."""
        geometry = self.chooser.geometry
        self.flick(geometry.place(*target) - geometry.at(self.chooser.cursor))
        return self.chooser.cursor not in visited

    def _worth(self):
        """Of what is on show: the sum of the faces, or at a throw-in whether there is a tick."""
        run = self.chooser.pending
        if self.state.phase is Phase.MAKE_ROOM:
            return any(odds.landings(self.state, run).values())
        total = sum(face.prospect for face in odds.faces(self.state, run))
        return -total if self.state.phase is Phase.DEFEND else total
