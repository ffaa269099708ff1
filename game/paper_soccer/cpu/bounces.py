"""What the CPU knows about the bounce rules."""

from game.core.deadline import Deadline
from game.core.search import WIN
from game.paper_soccer.bounce import BounceState
from game.paper_soccer.cpu.knowledge import SoccerKnowledge, Ways
from game.paper_soccer.directions import DIRECTIONS_IN, UNTOUCHED


class BounceKnowledge(SoccerKnowledge[BounceState]):
    root_width = 250
    width = 24
    carelessness = 1.5

    def turns(self, state: BounceState, width: int, deadline: Deadline) -> list[Ways]:
        """The turns through the first `width` bounces found, and a shortest one to every other ending."""
        pitch, diagonals, ground = state.pitch, state.diagonals, self.ground[state.player]
        values: dict[Ways, float] = {}
        last_resort: Ways = ()
        dead_ends_pay = self.cunning and (
            state.blocked == "draw" or (state.blocked == "loss" and state.restart)
        )
        seen: set[bytes] = set()
        queue: list[tuple[bytes, int, Ways]] = [(state.free, state.ball, ())]
        for done, (free, point, ways) in enumerate(queue):
            if done == width or (done % 64 == 63 and deadline.passed()):
                values |= {route: ground[end] for end, route in state.routes().shortest()}
                break
            stuck = True
            for way in DIRECTIONS_IN[free[point]]:
                crossing = diagonals != "cross" and pitch.crosses(free, point, way)
                if crossing and diagonals == "texas":
                    continue
                stuck, end = False, point + pitch.offsets[way]
                if end in pitch.scorer and pitch.scorer[end] != state.player:
                    last_resort = last_resort or (*ways, way)
                elif end in pitch.scorer or (free[end] == UNTOUCHED and not crossing):
                    values[*ways, way] = ground[end]
                else:
                    drawn = bytearray(free)
                    pitch.draw(drawn, point, way)
                    if (masks := bytes(drawn)) not in seen:
                        seen.add(masks)
                        queue.append((masks, end, (*ways, way)))
            if stuck and dead_ends_pay:
                values[ways] = 0.0
            elif stuck:
                last_resort = ways
        if not values:
            return [state.routes().finish() or last_resort or (int(state.moves()[0]),)]
        return sorted(values, key=values.__getitem__, reverse=True)

    def judge(self, state: BounceState) -> float:
        """The best ground that this turn can end on."""
        pitch, free, diagonals = state.pitch, state.free, state.diagonals
        offsets, scorer, ground = pitch.offsets, pitch.scorer, self.ground[state.player]
        best = -self.GOAL
        seen, queue = {state.ball}, [state.ball]
        for point in queue:
            for way in DIRECTIONS_IN[free[point]]:
                end = point + offsets[way]
                crossing = diagonals != "cross" and pitch.crosses(free, point, way)
                if end in seen or (crossing and diagonals == "texas"):
                    continue
                if (free[end] == UNTOUCHED and not crossing) or end in scorer:
                    if ground[end] > best:
                        best = ground[end]
                else:
                    seen.add(end)
                    queue.append(end)
        if state.restart:
            return self.lead(state) + (best if best > -self.GOAL else -self.GOAL / 4)
        if best == self.GOAL and (diagonals != "texas" or state.routes().finish(goal_only=True)):
            return WIN
        if best == -self.GOAL:
            draw = -self.contempt if state.player == self.side else self.contempt
            return -WIN if state.blocked == "loss" else draw
        return best

    def goal(self, state: BounceState, deadline: Deadline) -> Ways | None:
        if state.diagonals != "bounce":
            return state.routes().finish(goal_only=True)
        # Here a turn can draw a diagonal and then bounce off it, which no single route shows.
        seen = {state.free}
        queue: list[tuple[BounceState, Ways]] = [(state, ())]
        for position, ways in queue:
            if route := position.routes().finish(goal_only=True):
                return ways + route
            if deadline.passed():
                break
            if _might_score(position):
                for way in map(int, position.moves()):
                    after = position.follow((way,))
                    goes_on = after.player == state.player and len(after.events) == 1
                    if goes_on and after.free not in seen:
                        seen.add(after.free)
                        queue.append((after, (*ways, way)))
        return None


def _might_score(state: BounceState) -> bool:
    """False if the goal is out of reach even with every diagonal drawn that this turn could draw."""
    pitch, free, offsets = state.pitch, state.free, state.pitch.offsets
    reached, known = {state.ball}, 0
    while len(reached) > known:
        known = len(reached)
        for point in list(reached - pitch.scorer.keys()):
            for way in DIRECTIONS_IN[free[point]]:
                drawable = way & 1 and {point + offsets[way - 1], point + offsets[(way + 1) % 8]} <= reached
                if drawable or free[point + offsets[way]] != UNTOUCHED or pitch.crosses(free, point, way):
                    reached.add(point + offsets[way])
    return not reached.isdisjoint(pitch.goals[state.player])
