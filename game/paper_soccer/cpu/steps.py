"""What the CPU knows about the rules whose turns have a fixed length: three-step and xrSoccer."""

from math import inf
from operator import itemgetter

from ...core.deadline import Deadline
from ...core.search import WIN
from ..pitch import Masks
from ..progress import steps_to_goals
from ..three_step import ThreeStepState, penalty_path
from ..xr import XrState
from .model import SoccerModel, Turn

StepState = ThreeStepState | XrState


class StepModel(SoccerModel[StepState]):
    width = 8
    normal_noise = 0.3

    def __init__(self, state: StepState, uses_traps: bool) -> None:
        super().__init__(state, uses_traps)
        self.root_width = 40 if uses_traps else 12
        self.normal_lines = 6 if isinstance(state, XrState) else 0
        self._to_goal = steps_to_goals(state.pitch)

    def turns(self, state: StepState, width: int, deadline: Deadline) -> list[Turn]:
        """The `width` turns that make most progress, by a beam search over their steps."""
        if isinstance(state, ThreeStepState) and state.penalty_due:
            return [(direction,) for _, direction in sorted(self._penalties(state), reverse=True)]
        pitch, progress = state.pitch, self.progress[state.player]
        ended: list[tuple[float, Turn]] = []
        beam: list[tuple[Masks, int, Turn]] = [(state.free, state.ball, ())]
        for left in reversed(range(state.steps_left)):
            steps = []
            for free, point, turn in beam:
                open_directions = state.open_directions(free, point)
                if not open_directions and isinstance(state, XrState):
                    ended.append((progress[point] + left + 1, turn))  # lifted, with steps left
                for direction in open_directions:
                    end = point + pitch.offsets[direction]
                    if left and end not in pitch.scorer:
                        steps.append((progress[end], free, point, (*turn, direction)))
                    else:
                        ended.append((progress[end], (*turn, direction)))
            steps.sort(key=itemgetter(0), reverse=True)
            beam = []
            for _, free, point, turn in steps[:width]:
                drawn = bytearray(free)
                beam.append((drawn, pitch.draw(drawn, point, turn[-1]), turn))
        if not ended:  # the whole beam ran into a pocket
            return self.turns(state, 4 * width, deadline)
        ended.sort(key=itemgetter(0), reverse=True)
        turns = [turn for _, turn in ended[:width]]
        if self.uses_traps and isinstance(state, ThreeStepState):
            return list(dict.fromkeys([turns[0], *self._traps(state, width), *turns]))
        return turns

    def _traps(self, state: ThreeStepState, width: int) -> list[Turn]:
        """Turns that win a penalty, by a beam search that prefers cramped points."""
        pitch = state.pitch
        beam = [(state.open_directions(state.free, state.ball), bytearray(state.free), state.ball, Turn())]
        for left in reversed(range(state.steps_left)):
            steps = []
            for open_directions, free, point, turn in beam:
                for direction in open_directions:
                    drawn = bytearray(free)
                    end = pitch.draw(drawn, point, direction)
                    onward = state.open_directions(drawn, end)
                    if end not in pitch.scorer and (onward or not left):
                        steps.append((onward, drawn, end, (*turn, direction)))
            beam = sorted(steps, key=lambda step: len(step[0]))[:width]
        return [turn for _, free, point, turn in beam if not state.has_turn(free, point)]

    def heuristic(self, state: StepState) -> float:
        """The progress that heading straight for the goal would make."""
        if isinstance(state, ThreeStepState) and state.penalty_due:
            best = max(self._penalties(state))[0]
        elif self._route_to_goal(state, state.free, state.ball, state.steps_left):
            best = self.GOAL
        else:
            best = self._greedy_progress(state, state.free, state.ball, state.steps_left)
        if isinstance(state, XrState) and not (best == self.GOAL and state.next_goal_wins(state.player)):
            return self.goal_lead(state) + best
        return WIN if best == self.GOAL else best

    def goal(self, state: StepState, deadline: Deadline) -> Turn | None:
        if isinstance(state, ThreeStepState) and state.penalty_due:
            value, direction = max(self._penalties(state))
            return (direction,) if value == self.GOAL else None
        return self._route_to_goal(state, state.free, state.ball, state.steps_left)

    def _penalties(self, state: ThreeStepState) -> list[tuple[float, int]]:
        paths = [penalty_path(state.pitch, state.ball, direction, state.penalty) for direction in range(8)]
        progress = self.progress[state.player]
        return [(progress[path[-1]], direction) for direction, path in enumerate(paths) if path]

    def _route_to_goal(self, state: StepState, free: Masks, point: int, steps: int) -> Turn | None:
        """A route into the goal from `point`, in at most `steps`."""
        if self._to_goal[state.player][point] > steps:
            return None
        for direction in state.open_directions(free, point):
            drawn = bytearray(free)
            end = state.pitch.draw(drawn, point, direction)
            if state.pitch.scorer.get(end) == state.player:
                return (direction,)
            if end not in state.pitch.scorer and (rest := self._route_to_goal(state, drawn, end, steps - 1)):
                return (direction, *rest)
        return None

    def _greedy_progress(self, state: StepState, free: Masks, point: int, steps: int) -> float:
        """The progress made by always taking the best step that can be followed up."""
        pitch, progress = state.pitch, self.progress[state.player]
        directions = state.open_directions(free, point)
        choices = [(progress[point + pitch.offsets[direction]], direction) for direction in directions]
        if not choices and isinstance(state, XrState):
            return progress[point]
        for value, direction in sorted(choices, reverse=True):
            if steps == 1 or abs(value) == self.GOAL:
                return value
            drawn = bytearray(free)
            value = self._greedy_progress(state, drawn, pitch.draw(drawn, point, direction), steps - 1)
            if value > -inf:
                return value
        return -inf
