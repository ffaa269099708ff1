"""Check Paper Soccer's chance of winning and its range of ratings, on games and players kept out of the fit.

python -m benchmarks.yardstick chance
python -m benchmarks.yardstick players
python -m benchmarks.yardstick ranks --matches 50
"""

import argparse
from collections.abc import Sequence
from math import inf, log
from pathlib import Path
from random import Random
from statistics import fmean

from game.core.deadline import Deadline
from game.core.state import State
from game.core.yardstick import FEWEST_MATCHES, MOST_MATCHES, RatingRange
from game.cpu.players import turn_and_end
from game.paper_soccer.cpu.profiles import PEOPLE
from game.paper_soccer.level import CLASSIC
from game.paper_soccer.master import plain
from game.paper_soccer.yardstick import YARDSTICK
from game.paper_soccer.yardstick.fit import SCALE, shipped
from game.paper_soccer.yardstick.rating import estimate, rating_range
from game.registry import find_game

from .fit_yardstick import Rated, rated
from .rated_games import ARCHIVE, RatedGame, games_by_player, read_games

RANKS = range(2, 7)
BANDS = ((0, 1250), (1250, 1450), (1450, 1650), (1650, 3000))

Forecast = tuple[float, bool]
"""Blue's chance, and whether Blue won."""


def print_scores(name: str, forecasts: Sequence[Forecast]) -> None:
    """A chance is cut to between 1% and 99%, as on the screen."""
    given = [min(0.99, max(0.01, chance if won else 1 - chance)) for chance, won in forecasts]
    log_loss, brier = fmean(-log(each) for each in given), fmean((1 - each) ** 2 for each in given)
    print(f"{name}: {len(given):,} positions, log loss {log_loss:.3f}, Brier score {brier:.3f}")


def print_calibration(forecasts: Sequence[Forecast]) -> None:
    leaders = [(chance, won) if chance >= 0.5 else (1 - chance, not won) for chance, won in forecasts]
    for tenth in range(5, 10):
        if band := [(chance, won) for chance, won in leaders if min(9, int(10 * chance)) == tenth]:
            said, won = (fmean(column) for column in zip(*band, strict=True))
            print(f"  {10 * tenth}% to {10 * tenth + 10}%: {len(band):,}, said {said:.1%}, won {won:.1%}")


def check_chance(archive: Path) -> None:
    on_board: list[Forecast] = []
    off_board: list[Forecast] = []
    late: list[Forecast] = []
    unfitted: list[Forecast] = []
    for game in read_games(archive, "test"):
        states, won = list(game.turn_starts()), game.winner == 0
        forecasts = [(YARDSTICK.chance(state), won) for state in states]
        (on_board if game.end().outcome else off_board).extend(forecasts)
        late += forecasts[-10:]
        unfitted += [((1 + plain.value_of(state) * (1 - 2 * state.player)) / 2, won) for state in states]
    print_scores("Always 50%", [(0.5, won) for _, won in unfitted])
    print_scores("The network's value, read as a chance", unfitted)
    print_scores("The last ten turns", late)
    for name, forecasts in (
        ("All games", on_board + off_board),
        ("Ended on the board", on_board),
        ("Ended by resignation or time", off_board),
    ):
        print_scores(name, forecasts)
        print_calibration(forecasts)


def holds(shown: RatingRange, rating: float) -> bool:
    return shown.low <= min(SCALE.high, max(SCALE.low, rating)) <= shown.high


def mean_rating(matches: Sequence[Rated]) -> float:
    return fmean(rating for rating, _ in matches)


def print_ranges(name: str, groups: Sequence[Sequence[Rated]]) -> None:
    """Each group is the matches of one player."""
    if not groups:
        return
    ratings, traits = [*map(mean_rating, groups)], [[each for _, each in group] for group in groups]
    ranges = [rating_range(shipped(), each) for each in traits]
    print(
        f"{name}: {len(groups)} ranges, {fmean(map(holds, ranges, ratings)):.0%} hold the rating,",
        f"width {fmean(high - low for low, high in ranges):.0f}, mean rating {fmean(ratings):.0f},",
        f"mean estimate {fmean(estimate(shipped(), each).mean for each in traits):.0f}",
        flush=True,
    )


def check_players(archive: Path) -> None:
    sides = games_by_player(archive, "test")
    players = [rated(own) for own in sides]
    for count in (1, 3, FEWEST_MATCHES, 10, MOST_MATCHES):
        print_ranges(f"{count} matches", [own[:count] for own in players if len(own) >= count])
    fives = [own[:FEWEST_MATCHES] for own in players if len(own) >= FEWEST_MATCHES]
    for low, high in BANDS:
        print_ranges(f"  Rated {low} to {high}", [own for own in fives if low <= mean_rating(own) < high])
    unseen = {tuple(game.turns) for game in read_games(archive, "test")}
    players = [rated([(game, side) for game, side in own if tuple(game.turns) in unseen]) for own in sides]
    for count in (1, 2, 3):
        groups = [own[:count] for own in players if len(own) >= count]
        print_ranges(f"{count} matches that the policy network has not seen", groups)


def self_play(rank: int, random: Random) -> RatedGame:
    state: State = CLASSIC.start()
    turns = []
    while not state.outcome:
        moves, state = turn_and_end(find_game(CLASSIC.game), state, f"rank{rank}", Deadline(inf), random)
        turns.append(tuple(map(int, moves)))
    return RatedGame((PEOPLE[rank].rating,) * 2, turns, state.outcome.winner or 0)


def check_ranks(matches: int, random: Random) -> None:
    for rank in RANKS:
        games = [self_play(rank, random) for _ in range(matches)]
        sides = rated([(game, side) for side in (0, 1) for game in games])
        for count in (FEWEST_MATCHES, MOST_MATCHES):
            groups = [sides[first : first + count] for first in range(0, len(sides) - count + 1, count)]
            print_ranges(f"Rank {rank}, {count} matches", groups)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("check", choices=("chance", "players", "ranks"))
    parser.add_argument("--archive", type=Path, default=ARCHIVE, help="games.txt must be beside it")
    parser.add_argument("--matches", type=int, default=50, help="of each rank against itself")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.check == "ranks":
        check_ranks(args.matches, Random(args.seed))
    elif not args.archive.is_file():
        parser.error(f"there is no archive of games at {args.archive}")
    else:
        (check_chance if args.check == "chance" else check_players)(args.archive)


if __name__ == "__main__":
    main()
