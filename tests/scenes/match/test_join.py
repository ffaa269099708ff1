"""The join page: its choices without a window, and then with several devices at once."""

import pygame
import pytest

from game.records.record import Record
from game.settings.preferences import Choices, Preferences, Profile
from scenes.input.actions import KEYS, Device
from scenes.match.join.name_keys import DONE, RUB_OUT, SHIFT, NameKeys
from scenes.match.join.roster import ANIMAL, HELP, NAME, SIDE, Roster
from tests.support.input_drivers import Keys, Stick
from tests.support.matches import match_of

PADS = [Device("pad", number) for number in range(4)]


def roster_of(devices, choices=None, seats=("human", "human", "none", "none")):
    roster = Roster(match_of("quick", seats, game="animal-soccer"), choices or Choices())
    for device in devices:
        roster.join(device, roster.free[0])
    return roster, [roster.of(device) for device in devices]


def test_two_people_who_cross_over_keep_their_choices_and_leave_no_seat_behind():
    roster, (first, second) = roster_of(PADS[:2])
    roster.step(first, HELP, -1)
    animals = first.seat.animal, second.seat.animal
    roster.step(first, SIDE, 1)
    assert [seat.kind for seat in roster.seats] == ["human", "human", "none", "human"]
    roster.step(second, SIDE, -1)
    seating, match = roster.apply(), roster.match
    assert seating.pads == {0: PADS[1], 1: PADS[0]} and match.people == [0, 1]
    assert (match.level.red, match.level.blue) == animals and match.seats[1].help == "coach"


def test_a_full_side_gives_up_only_a_seat_that_is_not_ready():
    roster, (first, second, _, fourth) = roster_of(PADS)
    second.ready = fourth.ready = True
    roster.step(first, SIDE, 1)
    assert roster.people[0] is first
    fourth.ready = False
    roster.step(first, SIDE, 1)
    assert roster.people[3] is first and roster.people[0] is fourth


def test_a_remembered_name_brings_its_animal_and_help_and_nobody_else_can_take_it():
    choices = Choices(profiles={"Ann": Profile("frogs", "none")})
    roster, (first, second) = roster_of([PADS[0], KEYS], choices)
    for person in (second, first):
        roster.step(person, NAME, 1)
    roster.step(first, ANIMAL, 1)
    roster.apply()
    assert (second.seat.name, roster.match.level.red, second.seat.help) == ("Ann", "frogs", "none")
    assert choices.settings.names == ("", "Ann", "", "")


def test_a_pad_with_two_seats_plays_both_and_returns_to_both():
    roster, _ = roster_of([PADS[0], PADS[1], PADS[0]])
    seating = roster.apply()
    seating.to_move = 2
    assert [seating.seat_of(pad, claim=True) for pad in PADS[:3]] == [2, 1, None]
    seating.unplug(PADS[0])
    seating.plug(PADS[3])
    assert seating.pads == {0: PADS[3], 1: PADS[1], 2: PADS[3]}


def test_the_small_keyboard_gives_words_capitals_and_reaches_its_last_row():
    keys = NameKeys("")
    for key in ("m", "c", SHIFT, "x", "y", RUB_OUT, " ", "b"):
        keys.press(key)
    keys.move(0, -1)
    keys.move(-1, 0)
    assert (keys.name, keys.key) == ("McX B", DONE)


@pytest.mark.usefixtures("no_text_is_cut")
def test_devices_choose_at_the_same_time_and_pause_changes_seats(arcade):
    driver = arcade(match_of("quick", game="animal-soccer"), size=(960, 540), instant=True)
    pad, keys, match = Stick(driver), Keys(driver), driver.scene.match
    pad.confirm()
    assert driver.scene.seating.pads.keys() == {0} and not match.moves
    pad.pause()
    pad.choose("Seats")
    keys.confirm()
    for device in (pad, keys):
        device.aim(0, 1)
        device.confirm()
    pad.confirm()
    driver.write("Ben")
    pad.pause()
    pad.aim(0, 1)
    pad.aim(1, 0)
    pad.pause()
    assert driver.screen == "Join" and "Ben" in driver.scene.status()
    keys.confirm()
    driver.key(pygame.K_RETURN)
    assert driver.screen == "Match" and driver.scene.board.help == "none" and not match.moves
    assert [seat.name for seat in Record.of(match).replay().seats[:2]] == ["A", "Ben"]
    assert Preferences().choices.profiles["A"].help == "none"
