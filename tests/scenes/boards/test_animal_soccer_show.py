"""The die, the lofted shot, a goal's replay and the teams' figures."""

from itertools import pairwise

import pygame
import pytest

from game.animal_soccer.level import AnimalLevel
from game.animal_soccer.position import Phase
from game.cpu.worker import Worker
from game.settings.themes import default_theme
from scenes.boards.animal_soccer.board import AnimalBoard
from scenes.graphics.theme import Theme
from scenes.input.actions import KEYS, MOUSE, Action, ActionKind
from scenes.sound.speaker import Speaker
from tests.support.animal_positions import animal_match, before_roll
from tests.support.input_drivers import Keys, Stick

BLUE, RED = "h21 g26 k24 d20 m18 h10", "g31 h31 i31 j31 h29 e25"
ATTACK = "roll:4 kick:n done done roll:8"


class Show:
    """A board with no window, whose frames are not drawn."""

    def __init__(self, start, moves="", interactive=False, calm=False):
        pygame.font.init()
        pygame.display.init()
        pygame.display.set_mode((1, 1))
        self.heard, page = [], pygame.Surface((460, 330))
        self.board = board = AnimalBoard(animal_match().level, Speaker(self.heard.append))
        board.states = [start]
        for move in moves.split():
            board.follow([*board.states, board.state.play(move)])
        board.interactive = interactive
        theme = Theme(default_theme(), reduced_motion=calm)
        board.lay_out(theme, page, page.get_rect(), page.get_rect(), 0.5, captions=True)
        board.window, self.animator = None, board.animator

    def frames(self, move, look):
        """What `look` gives in each sixtieth of a second for which the move keeps the board busy."""
        self.board.follow([*self.board.states, self.board.state.play(move)])
        seen = []
        while self.board.busy:
            self.board.update(1 / 60)
            seen.append(look())
        return seen


@pytest.mark.parametrize("by_hand", [False, True])
def test_the_die_goes_from_its_corner_to_clear_ground_and_back_in_about_a_second(by_hand):
    show = Show(before_roll("h16", "h15 g17 k14 d20 m18 h10", RED), interactive=by_hand)
    die, corner = show.animator.die, show.animator.die.place
    places = [corner, *show.frames("roll:4", lambda: die.place)]
    assert len(places) <= 64 and "drum roll" not in show.heard
    assert all(pygame.Vector2(a.center).distance_to(b.center) < 3 * a.width for a, b in pairwise(places))
    landed = places[48 if by_hand else 58]
    assert show.board.area.contains(landed) and not landed.collidelistall(show.animator.players.pieces())
    assert not by_hand or places[-1].colliderect(corner)
    show.board.update(0.3)
    assert die.place == corner


def test_a_roll_that_could_score_has_a_drum_roll_whatever_comes_up():
    show = Show(before_roll("h28", "h27 g26 k24 d20 m18 h10", "a1 a2 a3 a4 a5 a6"))
    assert 90 < sum(show.frames("roll:1", lambda: show.board.suspense)) < 130
    assert "drum roll" in show.heard


def test_the_mouse_holds_the_die_itself_and_a_second_press_makes_up_for_a_lost_release():
    show = Show(before_roll("h22", BLUE, RED), interactive=True)
    board, click = show.board, Action(ActionKind.CLICK, MOUSE, position=show.animator.die.place.center)
    assert not board.handle(click) and not board.handle(Action(ActionKind.RELEASE, KEYS))
    board.update(0.5)
    assert show.animator.die.pose.hop > 1 and "rattle" in show.heard
    assert board.handle(click)


@pytest.mark.parametrize("calm", [False, True])
def test_a_lofted_goal_is_reached_for_celebrated_and_replayed(calm):
    show = Show(before_roll("h22", BLUE, RED, shots="lofted"), ATTACK, calm=calm)
    players, replay = show.animator.players, show.animator.replay
    scorer, keeper = players.figures[1], players.figures[7]

    def look():
        return replay.running, players.ball_at, keeper.cheering, keeper.height, keeper.droop, scorer.cheering

    frames = show.frames("kick:n", look)
    replaying, balls, reaching, heights, drooping, cheering = zip(*frames, strict=True)
    assert reaching.index(True) < cheering.index(True) < replaying.index(True)
    assert max(drooping) == 1 and (max(heights) == 0) == calm
    assert balls[replaying.index(True)].y == (25 if calm else 21)
    assert 2 < sum(replaying) / 60 < 4.5 and not any(frames[-1])


def test_holding_pausing_and_the_half_time_card(arcade, monkeypatch):
    start = before_roll("h22", BLUE, RED, rolls_gone=29)
    monkeypatch.setattr(AnimalLevel, "start", lambda _: start)
    monkeypatch.setattr(Worker, "ask", lambda *_: None)
    driver = arcade(animal_match(), size=(960, 540))
    scene, match, pad = driver.scene, driver.scene.match, Stick(driver)
    pad.aim(1, 0)
    driver.look()
    pad.hold_confirm(True)
    assert scene.board.chooser.holder
    pad.pause()
    pad.hold_confirm(False)
    pad.pause()
    assert driver.scene is scene and not scene.board.chooser.holder and not match.moves
    scene.update(1)
    driver.look()
    pad.hold_confirm(True)
    scene.update(0.3)
    assert scene.board.animator.die.pose.hop > 1 and not match.moves
    pad.hold_confirm(False)
    assert match.state.rolls == 30
    while match.state.phase is not Phase.KICK_OFF:
        scene.skip()
        scene.controller.play(match.state.moves()[-1])
    while not scene.board.animator.interval.shown:
        scene.update(0.1)
    scene.update(5)
    assert scene.board.animator.interval.shown
    Keys(driver).confirm()
    assert not scene.board.animator.interval.shown and match.state.phase is Phase.KICK_OFF
