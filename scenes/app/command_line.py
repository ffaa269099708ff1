"""The command line: its flags, and how a failure is reported."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from io import TextIOWrapper
from pathlib import Path
from typing import NoReturn

from game.cli import commands as headless
from game.cli.commands import PROGRAM
from game.core.cpu_levels import TURN_SECONDS
from game.core.errors import BadInput, either
from game.core.i18n import tr
from game.core.state import SIDES
from game.cpu.engine import LONGEST_TURN
from game.cpu.players import BUILT_IN
from game.match.seats import NOBODY, SEAT_KINDS
from game.net import DEFAULT_PORT, PORTS
from game.registry import GAMES
from game.storage.crash_log import report_crash
from scenes.app import commands as windowed


class Parser(ArgumentParser):
    """Reports a mistake in one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        line = tr("{problem} (see {command} --help)", problem=" ".join(message.split()), command=self.prog)
        self.exit(2, f"{PROGRAM}: {line}\n")


def number(kind: type[float], least: float, most: float) -> Callable[[str], float]:
    """An argument type for numbers in a range."""

    def read(text: str) -> float:
        try:
            if least <= (value := kind(text)) <= most:
                return value
        except ValueError:
            pass
        facts = {"least": least, "most": most, "given": repr(text[:40])}
        if kind is int:
            raise ArgumentTypeError(tr("must be a whole number from {least} to {most}, not {given}", **facts))
        raise ArgumentTypeError(tr("must be a number from {least} to {most}, not {given}", **facts))

    return read


def setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(
            tr("must be OPTION=VALUE, such as width=10, not {given}", given=repr(text[:40]))
        )
    return name.strip(), value


def build_parser() -> Parser:
    parser = Parser(
        prog=PROGRAM, description=tr("Pencil-and-paper games. With no command, the title screen opens.")
    )
    parser.set_defaults(run=windowed.title)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    paired = either(str(game.title) for game in GAMES.values() if game.seats_a_side > 1)

    match = Parser(add_help=False)
    match.add_argument("game", metavar="GAME", help=tr(", ").join(GAMES))
    match.add_argument("--level", metavar="L", help=tr("a level's name, random, or the path of a level file"))
    match.add_argument(
        "--set",
        type=setting,
        action="append",
        default=[],
        metavar="OPTION=VALUE",
        help=tr("override an option"),
    )
    match.add_argument("--seed", type=int, metavar="N", help=tr("fixes the die and the CPU's random choices"))

    window = Parser(add_help=False)
    window.add_argument(
        "--speed", choices=("normal", "instant"), help=tr("instant skips animation and pauses")
    )
    window.add_argument("--quit-at-end", action="store_true", help=tr("exit when the match is over"))
    window.add_argument("--record", type=Path, metavar="FILE", help=tr("keep the match's record in FILE too"))

    command = commands.add_parser("play", parents=[match, window], help=tr("go straight into a match"))
    for flag, default in (("--p1", "human"), ("--p2", "normal")):
        command.add_argument(
            flag, default=default, metavar="SEAT", help=f"{', '.join(SEAT_KINDS)} ({default})"
        )
    for flag, side in zip(("--p3", "--p4"), SIDES, strict=True):
        command.add_argument(
            flag,
            default=NOBODY,
            metavar="SEAT",
            help=tr("{side}'s second seat, in {games}", side=side, games=paired),
        )
    command.set_defaults(run=windowed.play)

    network = Parser(add_help=False)
    network.add_argument("--password", default="", metavar="P", help=tr("what a guest must know"))
    network.add_argument("--seat", default="human", metavar="SEAT", help=f"{', '.join(SEAT_KINDS)} (human)")
    network.add_argument(
        "--partner", default=NOBODY, metavar="SEAT", help=tr("a second seat, in {games}", games=paired)
    )
    network.add_argument("--name", help=tr("what the other side calls you"))

    command = commands.add_parser("host", parents=[match, network, window], help=tr("host a network match"))
    command.add_argument(
        "--port",
        type=number(int, PORTS[0], PORTS[-1]),
        default=DEFAULT_PORT,
        metavar="N",
        help=f"({DEFAULT_PORT})",
    )
    command.add_argument(
        "--first", choices=("host", "guest", "random"), default="host", help=tr("who is Blue (host)")
    )
    command.add_argument(
        "--new", action="store_true", help=tr("do not return to an unfinished match on this port")
    )
    command.set_defaults(run=windowed.host)

    command = commands.add_parser("join", parents=[network, window], help=tr("join a network match"))
    command.add_argument("address", metavar="HOST:PORT", help=tr("a name, an IPv4 address, or [IPv6]:PORT"))
    command.set_defaults(run=windowed.join)

    command = commands.add_parser("open", help=tr("watch a record, or set up a match on a level"))
    command.add_argument("file", type=Path, metavar="FILE")
    command.set_defaults(run=windowed.open_file)

    command = commands.add_parser("check", help=tr("validate records and levels"))
    command.add_argument("files", type=Path, nargs="+", metavar="FILE")
    command.add_argument("--json", action="store_true", help=tr("print a line for each recorded game"))
    command.set_defaults(run=headless.check)

    command = commands.add_parser("arena", parents=[match], help=tr("play two CPUs against each other"))
    for name in "AB":
        command.add_argument(name.lower(), metavar=name, help=either([*BUILT_IN, "cmd:COMMAND"]))
    command.add_argument(
        "--games", type=number(int, 1, 1_000_000), default=100, metavar="N", help=tr("how many (100)")
    )
    command.add_argument(
        "--seconds",
        type=number(float, 0.001, LONGEST_TURN),
        default=TURN_SECONDS,
        metavar="S",
        help=tr("the most that one turn may take ({seconds:g})", seconds=TURN_SECONDS),
    )
    command.add_argument("--json", action="store_true", help=tr("print the result as JSON"))
    command.set_defaults(run=headless.arena)

    command = commands.add_parser(
        "bench", help=tr("measure the speed of the rules, the search and the window")
    )
    command.add_argument(
        "--seconds",
        type=number(float, 0.1, 600),
        default=8.0,
        metavar="S",
        help=tr("of frames in each case (8)"),
    )
    command.add_argument("--theme", default="pencil", help=tr("the theme of the frames (pencil)"))
    command.set_defaults(run=windowed.bench)

    command = commands.add_parser("train", help=tr("train Master's network by self-play"))
    command.add_argument(
        "folder", type=Path, metavar="FOLDER", help=tr("where the run is kept, and resumed from")
    )
    for flag, kind, least, most, initial, meaning in (
        ("--rounds", int, 1, 10**6, 100, tr("the total of rounds, counted from the run's start")),
        ("--games", int, 1, 1000, 500, tr("games in a round")),
        ("--lines", int, 1, 5000, 20, tr("lines searched for each choice")),
        ("--rate", float, 1e-6, 0.1, 0.002, tr("the learning rate")),
        ("--seed", int, 0, 2**32, 1, tr("fixes the whole run")),
    ):
        command.add_argument(
            flag, type=number(kind, least, most), default=initial, metavar="N", help=f"{meaning} ({initial})"
        )
    command.set_defaults(run=headless.train)

    commands.add_parser("engine", help=tr("answer positions as JSON lines")).set_defaults(run=headless.engine)
    return parser


def run(argv: Sequence[str] | None) -> int:
    """Run the command, and return the exit status."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a console may lack some of a name's characters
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
