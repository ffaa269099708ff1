"""Proof that a side can win, or score, within some turns against every defence. For any game."""

from collections.abc import Hashable, Iterator, Sequence

from ..core.deadline import Deadline
from ..core.game import Game
from ..core.state import CHANCE, State

Turn = tuple[str, ...]


class Solver:
    """For the side to move at `start`. Where there is a die, `rolls` are the faces of its later turns.

    `left` counts the turns that the side has yet to finish. Methods raise OutOfTime.
    """

    def __init__(
        self, game: Game, start: State, rolls: Sequence[int], deadline: Deadline, exact: bool = False
    ) -> None:
        """`exact` tries every last turn, and so finds one that leaves the other side only losing moves."""
        self._exact = exact
        self._game, self._hooks, self._rolls, self._deadline = game, game.solver_hooks, rolls, deadline
        self.side, self._score = start.player, start.score
        self._cache: dict[tuple[Hashable, int], bool] = {}
        self._killers: dict[tuple[int, int], str] = {}
        self.positions = 0

    def verdict(self, state: State, left: int) -> bool | None:
        """Whether the aim is reached or missed, if that is plain without looking ahead."""
        side = self.side
        if state.outcome:
            return state.outcome.winner == side
        if state.score != self._score:
            return state.score[side] > self._score[side]
        if state.player == CHANCE:
            return None if self._game.side_due(state) == side and self.roll(state, left) else False
        return False if not left and state.player == side else None

    def roll(self, state: State, left: int) -> list[str]:
        """The die's move, if one is given for this turn. Face N is the Nth move of the chance state."""
        return state.moves()[self._rolls[-left] - 1 :][:1] if 0 < left <= len(self._rolls) else []

    def wins(self, state: State, left: int) -> bool:
        """In its last turn the side counts only on a direct finish, so a win that is found is certain."""
        if (verdict := self.verdict(state, left)) is not None:
            return verdict
        if state.player == CHANCE:
            return self.wins(state.play(*self.roll(state, left)), left)
        key = self._hooks.position_key(state), left
        if key not in self._cache:
            self.positions += 1
            self._cache[key] = self._search(state, left)
        return self._cache[key]

    def _search(self, state: State, left: int) -> bool:
        attacking = state.player == self.side
        if self._hooks.finish(state, self._deadline):
            return attacking
        if attacking and left == 1 and not (self._exact or self._hooks.interrupted(state)):
            return False
        moves, killer = state.moves(), self._killers.get((state.player, left))
        first = [killer] if killer in moves else []
        for move in dict.fromkeys([*first, *self._hooks.likely(state), *moves]):
            self._deadline.check()
            after = state.play(move)
            if self.wins(after, left - (attacking and after.player != self.side)) == attacking:
                self._killers[state.player, left] = move
                return attacking
        return not attacking

    def turns(self, state: State) -> Iterator[tuple[Turn, State]]:
        """Each different way to finish the turn, the shortest first."""
        queue: list[tuple[Turn, State]] = [((), state)]
        seen: set[Hashable] = set()
        for turn, position in queue:
            for move in position.moves():
                self._deadline.check()
                after = position.play(move)
                if after.outcome or after.score != state.score:
                    yield (*turn, move), after
                elif (key := self._hooks.position_key(after)) not in seen:
                    seen.add(key)
                    if after.player == state.player:
                        queue.append(((*turn, move), after))
                    else:
                        yield (*turn, move), after

    def winning_turn(self, state: State, left: int) -> Turn | None:
        if finish := self._hooks.finish(state, self._deadline):
            return tuple(finish)
        return next((turn for turn, after in self.turns(state) if self.wins(after, left - 1)), None)

    def defences(self, state: State, left: int) -> Iterator[Turn]:
        """The other side's turns, each losing later than the one before, up to one that does not lose."""
        longest = -1
        for turn, after in self.turns(state):
            if not self.wins(after, left):
                yield turn
                return
            if self.verdict(after, left):
                lasts = 0
            elif self._rolls:
                lasts = left
            else:
                lasts = next(turns for turns in range(1, left + 1) if self.wins(after, turns))
            if lasts > longest:
                longest = lasts
                yield turn
