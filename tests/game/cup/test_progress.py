"""Names, ratings and aided matches, and the file that holds them."""

import json
import shutil
from math import inf
from pathlib import Path

import pytest

from game.cup.next_match import against, next_opponent
from game.cup.progress import AIDED, COUNTED, Progress
from game.cup.rating import CPU_RATINGS, Rating
from game.match.match import Series
from game.match.seats import seats_for
from game.records import archive
from game.records.record import Record
from game.settings.preferences import Preferences
from tests.support.matches import kept, match_of

SOCCER = "paper-soccer"
RELEASED_HOME = Path(__file__).parents[2] / "release" / "home"


def launched():
    return Progress(Preferences())


def ended(winner=0, seats=("human", "rank1"), names=(), seed=1):
    match = match_of(seats=seats, moves="04"[winner] * 6)
    match.seats, match.seed = seats_for(seats, names), seed
    assert match.outcome.winner == winner
    return match


def reopened(match):
    return Record.decode(Record.of(match).indented().decode()).replay()


def test_a_rating_moves_far_at_first_and_then_by_little():
    assert [CPU_RATINGS[f"rank{number}"] for number in range(2, 7)] == [1100, 1300, 1500, 1700, 1900]
    gains = [Rating(1500, matches).after(1, [1500], [1500]).points - 1500 for matches in (0, 5, 50)]
    assert gains == [175, 134, 17]


@pytest.mark.parametrize("strength", [1, 4, 8])
def test_following_the_suggestions_finds_ones_own_rank_within_ten_matches(strength):
    rating = Rating()
    for _ in range(10):
        rank = int(rating.opponent[-1])
        score = 0.5 if rank == strength else rank < strength
        rating = rating.after(score, [rating.points], [CPU_RATINGS[rating.opponent]])
    assert abs(int(rating.opponent[-1]) - strength) <= 1


def test_a_win_is_rated_and_suggests_the_next_opponent():
    progress, match = launched(), ended()
    [news] = progress.record(match)
    assert (news.rating.after, "winner" in news.stickers) == (Rating(1075, 1), True)
    assert launched().player.ratings == {SOCCER: Rating(1075, 1)}
    following = against(match, next_opponent(match, progress).rank)
    assert [seat.kind for seat in following.seats] == ["human", "rank2"] and not following.moves


@pytest.mark.parametrize(
    ("points", "winner", "suggested"),
    [(900, 0, ("rank5", False)), (2100, 0, ("rank7", True)), (900, 1, ("rank1", True)), (2100, 1, None)],
)
def test_a_win_never_leads_to_a_weaker_opponent_nor_a_loss_to_a_stronger(points, winner, suggested):
    (progress := launched()).entry("").ratings[SOCCER] = Rating(points)
    assert next_opponent(ended(winner, ("human", "rank4")), progress) == suggested


def test_two_named_people_are_rated_against_each_other_but_not_against_a_guest():
    progress = launched()
    progress.record(ended(seats=("human", "human"), names=["Ann"]))
    assert not progress.of("Ann").ratings
    progress.record(ended(seats=("human", "human"), names=["Ann", "Bo"], seed=2))
    assert [progress.of(name).rating(SOCCER).points for name in ("Ann", "Bo")] == [1075, 725]


def test_an_undo_makes_a_match_aided_through_a_save_and_so_does_playing_on_from_a_replay():
    match = match_of(seats=("human", "rank1"), moves="00")
    assert match.played_on(match.seats, 2).aided == {0, 1} and not match.aided
    match.undo()
    match = reopened(match)
    for move in "000000":
        match.play(move)
    [news] = launched().record(match)
    assert news.rating == AIDED and not launched().player.ratings and not match.rematch().aided


def test_a_loss_that_is_undone_stays_in_the_rating_and_the_tally():
    launched().record(match := ended(1))
    while match.can_undo:
        match.undo()
    match = reopened(match)
    for move in "000000":
        match.play(move)
    [news] = launched().record(match)
    assert news.rating == COUNTED and launched().player.rating(SOCCER) == Rating(725, 1)
    aided = ended()
    aided.aid(0)
    launched().record(aided)
    tally = archive.Tally()
    kept(match), kept(aided)
    for entry in archive.all_entries():
        tally.add(entry)
    assert (tally.against(SOCCER, "rank1"), tally.aided_wins(SOCCER, "rank1")) == ((0, 0, 1), 1)


def test_playing_on_after_a_cpu_resigns_is_no_aid_and_counts_once():
    progress, match = launched(), match_of(seats=("human", "rank1"), moves="00")
    match.resign(1)
    copy = reopened(match)
    progress.record(match)
    match.undo()
    assert not match.aided
    for move in "0000":
        match.play(move)
    assert progress.record(match)[0].rating.after == Rating(1075, 1)
    assert launched().record(copy)[0].rating == COUNTED
    assert launched().player.rating(SOCCER) == Rating(1075, 1)


def test_resigning_before_any_move_gives_no_rating():
    progress, match = launched(), match_of(seats=("human", "rank1"))
    match.resign(0)
    assert str(progress.record(match)[0].rating) == "A match with no moves is not rated."
    assert not progress.player.ratings


def test_the_series_follows_the_people_across_sides_and_saves():
    second = ended().rematch()
    second.resign(0)
    assert reopened(second.rematch()).series == Series(2, 0, 0)


def test_naming_the_nameless_player_keeps_their_progress_and_their_saved_match():
    progress = launched()
    progress.record(ended())
    progress.learn("a lesson")
    progress.adopt("Ann")
    progress.choose("Ann")
    progress = launched()
    progress.record(ended(seed=2))
    assert progress.names == ["Ann"] and progress.player.rating(SOCCER).matches == 2
    progress.adopt("Bo")
    progress.choose("Bo")
    assert (launched().player.lessons, launched().of("Ann").lessons) == ([], ["a lesson"])
    assert Preferences().choices.learnt == ["a lesson"]


def test_two_copies_of_the_game_lose_nothing():
    one, other = launched(), launched()
    one.record(ended(names=["A/B"]))
    other.record(ended(1, names=["A/B"], seed=2))
    other.learn("b")
    one.learn("a")
    one.record(ended(names=["Bo"], seed=3))
    both = launched()
    assert both.of("A/B").rating(SOCCER) == Rating(900, 2) and "winner" in both.of("A/B").stickers
    assert sorted(both.player.lessons) == ["a", "b"] and both.of("Bo").ratings


@pytest.mark.parametrize(
    ("text", "notice", "stickers"),
    [
        ('{"version": 1, "players": {"Ann": {"stick', "cannot be read", []),
        ('{"version": 1, "players": {"Ann": {"stars": 3, "Stickers": ["x"]}}}', "players.Ann.stars", ["x"]),
    ],
)
def test_a_damaged_file_is_reported_and_kept(home, text, notice, stickers):
    home.mkdir()
    (home / "progress.json").write_text(text, "utf-8")
    progress = launched()
    assert notice in progress.notice
    progress.learn("a")
    assert (home / "progress-damaged-1.json").read_text("utf-8") == text
    assert (launched().notice, launched().of("Ann").stickers) == ("", stickers)


def test_a_newer_file_is_left_alone(home):
    home.mkdir()
    (home / "progress.json").write_text('{"version": 2}', "utf-8")
    progress = launched()
    progress.record(ended())
    assert "newer" in progress.notice and (home / "progress.json").read_text("utf-8") == '{"version": 2}'


def test_the_releases_lessons_and_results_carry_over_once_and_a_file_at_a_time(home):
    shutil.copytree(RELEASED_HOME, home)
    learnt = json.loads((home / "preferences.json").read_bytes())["learnt"]
    kept(ended(seats=("human", "easy")))
    kept(ended(1, seats=("normal", "human"), names=["Bo"]))
    progress = launched()
    assert (progress.name, progress.player.lessons) == ("Zoë", learnt)
    progress.carry_over(0)
    assert not progress.player.ratings
    progress.carry_over(inf)
    progress.learn("new")
    (progress := launched()).carry_over(inf)
    assert [progress.of(name).ratings for name in ("Zoë", "Bo")] == [
        {SOCCER: Rating(1208, 1)},
        {SOCCER: Rating(1571, 1)},
    ]
    assert json.loads((home / "preferences.json").read_bytes())["learnt"] == [*learnt, "new"]
