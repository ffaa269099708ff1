"""What the CPU knows about the bounce rules."""

from ...core.deadline import Deadline
from ...core.search import WIN
from ..bounce import BounceState
from ..directions import DIRECTIONS_IN, UNTOUCHED
from .model import SoccerModel, Turn


class BounceModel(SoccerModel[BounceState]):
    root_width = 250
    width = 24
    normal_noise = 1.5

    def turns(self, state: BounceState, width: int, deadline: Deadline) -> list[Turn]:
        """The turns through the first `width` bounces found, and a shortest one to every other ending."""
        pitch, diagonals, progress = state.pitch, state.diagonals, self.progress[state.player]
        values: dict[Turn, float] = {}
        last_resort: Turn = ()
        dead_ends_pay = self.uses_traps and state.blocked != "forbidden" and state.block_result != "loss"
        seen: set[bytes] = set()
        queue: list[tuple[bytes, int, Turn]] = [(state.free, state.ball, ())]
        for done, (free, point, turn) in enumerate(queue):
            if done == width or (done % 64 == 63 and deadline.passed()):
                values |= {route: progress[end] for end, route in state.routes().shortest()}
                break
            stuck = True
            for direction in DIRECTIONS_IN[free[point]]:
                crossing = diagonals != "cross" and pitch.crosses(free, point, direction)
                if crossing and diagonals == "texas":
                    continue
                stuck, end = False, point + pitch.offsets[direction]
                if end in pitch.scorer and pitch.scorer[end] != state.player:
                    last_resort = last_resort or (*turn, direction)
                elif end in pitch.scorer or (free[end] == UNTOUCHED and not crossing):
                    values[*turn, direction] = progress[end]
                else:
                    drawn = bytearray(free)
                    pitch.draw(drawn, point, direction)
                    if (masks := bytes(drawn)) not in seen:
                        seen.add(masks)
                        queue.append((masks, end, (*turn, direction)))
            if stuck and dead_ends_pay:
                values[turn] = 0.0
            elif stuck:
                last_resort = turn
        if not values:
            return [state.routes().finish() or last_resort or (state.direction_of(state.moves()[0]),)]
        return sorted(values, key=values.__getitem__, reverse=True)

    def heuristic(self, state: BounceState) -> float:
        """The most progress that this turn can end with."""
        pitch, free, diagonals = state.pitch, state.free, state.diagonals
        offsets, scorer, progress = pitch.offsets, pitch.scorer, self.progress[state.player]
        best = -self.GOAL
        seen, queue = {state.ball}, [state.ball]
        for point in queue:
            for direction in DIRECTIONS_IN[free[point]]:
                end = point + offsets[direction]
                crossing = diagonals != "cross" and pitch.crosses(free, point, direction)
                if end in seen or (crossing and diagonals == "texas"):
                    continue
                if (free[end] == UNTOUCHED and not crossing) or end in scorer:
                    if progress[end] > best:
                        best = progress[end]
                else:
                    seen.add(end)
                    queue.append(end)
        if state.restart:
            return self.goal_lead(state) + (best if best > -self.GOAL else -self.GOAL / 4)
        if best == self.GOAL and (diagonals != "texas" or state.routes().finish(goal_only=True)):
            return WIN
        if best == -self.GOAL:
            draw = -self.contempt if state.player == self.side else self.contempt
            return -WIN if state.blocked == "loss" else draw
        return best

    def goal(self, state: BounceState, deadline: Deadline) -> Turn | None:
        if state.diagonals != "bounce":
            return state.routes().finish(goal_only=True)
        # Here a turn can draw a diagonal and then bounce off it, which no single route shows.
        seen = {state.free}
        queue: list[tuple[BounceState, Turn]] = [(state, ())]
        for position, turn in queue:
            if route := position.routes().finish(goal_only=True):
                return turn + route
            if deadline.passed():
                break
            if _might_score(position, deadline):
                for direction in DIRECTIONS_IN[position.free[position.ball]]:
                    if deadline.passed():
                        return None
                    if position.refusal(direction):
                        continue
                    after = position.follow((direction,))
                    goes_on = after.player == state.player and len(after.events) == 1
                    if goes_on and after.free not in seen:
                        seen.add(after.free)
                        queue.append((after, (*turn, direction)))
        return None


def _might_score(state: BounceState, deadline: Deadline) -> bool:
    """False if the goal is out of reach even with every diagonal drawn that this turn could draw."""
    pitch, free, offsets = state.pitch, state.free, state.pitch.offsets
    reached, queue = {state.ball}, [state.ball]
    for done, point in enumerate(queue):
        if done % 256 == 255 and deadline.passed():
            return True
        for direction in () if point in pitch.scorer else DIRECTIONS_IN[free[point]]:
            if (end := point + offsets[direction]) in reached:
                continue
            corners = point + offsets[direction - 1], point + offsets[(direction + 1) % 8]
            drawable = direction & 1 and corners[0] in reached and corners[1] in reached
            if drawable or free[end] != UNTOUCHED or pitch.crosses(free, point, direction):
                if pitch.scorer.get(end) == state.player:
                    return True
                reached.add(end)
                # The points beside it have a new corner, so they are looked at again.
                queue += [end, *(end + offset for offset in offsets[::2] if end + offset in reached)]
    return False
