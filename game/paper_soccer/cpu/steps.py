"""What the CPU knows about the rules whose turns have a fixed length: three-step and xrSoccer."""

from math import inf
from operator import itemgetter

from game.core.deadline import Deadline
from game.core.search import WIN
from game.paper_soccer.cpu.knowledge import SoccerKnowledge, Ways, steps_to_goals
from game.paper_soccer.pitch import Masks
from game.paper_soccer.three_step import ThreeStepState, penalty_path
from game.paper_soccer.xr import XrState

StepState = ThreeStepState | XrState


class StepKnowledge(SoccerKnowledge[StepState]):
    width = 8
    carelessness = 0.3

    def __init__(self, state: StepState, cunning: bool) -> None:
        super().__init__(state, cunning)
        self.root_width = 40 if cunning else 12
        self.patience = 6 if isinstance(state, XrState) else 0
        self._to_goal = steps_to_goals(state.pitch)

    def turns(self, state: StepState, width: int, deadline: Deadline) -> list[Ways]:
        """The `width` turns that gain most ground, by a beam search over their steps."""
        if isinstance(state, ThreeStepState) and state.penalty_due:
            return [(way,) for _, way in sorted(self._penalties(state), reverse=True)]
        pitch, ground = state.pitch, self.ground[state.player]
        ended: list[tuple[float, Ways]] = []
        beam: list[tuple[Masks, int, Ways]] = [(state.free, state.ball, ())]
        for left in reversed(range(state.steps_left)):
            steps = []
            for free, point, ways in beam:
                open_ways = state.open_ways(free, point)
                if not open_ways and isinstance(state, XrState):
                    ended.append((ground[point] + left + 1, ways))  # lifted, with steps in hand
                for way in open_ways:
                    end = point + pitch.offsets[way]
                    if left and end not in pitch.scorer:
                        steps.append((ground[end], free, point, (*ways, way)))
                    else:
                        ended.append((ground[end], (*ways, way)))
            steps.sort(key=itemgetter(0), reverse=True)
            beam = []
            for _, free, point, ways in steps[:width]:
                drawn = bytearray(free)
                beam.append((drawn, pitch.draw(drawn, point, ways[-1]), ways))
        if not ended:  # the whole beam ran into a pocket
            return self.turns(state, 4 * width, deadline)
        ended.sort(key=itemgetter(0), reverse=True)
        turns = [ways for _, ways in ended[:width]]
        if self.cunning and isinstance(state, ThreeStepState):
            return list(dict.fromkeys([turns[0], *self._traps(state, width), *turns]))
        return turns

    def _traps(self, state: ThreeStepState, width: int) -> list[Ways]:
        """Turns that win a penalty, by a beam search that prefers cramped points."""
        pitch = state.pitch
        beam = [(state.open_ways(state.free, state.ball), bytearray(state.free), state.ball, Ways())]
        for left in reversed(range(state.steps_left)):
            steps = []
            for open_ways, free, point, ways in beam:
                for way in open_ways:
                    drawn = bytearray(free)
                    end = pitch.draw(drawn, point, way)
                    onward = state.open_ways(drawn, end)
                    if end not in pitch.scorer and (onward or not left):
                        steps.append((onward, drawn, end, (*ways, way)))
            beam = sorted(steps, key=lambda step: len(step[0]))[:width]
        return [ways for _, free, point, ways in beam if not state.has_turn(free, point)]

    def judge(self, state: StepState) -> float:
        """The ground that heading straight for the goal would gain."""
        if isinstance(state, ThreeStepState) and state.penalty_due:
            best = max(self._penalties(state))[0]
        elif self._run_in(state, state.free, state.ball, state.steps_left):
            best = self.GOAL
        else:
            best = self._dash(state, state.free, state.ball, state.steps_left)
        if isinstance(state, XrState):
            return self.lead(state) + best
        return WIN if best == self.GOAL else best

    def goal(self, state: StepState, deadline: Deadline) -> Ways | None:
        if isinstance(state, ThreeStepState) and state.penalty_due:
            value, way = max(self._penalties(state))
            return (way,) if value == self.GOAL else None
        return self._run_in(state, state.free, state.ball, state.steps_left)

    def _penalties(self, state: ThreeStepState) -> list[tuple[float, int]]:
        paths = ((penalty_path(state.pitch, state.ball, way, state.penalty), way) for way in range(8))
        return [(self.ground[state.player][path[-1]], way) for path, way in paths if path]

    def _run_in(self, state: StepState, free: Masks, point: int, steps: int) -> Ways | None:
        """A way into the goal from `point`, in at most `steps`."""
        if self._to_goal[state.player][point] > steps:
            return None
        for way in state.open_ways(free, point):
            drawn = bytearray(free)
            end = state.pitch.draw(drawn, point, way)
            if state.pitch.scorer.get(end) == state.player:
                return (way,)
            if end not in state.pitch.scorer and (rest := self._run_in(state, drawn, end, steps - 1)):
                return (way, *rest)
        return None

    def _dash(self, state: StepState, free: Masks, point: int, steps: int) -> float:
        """The ground reached by always taking the best step that can be followed up."""
        pitch, ground = state.pitch, self.ground[state.player]
        choices = [(ground[point + pitch.offsets[way]], way) for way in state.open_ways(free, point)]
        if not choices and isinstance(state, XrState):
            return ground[point]
        for value, way in sorted(choices, reverse=True):
            if steps == 1 or abs(value) == self.GOAL:
                return value
            drawn = bytearray(free)
            value = self._dash(state, drawn, pitch.draw(drawn, point, way), steps - 1)
            if value > -inf:
                return value
        return -inf
