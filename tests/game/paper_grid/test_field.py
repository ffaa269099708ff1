"""The bit sets against a fresh count, square by square, and previews against the moves themselves."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game import new_game
from game.paper_grid.pieces import FLAG, KINDS, SCRAMBLERS
from game.paper_grid.preview import freed_power, preview
from game.paper_grid.terrain import each
from tests.support.grid_positions import random_game

STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def count_afresh(state, pieces, rubble):
    """Influence, disabled pieces and spare power. `pieces` maps spots to owner and kind, oldest first."""
    terrain = state.field.terrain
    ground, stops = spots(state, terrain.ground), spots(state, terrain.plugs & ~terrain.corner_plugs)

    def rays(spot, beams):
        for direction in KINDS.get(pieces[spot][1], FLAG).directions:
            here, in_rubble = spot, False
            while (here := (here[0] + STEPS[direction][0], here[1] + STEPS[direction][1])) in ground:
                if in_rubble and here not in rubble:
                    break
                yield here
                in_rubble = here in rubble
                if here in pieces or here in beams or (here in stops and not in_rubble):
                    break

    influence, beams, working = [set(), set()], set(), set()
    for spot, (owner, kind) in reversed(pieces.items()):
        if kind in SCRAMBLERS and spot not in beams:
            working.add(spot)
            influence[owner].update(rays(spot, ()))
            beams.update(rays(spot, ()))
    disabled, spare, seen = beams.intersection(pieces) - working, [0, 0], set()
    for spot, (owner, kind) in pieces.items():
        spare[owner] -= KINDS.get(kind, FLAG).cost
        if kind not in SCRAMBLERS and spot not in disabled:
            influence[owner].update(rays(spot, beams))
        if kind == "plant" and spot not in seen:
            cluster = [spot]
            for x, y in cluster:
                near = ((x + east, y + north) for east, north in STEPS)
                cluster += [
                    other for other in near if pieces.get(other) == (owner, kind) and other not in cluster
                ]
            seen.update(cluster)
            if plants := len(set(cluster) - disabled):
                spare[owner] += 2**plants if state.field.doubling else 4 * plants
    return influence, disabled, spare


def spots(state, squares):
    return set(map(state.field.terrain.position, each(squares)))


@settings(deadline=None, max_examples=40, database=None, derandomize=True)
@given(
    st.sampled_from(["skirmish", "tinderbox", "diamond", "generate"]), st.booleans(), st.integers(0, 10**6)
)
def test_influence_and_power_equal_a_fresh_count(level, doubling, seed):
    start = new_game("paper-grid", level, doubling=doubling)
    terrain = start.field.terrain
    pieces = {terrain.position(flag): (owner, "flag") for owner, flag in enumerate(terrain.flags)}
    rubble = spots(start, terrain.rubble)
    for before, state in random_game(start, Random(seed)):
        last_move, field = state.last_move, state.field
        if last_move.kind in KINDS:
            pieces[terrain.position(last_move.square)] = last_move.player, last_move.kind
        for spot in spots(state, last_move.lost):
            del pieces[spot]
            rubble.add(spot)
        influence, disabled, spare = count_afresh(state, pieces, rubble)
        assert [spots(state, squares) for squares in field.influence] == influence
        assert (spots(state, field.disabled), [field.spare(0), field.spare(1)]) == (disabled, spare)
        previewed = preview(before, last_move.kind, last_move.square)
        assert (
            previewed.lost == last_move.lost and not sum(previewed.rays) & ~field.influence[last_move.player]
        )
        if last_move.kind == "sacrifice" and last_move.square in (freed := freed_power(before)):
            assert freed[last_move.square] == spare[last_move.player] - before.field.spare(last_move.player)
