"""The coach's walk and Try again, through real events."""

import pygame
import pytest

from game.core.reasons import Reason
from game.core.state import SIDES
from game.cpu.judging import Verdict
from game.cpu.retry import Status
from game.cpu.review import Kind, Review, TurningPoint
from game.paper_soccer.coach import Claim
from game.registry import GAMES
from scenes.boards.remark import Remark
from scenes.framework.scene import Open
from scenes.replays.review.steps import told_apart
from scenes.replays.review.walk import ReviewScene
from scenes.replays.viewer import ViewerScene
from tests.support.app_driver import pixels
from tests.support.input_drivers import INPUT_DRIVERS, Keys, Mouse
from tests.support.matches import match_of, random_match, with_missed_goal
from tests.support.tour import check_layout


def reviewing(driver, match, *points):
    """Opens a review that has found these points, so that no test waits for a search."""
    review = Review(match, "hard")
    review.points, review.own_done, review.job = list(points), True, None
    review.values = dict.fromkeys(range(len(review.starts)), 0.0)
    driver.scene.ask(Open(ReviewScene(driver.context, review)))
    driver.frames(2)
    return driver.scene


def said(driver):
    note = driver.scene.note()
    return f"{note.heading}: {note.sentence}"


def page(driver):
    return pixels(driver.picture.subsurface(driver.scene.page))


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_review_opens_on_the_goal_that_was_missed(arcade):
    driver = arcade(match_of(moves="025601000"), instant=True)
    Mouse(driver).step("3")
    driver.choose("Pause", "Resign", "Yes", "Next", "Review")
    walk = driver.scene
    driver.until(lambda: walk.review.own_done, 60)
    missed = next(point for point in walk.points if point.turn == 8)
    while walk.point != missed:
        driver.click("next")
    assert said(driver) == "What Blue played: This turn misses a win!"
    assert walk.steps[-1].end.outcome.winner == 0
    driver.click("Whole match")
    viewer = driver.scene
    assert viewer.review is walk.review
    driver.click(viewer.graph.at(8))
    assert viewer.note().sentence.english == "Blue had a better turn here. Review shows it."
    Keys(driver).choose("Review")
    assert driver.scene.point == missed
    driver.choose("Back", "Back")
    assert driver.screen == "After"


@pytest.mark.parametrize("kind", INPUT_DRIVERS[:3])
def test_one_device_walks_tries_is_refuted_and_finds_a_win(arcade, home, no_text_is_cut, kind):
    match = match_of(seats=("human", "hard"), moves="02560100032")
    driver = arcade(size=(960, 540), instant=True)
    hand = kind(driver)
    point = TurningPoint(8, Kind.MISTAKE, 0, ("0",), 1.0, Verdict(0.0, ("2",)))
    walk, stored = reviewing(driver, match, point), files(home)
    assert said(driver).startswith("What you played") and walk.board.states == match.states[:11]
    hand.choose("Next")
    assert said(driver).startswith("Red’s reply") and walk.board.states[-1] == match.state
    check_layout(driver)
    hand.choose("Try again")
    retry = driver.scene.retry
    assert driver.scene.board.states == match.states[:10]
    hand.step("3")
    assert said(driver).startswith("Not yet: That is the same as in the match. This turn misses a win!")
    assert driver.scene.board.state == match.state
    hand.choose("Try again")
    hand.step("1")
    driver.until(lambda: retry.status is Status.ACCEPTED)
    assert said(driver) == "You found it!: The coach had another idea, but yours is about as good."
    driver.frames()
    check_layout(driver)
    hand.choose("Coach’s turn")
    assert said(driver).startswith("A better turn") and walk.board.states == match.states[:10]
    hand.choose("Finish")
    assert driver.screen == "Title"
    assert driver.context.writer.wait() and files(home) == stored and "".join(match.moves) == "02560100032"


@pytest.mark.parametrize("game", GAMES)
def test_each_step_has_its_own_picture_and_card(arcade, no_text_is_cut, game):
    match, driver = random_match(game, 40), arcade(size=(960, 540), instant=True)
    turns, starts = match.turns, match.turn_starts
    turn = max(one for one in range(len(turns) - 2) if {turns[one].player, turns[one + 1].player} == {0, 1})
    state, better = match.state_after(starts[turn]), ()
    while state.player == turns[turn].player and not state.outcome:
        better += (state.moves()[-1],)
        state = state.play(better[-1])
    point = TurningPoint(
        turn, Kind.MISTAKE, turns[turn].player, better, 0.5, Verdict(0, turns[turn + 1].moves)
    )
    walk = reviewing(driver, match, point)
    for index, count in enumerate((starts[turn + 1], starts[turn + 2], starts[turn])):
        driver.click(f"step {index}")
        driver.frames(2)
        assert walk.board.state == match.state_after(count)
    marked = page(driver)
    walk.cut_to(walk.match)
    driver.frames(2)
    assert page(driver) != marked


def test_a_past_turn_of_animal_soccer_has_its_nets(arcade, monkeypatch):
    match, driver = random_match("animal-soccer", 40), arcade(instant=True)
    board, drawn = reviewing(driver, match).board, []
    monkeypatch.setattr(
        "scenes.boards.animal_soccer.art.goal_net.GoalNet.draw", lambda net, _: drawn.append(net)
    )
    board.show_turn(match.states[-3:])
    board.draw(driver.picture)
    assert len(set(drawn)) == 2


def test_stepping_back_leaves_no_smudge(arcade):
    driver = arcade(opened=match_of(moves="0256"), instant=True)
    driver.choose("End", "Step back", "Step back")
    driver.scene.board.skip()
    stepped = pixels(driver.scene.backdrop.subsurface(driver.scene.page))
    driver.scene.cut_to(driver.scene.match)
    assert pixels(driver.scene.backdrop.subsurface(driver.scene.page)) == stepped


def test_the_score_follows_a_jump(arcade):
    driver = arcade(opened=match_of(moves="000000"), instant=True)
    cards = []
    for name in ("End", "Start", "End", "Step back", "Step"):
        driver.click(name)
        driver.scene.board.skip()
        driver.frames()
        cards.append(pixels(driver.scene.backdrop.subsurface(pygame.Rect(1200, 14, 70, 70))))
    assert cards[0] == cards[2] == cards[4] != cards[1] == cards[3]


def test_turns_are_told_in_notation_only_with_that_setting(arcade):
    match, point = (
        match_of(moves="02560100032"),
        TurningPoint(8, Kind.MISTAKE, 0, ("0",), 1, Verdict(0, ("2",))),
    )
    driver = arcade(instant=True)
    assert not any(str(remark.words).isdigit() for remark in reviewing(driver, match, point).captions)
    driver.context.settings.notation = True
    assert [remark.words for remark in reviewing(driver, match, point).captions] == ["3", "2", "0"]


def test_the_walk_waits_for_a_point_and_an_impatient_key_does_not_leave_it(arcade):
    driver = arcade(instant=True)
    first, second = (TurningPoint(turn, Kind.BEST_TURN, turn) for turn in (0, 1))
    walk = reviewing(driver, match_of(moves="0256"), first)
    walk.review.own_done = False
    for _ in range(3):
        driver.key(pygame.K_RETURN)
    assert driver.scene is walk and walk.point is None
    walk.review.points.append(second)
    driver.frames(2)
    assert said(driver).startswith("Red’s best turn: Well played!") and "no big mistake" in said(driver)
    driver.key(pygame.K_PAGEUP)
    assert walk.point == first


def test_a_side_has_its_name_in_the_reason_and_on_the_graph(arcade, no_text_is_cut):
    match, driver = with_missed_goal(["{Maximiliana} W"]), arcade(size=(960, 540), instant=True)
    reason, rank = Reason(Claim.STOPS_GOAL, {"other": SIDES[1]}), match.seats[1].label
    walk = reviewing(driver, match, TurningPoint(2, Kind.BEST_TURN, 0, reason=reason))
    assert f"This turn leaves {rank} no way to score." in said(driver)
    walk.ask(Open(viewer := ViewerScene(driver.context, match, review=walk.review)))
    driver.until(lambda: viewer.chances.done)
    driver.frames()
    assert [words.rsplit(" ", 1)[0] for _, words in viewer.graph.labels(0)] == [rank, "{Maximiliana} W"]


def test_a_mistake_is_named_told_from_the_better_turn_and_numbered_in_order(arcade):
    driver, match = arcade(instant=True), match_of(seats=("human", "rank1"), moves="444444")
    reason = Reason(Claim.STOPS_GOAL, {"other": SIDES[1]}, ("4", "4"))
    mistake = TurningPoint(4, Kind.MISTAKE, 0, ("1",), 0.0, Verdict(-1.0, ("4",)), reason)
    walk = reviewing(driver, match, mistake, TurningPoint(0, Kind.BEST_TURN, 0))
    assert said(driver) == "What you played: This turn lets Panda win."
    driver.choose("Next", "Show me")
    assert not walk.board._reason.prevents and ("U", "try again") in legend(walk)
    driver.choose("Next")
    assert ("U", "try again") not in legend(walk)
    driver.scene.ask(Open(viewer := ViewerScene(driver.context, match, review=walk.review)))
    driver.frames(2)
    viewer.step(0)
    viewer.jump(5)
    driver.frames(2)
    assert said(driver) == "Turning point 2: This turn lets Panda win."


def legend(scene):
    return [(key, str(words)) for key, words in scene.legend["keys"]]


def test_two_turns_never_share_a_caption():
    wall = Remark("By the wall")
    up, down = (wall._replace(other_words=words) for words in ("Up", "Down"))
    assert [one.words for one in told_apart(up, down)] == ["Up", "Down"]
    assert len({one.words for one in told_apart(wall, wall)}) == 2
