"""What the Paper Soccer board says and shows, in English and in the pseudo-language."""

from itertools import cycle, product

import pytest
from pygame import Rect, Surface

from game import IllegalMove
from game.paper_soccer.events import Blocked, Goal, Lift, PenaltyCause, PenaltyDue
from game.paper_soccer.preview import Effect, previews
from scenes.boards.paper_soccer import messages
from scenes.boards.paper_soccer.board import SoccerBoard
from scenes.input.actions import KEYS, MOUSE, Action, ActionKind
from tests.support.matches import match_of
from tests.support.soccer_positions import after, game_until

SMALL = {"width": 4, "height": 4}
CRAMPED = {"width": 6, "height": 6, "goal": 2, "penalty": 2}
BOUNCE_OPTIONS = [
    {"blocked": blocked, "diagonals": diagonals, "restart": restart}
    for (blocked, diagonals), restart in product(
        [("loss", "cross"), ("draw", "bounce"), ("forbidden", "texas")], [False, True]
    )
]


def with_event(kind, **fields):
    return lambda state: any(
        isinstance(event, kind) and all(getattr(event, name) == value for name, value in fields.items())
        for event in state.events
    )


def with_effect(effect):
    return lambda state: any(preview.effect is effect for preview in previews(state).values())


SITUATIONS = [
    *(
        (with_effect(effect), "classic", SMALL)
        for effect in (Effect.GOAL, Effect.OWN_GOAL, Effect.NO_WAY_OUT)
    ),
    *(
        (with_effect(Effect.DEAD_END), "classic", SMALL | more)
        for more in ({}, {"blocked": "draw"}, {"restart": True})
    ),
    (with_effect(Effect.BLOCK), "classic", SMALL | {"blocked": "forbidden"}),
    *((with_effect(effect), "three-step", CRAMPED) for effect in (Effect.TRAP, Effect.RETAKE)),
    (with_effect(Effect.LIFT), "xr", SMALL),
    *((with_event(Goal, own=own), "classic", SMALL | {"restart": True}) for own in (False, True)),
    (with_event(Blocked), "classic", SMALL | {"restart": True}),
    *((with_event(PenaltyDue, cause=cause), "three-step", CRAMPED) for cause in PenaltyCause),
    (with_event(Lift), "xr", SMALL),
]


def test_nothing_on_the_board_escapes_translation(arcade, pseudo_language):
    driver = arcade(match_of())
    theme, speaker = driver.scene.theme, driver.context.speaker
    pseudo_language.drawn.clear()  # the screen round the board is not this test's subject

    def write(*texts):
        pseudo_language.drawn.update(map(str, texts))

    for (wanted, level, options), area in zip(
        SITUATIONS, cycle([Rect(0, 0, 240, 400), Rect(0, 0, 400, 240)])
    ):
        states, board = (
            game_until(wanted, level, **options),
            SoccerBoard(match_of(level, **options).level, speaker),
        )
        board.follow(states[:-1])
        board.lay_out(theme, Surface(area.size), area, area, 0.5, captions=True)
        board.follow(states, interactive=True)
        while board.busy:
            board.update(0.2)
        for direction in range(8):
            board.handle(Action(ActionKind.AIM, KEYS, direction=direction))
            write(board.sentence(), board.standing(0)[1], board.standing(1)[1])
        board.suggest(board.state.moves()[:1])
        write(board.sentence())
    for code in messages.NoAim:
        write(code.text())
    write(
        SoccerBoard.level_word,
        *(meaning for entries in SoccerBoard.legend.values() for _, meaning in entries),
    )
    assert {messages.tag(effect) for effect in Effect} - {None} <= pseudo_language.drawn
    assert pseudo_language.escaped() == []


@pytest.mark.parametrize(
    ("level", "options"), [("three-step", {}), ("xr", {}), *(("classic", one) for one in BOUNCE_OPTIONS)]
)
def test_nothing_in_the_rules_escapes_translation(level, options, pseudo_language):
    for section in SoccerBoard.rules(match_of(level, **options).level):
        pseudo_language.drawn.update((str(section.heading), str(section.text)))
    assert pseudo_language.escaped("LB|RB|QWE|AD|ZXC") == []


@pytest.mark.parametrize(
    ("options", "cost"),
    [
        ({}, "you would lose"),
        ({"blocked": "draw"}, "the game would be drawn"),
        ({"restart": True}, "Red would restart from the centre"),
    ],
)
def test_the_warning_of_a_dead_end_follows_the_rules(options, cost):
    assert (
        messages.warning(after("0111", **options), Effect.DEAD_END)
        == f"Careful: that is a dead end, and {cost}."
    )


def test_a_card_says_where_its_side_attacks_and_under_xr_how_many_lines_are_left(arcade):
    driver = arcade(match_of("xr"), size=(1280, 720))
    assert driver.scene.board.standing(1) == (0, "Red, attacks left; ways in: 3")
    driver.resize((900, 1400))
    assert driver.scene.board.standing(0) == (0, "Blue, attacks up; ways in: 3")


def test_a_move_without_an_aim_is_refused_with_advice(arcade):
    board = arcade(match_of()).scene.board
    with pytest.raises(IllegalMove, match="Aim in a direction first"):
        board.handle(Action(ActionKind.CONFIRM, KEYS))
    with pytest.raises(IllegalMove, match="Click one of the marked points"):
        board.handle(Action(ActionKind.CLICK, MOUSE, position=(0, 0)))


def test_a_digit_is_a_penalty_when_one_is_due(arcade):
    board = arcade(match_of("three-step", **CRAMPED)).scene.board
    assert board.handle(Action(ActionKind.TYPE, KEYS, text="3")) == ["3"]
    board.follow(game_until(with_event(PenaltyDue), "three-step", **CRAMPED), interactive=True)
    assert board.handle(Action(ActionKind.TYPE, KEYS, text="3")) == ["p3"]
    assert not board.handle(Action(ActionKind.TYPE, KEYS, text="8"))
