"""A small position for each sentence of the rules."""

import pytest

from game import IllegalMove, new_game
from game.paper_grid.messages import Ending, Refusal
from game.paper_grid.pieces import KINDS
from tests.support.grid_positions import influence, names, play, position


def standing(state):
    return names(state, state.field.pieces)


def rubble(state):
    return names(state, state.field.layout.rubble)


def disabled(state):
    return names(state, state.field.disabled)


def test_move_counts(tmp_path):
    rows = "o..B..o\n..###..\n.x...o.\n.o...x.\n..###..\no..A..o\n"
    (path := tmp_path / "counting.toml").write_text(f'game = "paper-grid"\nmap = """\n{rows}"""', "utf-8")
    counts, states = [], [new_game("paper-grid", path)]
    for length in range(6):
        counts.append(sum(len(state.moves()) for state in states))
        states = [state.play(move) for state in states for move in state.moves()] if length < 5 else []
    assert counts == [3, 6, 156, 5928, 81832, 1001218]


@pytest.mark.parametrize(
    ("kind", "cost", "reach"),
    [
        ("north", 1, "b3"),
        ("east", 1, "c2"),
        ("south", 1, "b1"),
        ("west", 1, "a2"),
        ("double-ns", 2, "b1 b3"),
        ("double-ew", 2, "a2 c2"),
        ("quad", 4, "b1 a2 c2 b3"),
        ("scrambler-ns", 4, "b1 b3"),
        ("scrambler-ew", 4, "a2 c2"),
        ("bomb", 2, ""),
    ],
)
def test_each_kind_s_cost_and_directions(kind, cost, reach):
    state = position(". . .\n. . .\n. . .")
    square = state.field.terrain.squares["b2"]
    field = state.field.with_piece(0, kind, square)
    assert (field.used[0], names(state, field.influence[0]), field.kind_at(square)) == (cost, reach, kind)


def test_the_flag_and_plants_cost_nothing_and_players_start_with_no_power():
    state = new_game("paper-grid")
    assert state.field.made == state.field.used == [0, 0]
    assert state.moves() == ["plant@a1", "plant@i1", "sacrifice@e1"]
    assert state.play("plant@a1").field.spare(0) == 2


@pytest.mark.parametrize(
    ("diagram", "reach"),
    [
        (". . . . .\n. o . A . .\n. . . . .", "b2 c2 e2 f2"),  # the flag points east and west
        (">a . # .", "b1"),
        (">a . - .", "b1"),
        (">a . *b .", "b1 c1"),
        (">a . *a .", "b1 c1"),
        (". . . .\n>a . o .\n. . . .", "b2 c2"),
        (">a . x x . x", "b1 c1 d1"),
        (">a x *b x", "b1"),
        (">a o . .", "b1"),  # one open side does not make a corner
    ],
)
def test_where_a_ray_ends(diagram, reach):
    assert influence(diagram) == reach


def test_a_corner_plug_takes_any_piece_and_another_plug_only_a_plant():
    state = position("o . =a . o .")
    assert names(state, state.field.terrain.corner_plugs) == "a1"
    assert {"plant@a1", "bomb@a1", "quad@a1", "plant@e1"} <= set(state.moves())
    with pytest.raises(IllegalMove, match="Only a plant"):
        state.play("bomb@e1")


def test_a_beam_is_influence_and_beams_cross():
    state = position(". Ib .\nHa . .\n. . .")
    assert names(state, state.field.beams[0]) == influence(". Ib .\nHa . .\n. . .") == "b2 c2"
    assert names(state, state.field.beams[1]) == "b1 b2"


@pytest.mark.parametrize("owner", "ab")
def test_any_other_ray_ends_in_a_beam_of_either_player(owner):
    assert "c2" not in influence(f". I{owner} .\n>a . .\n. . .")
    assert "b2" in influence(f". I{owner} .\n>a . .\n. . .")


def test_a_ray_in_rubble_ends_in_a_beam_too():
    assert influence(". . Ib .\n>a x x x") == "b1 c1"


@pytest.mark.parametrize("owner", "ab")
def test_a_piece_in_a_beam_points_nowhere_but_still_costs(owner):
    state = position(f"H{owner} . ^a\n- - .")
    assert disabled(state) == "c2"
    state = position(f"- - .\nH{owner} . ^a")
    assert "c2" not in names(state, state.field.influence[0])
    assert state.field.used[0] == 1 + 4 * (owner == "a")


def test_a_flag_in_a_beam_points_nowhere():
    assert influence("- - Ib\no . A") == ""


def test_a_disabled_bomb_does_not_explode_and_not_later_either():
    assert standing(play(position("Ia va\n*b ."), "bomb@b1")) == "a1 b1 a2 b2"
    state = play(position("Ia va .\n*b . >b"), "east@b1 sacrifice@c1 sacrifice@a2")
    assert standing(state) == "a1 b1 b2" and not disabled(state)


def test_only_a_newer_working_scrambler_disables_a_scrambler():
    assert disabled(position("Ha . Hb")) == "a1"
    assert disabled(position("Hb . Ia")) == ""
    assert disabled(position("Ha . Hb\n- - Ia")) == "c2"
    assert disabled(position("Ia . Hb\n- - Ia")) == "c2"


def test_in_an_enemy_beam_only_a_scrambler_is_built_and_nothing_is_ignited():
    state = position("- Ib -\n>a . .\n>a x *b")
    assert [move for move in state.moves() if move.endswith("b2")] == ["scrambler-ns@b2", "scrambler-ew@b2"]
    for move in ("bomb@b2", "ignite@b1"):
        with pytest.raises(IllegalMove) as caught:
            state.play(move)
        assert caught.value.code is Refusal.IN_ENEMY_BEAM
        assert str(caught.value) == "In an enemy beam you can only build a scrambler."


def test_a_piece_built_in_one_s_own_beam_is_disabled():
    assert disabled(play(position("Ha . ."), "quad@c1")) == "c1"


@pytest.mark.parametrize(
    ("diagram", "doubled", "flat"),
    [
        ("Pa", 2, 4),
        ("Pa Pa Pa", 8, 12),
        ("Pa . Pa Pa", 6, 12),
        ("Pa .\n. Pa", 4, 8),
        ("Pa Pb Pa", 4, 8),
        ("- Ib -\nPa Pa Pa", 4, 8),  # the disabled plant still joins the others
        ("Hb Pa", 0, 0),
    ],
)
def test_power(diagram, doubled, flat):
    assert [position(f"poor\n{diagram}", doubling=on).field.made[0] for on in (True, False)] == [
        doubled,
        flat,
    ]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("north@a2", "None of your rays"),
        ("double-ew@c1", "costs 2, and you have 1"),
        ("north@e1", "rubble"),
        ("north@f1", "a block"),
        ("north@a1", "another piece"),
        ("north@z9", "not on the map"),
        ("plant@d1", "on a plug, or beside"),
        ("ignite@c1", "Only rubble"),
        ("ignite@e1", "needs a piece beside it"),
        ("sacrifice@c1", "your own"),
        ("sacrifice@b2", "your own"),
    ],
)
def test_an_illegal_move_says_why(move, why):
    with pytest.raises(IllegalMove, match=why):
        position("poor\n. Pb Pa\nPb >a . . x #").play(move)


def test_a_refusal_carries_its_facts():
    with pytest.raises(IllegalMove) as caught:
        position("poor\nPa >a .").play("quad@c1")
    assert (caught.value.code, caught.value.facts) == (Refusal.TOO_COSTLY, {"cost": 4, "spare": 1})


def test_a_move_is_parsed_as_it_is_written():
    state = position("+a .\n. x")
    assert [state.write(*state.parse_move(move)) for move in state.moves()] == state.moves()
    assert state.parse_move("bomb@z99") == ("bomb", 0)
    with pytest.raises(IllegalMove, match="is not a move"):
        state.parse_move("tank@a1")


def test_a_plant_goes_beside_an_own_plant_and_not_an_enemy_s():
    assert [move for move in position("- Pa - Pb\n>a . . .").moves() if move.startswith("plant")][:1] == [
        "plant@b1"
    ]
    assert "plant@d1" not in position("- Pa - Pb\n>a . . .").moves()


def test_a_bomb_destroys_neighbouring_enemies_but_bombs_and_stays():
    state = play(position("Pb Pb Pb\n>a . ^b\n. *b ."), "bomb@b2")
    assert (rubble(state), standing(state)) == ("c2 b3", "b1 a2 b2 a3 c3")


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "scrambler-ew"])
def test_any_piece_but_a_bomb_built_beside_an_enemy_bomb_is_destroyed(kind):
    state = play(position("- Pa -\n>a . *b"), f"{kind}@b1")
    assert rubble(state) == ("" if kind == "bomb" else "b1")


def test_beams_act_before_bombs():
    assert rubble(play(position(">a . *b"), "scrambler-ew@b1")) == ""
    assert rubble(play(position("Ha . Pb"), "bomb@b1")) == ""
    # The new piece shields the bomb from the beam, and the bomb then destroys it.
    assert rubble(play(position("Ha . *b"), "north@b1")) == "b1"


def test_an_own_bomb_is_harmless():
    assert rubble(play(position(">a . *a"), "north@b1")) == ""


def test_a_fire_destroys_every_neighbour_and_goes_no_further():
    state = play(position("- Pa - -\n>a x *b Pb\n- x ^b -"), "ignite@b2")
    assert (rubble(state), standing(state)) == ("b1 a2 b2 c2 b3", "c1 d2")


def test_a_sacrifice_is_a_turn_and_leaves_rubble():
    state = play(position("+a ."), "sacrifice@a1")
    assert (rubble(state), state.player, state.field.used[0]) == ("a1", 1, 0)


def test_a_debt_is_paid_before_the_debtor_s_turn_and_costs_none():
    state = play(position("poor\nPa Pa - -\n>a . Pb -\n- - ^b ^b"), "bomb@b2")
    assert state.player == 1 and all(move.startswith("sacrifice") for move in state.moves())
    with pytest.raises(IllegalMove, match="2 short of power"):
        state.play("plant@b4")
    state = play(state, "sacrifice@c1 sacrifice@d1")
    assert state.player == 1 and not state.in_debt


def test_with_both_in_debt_the_one_who_took_the_turn_pays_first():
    state = play(position("poor\n- Pa - ^a\n>a x Pb ^b"), "ignite@b1")
    assert (state.player, state.in_debt) == (0, True)
    state = state.play("sacrifice@d2")
    assert (state.player, state.in_debt) == (1, True)
    state = state.play("sacrifice@d1")
    assert (state.player, state.in_debt) == (1, False)


@pytest.mark.parametrize(
    ("diagram", "move", "winner", "reason"),
    [
        (">a . B o", "bomb@b1", 0, "Blue blew up Red’s flag."),
        (">a x B o", "ignite@b1", 0, "Blue burnt Red’s flag."),
        ("o A x B o", "ignite@c1", 0, "The fire that Blue lit took both flags."),
        ("o A x", "ignite@c1", 1, "Blue’s flag burnt in Blue’s own fire."),
        ("o A", "sacrifice@b1", 1, "Blue gave up the flag."),
    ],
)
def test_a_player_whose_flag_is_gone_loses(diagram, move, winner, reason):
    outcome = position(diagram).play(move).outcome
    assert (outcome.winner, outcome.reason) == (winner, reason)


def test_red_s_bomb_wins_for_red():
    outcome = position(">b . A o", player=1).play("bomb@b1").outcome
    assert (outcome.winner, outcome.code, outcome.reason) == (1, Ending.BOMBED, "Red blew up Blue’s flag.")


def test_a_player_with_nothing_else_must_give_up_the_flag():
    state = position("poor\n- Ib Pb Pb\no A - -")
    assert state.moves() == ["sacrifice@b1"]
    assert state.play("sacrifice@b1").outcome.reason == "Blue had nothing left to give up but the flag."
