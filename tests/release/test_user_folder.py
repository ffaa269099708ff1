"""A user's folder from the release (commit 7387c68) opens whole.

That commit's window wrote `home/`, apart from the theme and the lesson, which a user types. `opponent/` has
the other side's tickets. A failure is a broken promise: mend the code, and leave the files.
"""

import hmac
import json
import shutil
from pathlib import Path
from random import Random

import pygame
import pytest

import main
from game.editor.draft import Draft
from game.learning.course import course
from game.net import GUEST, HOST, resume
from game.net.guest import Guest
from game.net.host import Host
from game.net.session import Session
from game.records import archive
from game.registry import find_game
from game.settings.preferences import Preferences
from game.settings.themes import all_themes
from game.storage.background_writer import BackgroundWriter
from game.storage.levels import load_level
from tests.support.net_fixtures import free_port, step

HERE = Path(__file__).parent
MATCHES = sorted(HERE.glob("home/matches/*/*.json"), key=lambda path: path.name, reverse=True)
LEARNT = ["paper-soccer/puzzle/01", "paper-grid/lesson/power", "own/paper-soccer/lesson/off-the-post"]


@pytest.fixture(autouse=True)
def released_folder(home):
    shutil.copytree(HERE / "home", home)


def stored(path):
    return json.loads(path.read_bytes())


def plain(value):
    """With lists for tuples, as JSON has it."""
    return json.loads(json.dumps(value))


def test_every_match_is_listed_in_order_with_its_result():
    matches = [entry.match() for entry in archive.all_entries()]
    assert [
        (one.level.name, one.outcome and (one.outcome.winner, one.outcome.reason)) for one in matches
    ] == [
        ("Mum’s yard", None),
        ("Quick match", None),
        ("Classic", None),
        ("Quick match", None),
        ("Generate", None),
        ("Skirmish", (1, "Blue resigned.")),
        ("Small", (0, "Blue scored.")),
    ]
    assert len(list(archive.unfinished())) == 5


@pytest.mark.parametrize("number", range(len(MATCHES)))
def test_a_match_has_all_that_its_file_says(number):
    record, match = stored(MATCHES[number]), list(archive.all_entries())[number].match()
    assert list(match.moves) == record["moves"]
    assert [{"kind": seat.kind, "name": seat.name} for seat in match.seats] == record["seats"]
    assert (match.seed, match.started.strftime("%Y-%m-%dT%H:%M:%SZ")) == (record["seed"], record["started"])
    level = record["level"] | record["options"]
    assert {key: plain(getattr(match.level, key)) for key in level} == level


def test_check_accepts_every_match_level_and_lesson(home, capsys):
    assert main.main(["check", "--json", *map(str, MATCHES)]) == 0
    games = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [game["moves"] for game in games] == [stored(path)["moves"] for path in MATCHES]
    assert [(game["over"], game["winner"]) for game in games] == [(False, None)] * 6 + [(True, 0)]
    assert main.main(["check", *map(str, home.glob("levels/**/*.toml"))]) == 0


def test_the_window_continues_the_last_match_and_redoes_and_undoes_with_the_moved_key(arcade):
    driver = arcade(instant=True)
    assert not driver.context.toast.words
    driver.click("Continue")
    for key, moves in (
        (pygame.K_r, "4560"),
        (pygame.K_r, "45602"),
        (pygame.K_u, "45602"),
        (pygame.K_n, "4560"),
    ):
        driver.key(key)
        assert "".join(driver.scene.match.moves) == moves


def test_moved_keys_and_buttons_stand_for_their_commands(arcade):
    devices = arcade().context.devices
    assert [devices.keys.default_for(key) for key in "njum"] == ["u", "m", "", ""]
    assert [devices.buttons.default_for(button) for button in "XY"] == ["Y", "X"]


@pytest.mark.parametrize("saved_again", [False, True])
def test_the_preferences_have_every_choice(saved_again):
    if saved_again:
        Preferences().save()
    preferences = Preferences()
    choices = preferences.choices
    assert not preferences.notice
    assert (choices.muted, choices.name, choices.address, choices.port) == (
        True,
        "Sly Fox",
        "127.0.0.1:44117",
        40371,
    )
    assert (choices.learnt, choices.offered) == (LEARNT, ["paper-soccer", "paper-grid"])
    assert {game: (one.level, one.seats, one.options) for game, one in choices.setups.items()} == {
        "paper-soccer": ("mum-s-yard", ["human", "human"], {}),
        "paper-grid": ("generate", ["human", "human"], {"size": 11, "seed": 2}),
        "animal-soccer": ("quick", ["human", "easy", "none", "none"], {}),
    }
    settings = stored(HERE / "home" / "preferences.json")["settings"]
    assert sorted(choices.settings.keys.values()) == sorted(settings.pop("keys").values())
    assert sorted(choices.settings.buttons.values()) == sorted(settings.pop("buttons").values())
    assert {name: plain(getattr(choices.settings, name)) for name in settings} == settings


def test_a_remembered_seed_gives_the_map_that_was_played_on(arcade):
    driver = arcade(instant=True)
    driver.choose("Play", "Paper Grid", "Start", "Start")
    match = driver.scene.match
    assert match.level.expanded().map == stored(MATCHES[4])["level"]["map"]
    assert [seat.name for seat in match.seats] == ["Zoë", "Bo"]


def test_the_own_levels_are_as_they_were_drawn():
    pitch = load_level(find_game("paper-soccer"), "mum-s-yard")
    assert (pitch.name, pitch.about) == ("Mum’s yard", 'Behind the "shed" in Łódź.')
    assert (pitch.width, pitch.height, pitch.goal) == (10, 12, 2)
    assert pitch.lines == (((1, 2), (2, 3), (4, 3)), ((-1, -2), (-2, -3), (-4, -3)))
    assert pitch.holes == (((-4, 1), (-2, 1), (-2, 3), (-4, 3)), ((4, -1), (2, -1), (2, -3), (4, -3)))
    grid, empty = load_level(find_game("paper-grid"), "two-walls"), "." * 11
    assert grid.name == "Two walls"
    assert grid.map.split() == [
        "o....B....o",
        empty,
        "......####.",
        *[empty] * 5,
        ".####......",
        empty,
        "o....A....o",
    ]


def test_the_draft_opens_though_it_cannot_be_played_yet():
    problems = []
    [draft] = Draft.stashed(problems)
    level = stored(next(HERE.glob("home/drafts/*.json")))["level"]
    assert {key: getattr(draft.level, key) for key in level} == level
    assert draft.level.name == "My Skirmish" and draft.unsaved and draft.fault and not problems


def test_the_own_theme_has_its_look():
    themes, problems = all_themes()
    theme, style = themes["seaside"], themes["seaside"].style
    assert (style.name, style.tagline, style.material) == ("Seaside", "Games in the sand", "chalk")
    assert (style.order, style.wobble, style.grain, style.glow) == (5, 1.5, 0.5, 0.25)
    assert [bytes(theme.palette(safe)["paper"]).hex() for safe in (False, True)] == ["fdf3d8", "ffffff"]
    assert not problems


def test_the_own_lesson_is_in_the_course_under_the_key_that_was_learnt():
    lessons, problems = course(find_game("paper-soccer"), "lesson")
    [own] = [lesson for lesson in lessons if lesson.key == LEARNT[-1]]
    assert (own.name, own.level.width, own.level.height) == ("Off the post", 6, 8)
    assert [one.say for one in own.steps] == ["Step to the post.", "You bounce. Now score."]
    assert not problems


def test_the_player_file_has_the_secret_that_the_guests_key_was_made_from():
    _, ticket = next(resume.list_tickets(GUEST))
    assert hmac.digest(resume.player_secret(), ticket.their_key, "sha256") == ticket.secret


@pytest.mark.parametrize(("role", "number"), [(HOST, 1), (GUEST, 2)], ids=["host", "guest"])
def test_a_network_match_is_resumed_with_its_opponent_and_goes_on(home, room, role, number):
    for path in HERE.glob("opponent/network/tickets/*.json"):
        if stored(path)["role"] != role:
            theirs = Path(shutil.copy(path, home / "network" / "tickets"))
    ours, _ = next(resume.list_tickets(role))
    port, peers = free_port(), []
    for kind, path in zip((Host, Guest), (ours, theirs) if role == HOST else (theirs, ours), strict=True):
        path.write_text(json.dumps(stored(path) | {"port": port}))  # the stored one may be in use
        writer = BackgroundWriter()
        peers.append(room.add(kind.resumed(Session.load(path, writer), writer)))
    host, guest = peers
    room.settle(host, guest)
    moves, random = stored(MATCHES[number])["moves"], Random(1)
    assert list(host.session.match.moves) == list(guest.session.match.moves) == moves
    for peer in peers:
        step(peer.session, random)
    room.until(lambda: all(len(peer.session.match.moves) > len(moves) for peer in peers))
    room.settle(host, guest)
    assert host.session.match.moves == guest.session.match.moves
