"""Paper Arcade: reads the command line, and opens the window or runs a command."""

import argparse
import multiprocessing
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

PROGRAM = "paper-arcade"


class Parser(argparse.ArgumentParser):
    """Reports a mistake in one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{PROGRAM}: {' '.join(message.split())} (see {self.prog} --help)\n")


def number(kind: type[float], least: float, most: float) -> Callable[[str], float]:
    """An argument type for numbers in a range."""

    def read(text: str) -> float:
        try:
            if least <= (value := kind(text)) <= most:
                return value
        except ValueError:
            pass
        noun = "a whole number" if kind is int else "a number"
        raise argparse.ArgumentTypeError(f"must be {noun} from {least} to {most}, not {text[:40]!r}")

    return read


def setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"must be OPTION=VALUE, such as width=10, not {text[:40]!r}")
    return name.strip(), value


def build_parser() -> Parser:
    from game.cli import commands as headless
    from game.core.cpu_levels import TURN_SECONDS
    from game.cpu.engine import LONGEST_TURN
    from game.cpu.players import BUILT_IN
    from game.match.seats import NOBODY, SEAT_KINDS
    from game.net import DEFAULT_PORT, PORTS
    from game.registry import GAMES
    from scenes.app import commands as windowed

    parser = Parser(
        prog=PROGRAM, description="Pencil-and-paper games. With no command, the title screen opens."
    )
    parser.set_defaults(run=windowed.title)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    match = Parser(add_help=False)
    match.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    match.add_argument("--level", metavar="L", help="a level's name, random, or the path of a level file")
    match.add_argument(
        "--set", type=setting, action="append", default=[], metavar="OPTION=VALUE", help="override an option"
    )
    match.add_argument("--seed", type=int, metavar="N", help="fixes the die and the CPU's whims")

    window = Parser(add_help=False)
    window.add_argument("--speed", choices=("normal", "instant"), help="instant skips animation and pauses")
    window.add_argument("--quit-at-end", action="store_true", help="exit when the match is over")
    window.add_argument("--record", type=Path, metavar="FILE", help="keep the match's record in FILE too")

    command = commands.add_parser("play", parents=[match, window], help="go straight into a match")
    for flag, default in (("--p1", "human"), ("--p2", "normal")):
        command.add_argument(
            flag, default=default, metavar="SEAT", help=f"{', '.join(SEAT_KINDS)} ({default})"
        )
    for flag, side in (("--p3", "Blue"), ("--p4", "Red")):
        command.add_argument(
            flag, default=NOBODY, metavar="SEAT", help=f"{side}'s second seat, in Animal Soccer"
        )
    command.set_defaults(run=windowed.play)

    network = Parser(add_help=False)
    network.add_argument("--password", default="", metavar="P", help="what a guest must know")
    network.add_argument("--seat", default="human", metavar="SEAT", help=f"{', '.join(SEAT_KINDS)} (human)")
    network.add_argument("--partner", default=NOBODY, metavar="SEAT", help="a second seat, in Animal Soccer")
    network.add_argument("--name", help="what the other side calls you")

    command = commands.add_parser("host", parents=[match, network, window], help="host a network match")
    command.add_argument(
        "--port",
        type=number(int, PORTS[0], PORTS[-1]),
        default=DEFAULT_PORT,
        metavar="N",
        help=f"({DEFAULT_PORT})",
    )
    command.add_argument(
        "--first", choices=("host", "guest", "random"), default="host", help="who is Blue (host)"
    )
    command.add_argument(
        "--new", action="store_true", help="do not return to an unfinished match on this port"
    )
    command.set_defaults(run=windowed.host)

    command = commands.add_parser("join", parents=[network, window], help="join a network match")
    command.add_argument("address", metavar="HOST:PORT", help="a name, an IPv4 address, or [IPv6]:PORT")
    command.set_defaults(run=windowed.join)

    command = commands.add_parser("open", help="watch a record, or set up a match on a level")
    command.add_argument("file", type=Path, metavar="FILE")
    command.set_defaults(run=windowed.open_file)

    command = commands.add_parser("check", help="validate records and levels")
    command.add_argument("files", type=Path, nargs="+", metavar="FILE")
    command.add_argument("--json", action="store_true", help="print a line for each recorded game")
    command.set_defaults(run=headless.check)

    command = commands.add_parser("arena", parents=[match], help="play two CPUs against each other")
    for name in "AB":
        command.add_argument(name.lower(), metavar=name, help=f"{', '.join(BUILT_IN)} or cmd:COMMAND")
    command.add_argument(
        "--games", type=number(int, 1, 1_000_000), default=100, metavar="N", help="how many (100)"
    )
    command.add_argument(
        "--seconds",
        type=number(float, 0.001, LONGEST_TURN),
        default=TURN_SECONDS,
        metavar="S",
        help=f"the most that one turn may take ({TURN_SECONDS:g})",
    )
    command.add_argument("--json", action="store_true", help="print the result as JSON")
    command.set_defaults(run=headless.arena)

    command = commands.add_parser("bench", help="measure the speed of the rules, the search and the window")
    command.add_argument(
        "--seconds", type=number(float, 0.1, 600), default=8.0, metavar="S", help="of frames in each case (8)"
    )
    command.add_argument("--theme", default="pencil", help="the theme of the frames (pencil)")
    command.set_defaults(run=windowed.bench)

    command = commands.add_parser("train", help="train Master's network by self-play")
    command.add_argument(
        "folder", type=Path, metavar="FOLDER", help="where the run is kept, and resumed from"
    )
    for flag, kind, least, most, usual, meaning in (
        ("--rounds", int, 1, 10**6, 100, "how many rounds there are to have been"),
        ("--games", int, 1, 1000, 500, "games in a round"),
        ("--lines", int, 1, 5000, 20, "lines searched for each choice"),
        ("--rate", float, 1e-6, 0.1, 0.002, "the learning rate"),
        ("--seed", int, 0, 2**32, 1, "fixes the whole run"),
    ):
        command.add_argument(
            flag, type=number(kind, least, most), default=usual, metavar="N", help=f"{meaning} ({usual})"
        )
    command.set_defaults(run=headless.train)

    commands.add_parser("engine", help="answer positions as JSON lines").set_defaults(run=headless.engine)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    # Installed, this file is paper_arcade/main.py, and `game` and `scenes` lie beside it.
    here = str(Path(__file__).resolve().parent)
    if sys.path[0] != here:
        sys.path.insert(0, here)
    from game.core.errors import BadInput
    from game.storage.crash_log import report_crash

    arguments = build_parser().parse_args(argv)
    try:
        return arguments.run(arguments) or 0
    except BadInput as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails too
        return 1
    except Exception as error:
        print(f"{PROGRAM}: {report_crash(error)}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
