"""Hints from CPU games, and a check of each claim that only plays moves and looks at what they did."""

from math import dist, inf
from random import Random

from msgspec.structs import replace

from game.animal_soccer.events import Flew
from game.animal_soccer.field import SQUARES, coordinates, distance
from game.animal_soccer.position import Phase
from game.animal_soccer.preview import within_phase
from game.core.deadline import Deadline
from game.core.reasons import Reason
from game.core.state import CHANCE
from game.cpu.players import take_turn
from game.learning.solver import Solver
from game.paper_grid import GAME as GRID
from game.paper_grid.endgame import ENDGAME
from game.paper_grid.endgame.prospects import prospects
from game.paper_grid.rules import GridState
from game.paper_grid.terrain import each


def hints(game, level, coach, players, seed, most=inf, work=400):
    """Each decision of a game between `players`, with the rest of the turn as `coach` would play it."""
    state, random, count = level.start(), Random(seed), 0
    while not state.outcome and count < most:
        if state.player == CHANCE:
            state = state.play(random.choice(state.moves()))
            continue
        hint = take_turn(game, state, coach, Deadline(inf).after_work(work), random)
        yield state, hint
        cpu, count = players[state.player], count + 1
        moves = game.choose_moves(state, cpu, Deadline(inf).after_work(work), random)
        state = played(state, moves)


def played(state, moves):
    for move in moves:
        state = state.play(move)
    return state


def turn_of(state, player):
    return GridState(state.field, player, player)


def results(state, kinds=""):
    return (state.play(move) for move in state.moves() if move.startswith(kinds))


def can_win(state):
    return any(
        one.outcome and one.outcome.winner == state.player for one in results(state, ("bomb", "ignite"))
    )


def can_threaten(state):
    return any(not one.outcome and threatens(one, state.player) for one in results(state))


def threatens(state, player):
    """Only a move beside the flag can destroy it, so no other is tried."""
    state, terrain = turn_of(state, player), state.field.terrain
    near = terrain.beside(terrain.flags[1 - player])
    strikes = (
        state.write(kind, one) for kind in ("bomb", "ignite") for one in each(near & state.targets(kind))
    )
    return any((end := state.play(move).outcome) and end.winner == player for move in strikes)


def forces_win(state, player, turns):
    return Solver(GRID, turn_of(state, player), (), Deadline(inf)).wins(state, turns)


def pieces_lost(before, after, player):
    return (before.field.layout.owned[player] & ~after.field.layout.owned[player]).bit_count()


def most_destroyed(state):
    return max(
        (pieces_lost(state, one, 1 - state.player) for one in results(state, ("bomb", "ignite"))), default=0
    )


def sites(state, player):
    """Where a side could build a pointer or a plant, if it had the power."""
    state = turn_of(state, player)
    rich = GridState(
        type(state.field)(state.field.terrain, state.field.layout, state.field.doubling), player, player
    )
    rich.field.made[player] = 10**6
    return {move.partition("@")[2] for move in rich.moves() if move.startswith(("north", "plant"))}


def outlasts(state, player):
    random = Random(0)
    while not state.outcome:
        if state.player == player:
            state = state.play(ENDGAME.next_move(state))
        else:
            state = state.play(
                ENDGAME.next_move(state) if random.random() < 0.8 else random.choice(state.moves())
            )
    return state.outcome.winner == player


def grid_claim_holds(state, moves, reason):
    if state.in_debt and reason.code.name not in ("PAYS_DEBT", "PREFERRED"):
        rest = Reason(reason.code, reason.facts, reason.prevents[1:])
        return grid_claim_holds(state.play(moves[0]), moves[1:], rest)
    me, other, facts, after = state.player, 1 - state.player, reason.facts, played(state, moves)
    old, new, count = state.field, after.field, reason.facts.get("count")
    kind, _, name = moves[0].partition("@")
    square, beside = old.terrain.squares[name], old.terrain.beside
    careless, punished = played(state, reason.prevents[:1]), played(state, reason.prevents)
    if reason.prevents and (careless.player != other or reason.prevents[0] == moves[0]):
        return False

    def gained():
        return sites(after, me) - sites(state, me)

    def cut():
        return sites(state, other) - sites(after, other) - {name}

    def blown_up():
        spots = each(
            beside(square) & new.free & ~beside(old.layout.bombs & old.layout.owned[me] & ~old.disabled)
        )
        return sum(not turn_of(after, other).play_unchecked("plant", one).field.pieces & one for one in spots)

    def land(field):
        return prospects(field, me).land

    checks = {
        "PREFERRED": lambda: True,
        "TAKES_FLAG": lambda: after.outcome.winner == me,
        "PAYS_DEBT": lambda: (
            state.in_debt
            and new.spare(me) >= 0
            and pieces_lost(state, after, me) == count
            and old.layout.plants == new.layout.plants
        ),
        "LOST": lambda: forces_win(state, other, 1),
        "SPARE_PIECE": lambda: sites(state, me) <= sites(after, me) and new.made[me] >= old.made[me],
        "WINS": lambda: forces_win(after, me, count - 1),
        "SAVES_FLAG": lambda: (
            can_win(turn_of(state, other))
            and not forces_win(after, other, 1)
            and (not reason.prevents or punished.outcome.winner == other)
        ),
        "STOPS_ATTACK": lambda: (
            forces_win(punished, other, count - 1) and not forces_win(after, other, count)
        ),
        "TAKES_PIECES": lambda: pieces_lost(state, after, other) == count,
        "TAKES_PLANTS": lambda: (
            pieces_lost(state, after, other) == count and old.made[other] - new.made[other] == facts["power"]
        ),
        "THREATENS_FLAG": lambda: can_win(turn_of(after, me)),
        "SAVES_PIECES": lambda: pieces_lost(careless, punished, me) == count and not most_destroyed(after),
        "DISABLES": lambda: (new.disabled & ~old.disabled & old.layout.owned[other]).bit_count() == count,
        "FREES": lambda: (old.disabled & ~new.disabled & new.layout.owned[me]).bit_count() == count,
        "SHUTS_ROUTE": lambda: threatens(punished, other) and not can_threaten(after),
        "MAKES_POWER": lambda: (
            kind == "plant" and old.made[me] == facts["before"] < facts["power"] == new.made[me]
        ),
        "AIMS_AT_PIECES": lambda: most_destroyed(turn_of(after, me)) == count > most_destroyed(state),
        "OPENS_ROUTE": lambda: can_threaten(turn_of(after, me)) and not can_threaten(state),
        "REACHES_PLUGS": lambda: (
            sum(bool(old.terrain.squares[one] & old.terrain.plugs) for one in gained()) == count
        ),
        "GUARDS_FLAG": lambda: (
            kind == "bomb"
            and beside(square) & old.terrain.flags[me]
            and all(one.field.pieces & square for one in results(turn_of(after, other), "bomb"))
        ),
        "CUTS_REACH": lambda: (
            len(cut()) == count and all(one.partition("@")[2] in cut() for one in reason.prevents[1:])
        ),
        "GAINS_REACH": lambda: len(gained()) == count,
        "MINES": lambda: blown_up() == count,
        "FREES_POWER": lambda: (
            new.spare(me) - old.spare(me) == facts["power"]
            and not any(results(state, "north"))
            and any(results(turn_of(after, me), "north"))
        ),
        "OUTLASTS": lambda: outlasts(after, me),
        "WAITS": lambda: not land(old) & ~land(new) & ~square,
    }
    return bool(checks[reason.code.name]())


def flown(state):
    """For each roll, the positions that its flights lead to, if nobody moves before it or after."""
    start = replace(state, phase=Phase.ROLL, rolls=0)
    for roll in start.moves():
        rolled = start.play(roll)
        yield list(map(rolled.play, rolled.moves())) if rolled.phase is Phase.PLAY else []


def flight_to(state):
    return next(event.flight for event in state.events if isinstance(event, Flew))


def grade(before, after):
    """0 for a ball lost, 1 kept, 2 forward, 3 far forward, and 4 for a goal."""
    team, flight = before.attacker, flight_to(after)
    ended = after.play("done") if after.phase is Phase.ATTACK else after
    if ended.score != before.score:
        return 4 * (ended.score[team] > before.score[team])
    if flight.result != "kept":
        return 0
    (west, line), (east, _) = (coordinates(before.field.goal_mouths[team][end]) for end in (0, -1))
    far, near = (dist(coordinates(ball), ((west + east) / 2, line)) for ball in (before.ball, flight.end))
    return 1 if flight.backward else 1 + (far - near >= 0.75) + (far - near >= 3.5)


def rolls(state, least):
    return sum(any(grade(state, one) >= least for one in ends) for ends in flown(state))


def targets(state):
    return {flight.end for ends in flown(state) for flight in map(flight_to, ends) if flight.result == "kept"}


def animal_claim_holds(state, moves, reason):
    name, team, count = reason.code.name, state.team, reason.facts.get("count")
    lining_up = state.phase in (Phase.KICK_OFF, Phase.LINE_UP)
    after = played(state, moves if lining_up else within_phase(state, moves))
    own_line = coordinates(state.field.goal_mouths[1 - team][0])[1]
    grades = {move: grade(state, state.play(move)) for move in state.moves()} if state.flights() else {}
    losing = [move for move in grades if not grades[move]]

    def up(square):
        return abs(coordinates(square)[1] - own_line)

    def advance():
        return sum(map(up, after.teams[team])) - sum(map(up, state.teams[team]))

    def steps_to_ball(position):
        return sum(distance(one, state.ball) for one in position.teams[team])

    def gain():
        return up(flight_to(after).end) - up(state.ball)

    def nearer_than_thrower():
        away = distance(SQUARES[moves[0].partition(":")[2]], state.ball)
        return sum(distance(one, state.ball) < away for one in after.teams[team] if one)

    change, _, measure = name.partition("_")
    if change in ("MORE", "FEWER"):
        least = {"KEPT": 1, "FORWARD": 2, "FAR": 3, "GOALS": 4}.get(measure)
        was, now = (rolls(one, least) if least else len(targets(one)) for one in (state, after))
        if (was, now) != (reason.facts["before"], count) or change == "MORE":
            return (was, now) == (reason.facts["before"], count) and now > was
        punished = played(state, reason.prevents)
        if not least:
            return now < was and flight_to(punished).end in targets(state) - targets(after)
        same_roll = list(flown(after))[punished.roll - 1]
        return now < was and grade(state, punished) >= least > max(
            (grade(after, one) for one in same_roll), default=0
        )
    checks = {
        "PREFERRED": lambda: True,
        "SCORES": lambda: after.score[team] > state.score[team],
        "SCORES_ON_THE_LINE": lambda: played(state, moves).score[team] > state.score[team],
        "SETS_UP": lambda: grades[moves[0]] and rolls(played(state, moves), 4) == count,
        "KEEPS": lambda: grades[moves[0]] and rolls(played(state, moves), 1) == count,
        "ONLY_WAY": lambda: set(grades) - set(losing) == {moves[0]} and reason.prevents[0] in losing,
        "GAINS_ROWS": lambda: grades[moves[0]] and gain() == count,
        "STAYS_SAFE": lambda: grades[moves[0]] and len(losing) == count and reason.prevents[0] in losing,
        "LEAST_HARM": lambda: len(losing) == len(grades) and up(flight_to(after).end) == count,
        "CLEARS": lambda: moves[0] in losing and gain() == count,
        "BACK_TO_THE_BALL": lambda: "done" not in state.moves() and after.phase is not Phase.ATTACK,
        "GUARDS_GOAL": lambda: sum(up(one) < up(after.ball) for one in after.teams[team] if one) == count,
        "CLOSES_IN": lambda: steps_to_ball(state) - steps_to_ball(after) == count,
        "FALLS_BACK": lambda: advance() == -count,
        "MOVES_UP": lambda: advance() == count,
        "NO_DANGER": lambda: after.teams == state.teams and not rolls(after, 4),
        "LAST_ROLL": lambda: not state.rolls_left and after.score == state.score,
        "COULD_SCORE": lambda: rolls(after, 4) == count,
        "COULD_KEEP": lambda: rolls(after, 1) == count,
        "THROWS": lambda: after.phase is Phase.THROW and len(after.moves()) == count,
        "SPARE_THROWER": lambda: nearer_than_thrower() == count,
    }
    return bool(checks[name]())
