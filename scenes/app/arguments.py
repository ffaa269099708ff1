"""The commands and their flags."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from game.cli import commands as headless
from game.core.cpu_levels import TURN_SECONDS, abridged
from game.core.errors import PROGRAM, either
from game.core.i18n import tr
from game.core.release import VERSION
from game.core.state import SIDES
from game.cpu.engine import LONGEST_TURN
from game.cpu.players import BUILT_IN
from game.match.clock import LONGEST
from game.match.seats import HELP, NOBODY, PARTNERS, SEAT_KINDS
from game.net import DEFAULT_PORT, PORTS
from game.registry import GAMES
from scenes.app import commands as windowed


class Parser(ArgumentParser):
    """Reports a mistake in one line, without the usage text."""

    commands: Container[str] = ()

    def read(self, words: Sequence[str]) -> Namespace:
        """Files dropped on the program's icon arrive as bare paths. The first is opened."""
        if words and words[0] not in self.commands and all(map(_is_path, words)):
            words = ["open", words[0]]
        return self.parse_args(words)

    def error(self, message: str) -> NoReturn:
        line = tr("{problem} (see {command} --help)", problem=" ".join(message.split()), command=self.prog)
        self.exit(2, f"{PROGRAM}: {line}\n")

    def add_switch(self, flag: str, meaning: str) -> None:
        self.add_argument(flag, action="store_true", help=meaning)

    def add_seat(self, flag: str, default: str, meaning: str = "") -> None:
        kinds = f"{', '.join(abridged(SEAT_KINDS))} ({default})"
        self.add_argument(flag, default=default, metavar="SEAT", help=meaning or kinds)

    def add_number(self, flag: str, default: float, least: float, most: float, meaning: str = "") -> None:
        """It takes whole numbers only, if `default` is an int."""
        read, shown = number(type(default), least, most), f"{meaning} ({default:g})".strip()
        metavar = "S" if flag == "--seconds" else "N"
        self.add_argument(flag, type=read, default=default, metavar=metavar, help=shown)


def _is_path(word: str) -> bool:
    """A file that has gone counts too, so that the error names it and not the commands."""
    path = Path(word)
    return not word.startswith("-") and bool(path.suffix or path.parent.name or os.path.lexists(word))


def number(kind: type[float], least: float, most: float) -> Callable[[str], float]:
    """An argument type for numbers in a range."""

    def read(text: str) -> float:
        with suppress(ValueError):
            if least <= (value := kind(text)) <= most:
                return value
        facts = {"least": least, "most": most, "given": repr(text[:40])}
        if kind is int:
            raise ArgumentTypeError(tr("must be a whole number from {least} to {most}, not {given}", **facts))
        raise ArgumentTypeError(tr("must be a number from {least} to {most}, not {given}", **facts))

    return read


def setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        given = repr(text[:40])
        raise ArgumentTypeError(tr("must be OPTION=VALUE, such as width=10, not {given}", given=given))
    return name.strip(), value


def build_parser() -> Parser:
    about = tr("Pencil-and-paper games. With no command, the title screen opens.")
    parser = Parser(prog=PROGRAM, description=about)
    parser.set_defaults(run=windowed.title)
    about = tr("print the version and exit")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {VERSION}", help=about)
    commands = parser.add_subparsers(title=tr("commands"), metavar="COMMAND")
    parser.commands = commands.choices

    def add(name: str, run: Callable[[Namespace], int | None], meaning: str, *parents: Parser) -> Parser:
        command = commands.add_parser(name, parents=parents, help=meaning)
        command.set_defaults(run=run)
        return command

    paired = either(str(game.title) for game in GAMES.values() if game.seats_a_side > 1)
    helped = either(str(game.title) for game in GAMES.values() if game.has_help)

    match = Parser(add_help=False)
    match.add_argument("game", metavar="GAME", help=tr(", ").join(GAMES))
    match.add_argument("--level", metavar="L", help=tr("a level's name, random, or the path of a level file"))
    about = tr("override an option")
    match.add_argument("--set", type=setting, action="append", default=[], metavar="OPTION=VALUE", help=about)
    match.add_argument("--seed", type=int, metavar="N", help=tr("fixes the die and the CPU's random choices"))

    window = Parser(add_help=False)
    speeds = ("normal", "instant")
    window.add_argument("--speed", choices=speeds, help=tr("instant skips animation and pauses"))
    window.add_switch("--quit-at-end", tr("exit when the match is over"))
    window.add_argument("--record", type=Path, metavar="FILE", help=tr("keep the match's record in FILE too"))

    network = Parser(add_help=False)
    network.add_argument("--password", default="", metavar="P", help=tr("what a guest must know"))
    network.add_seat("--seat", "human")
    network.add_seat("--partner", NOBODY, tr("a second seat, in {games}", games=paired))
    network.add_argument("--name", help=tr("what the other side calls you"))

    command = add("play", windowed.play, tr("go straight into a match"), match, window)
    command.add_seat("--p1", "human")
    command.add_seat("--p2", "normal")
    for flag, side in zip(("--p3", "--p4"), SIDES, strict=True):
        command.add_seat(flag, NOBODY, tr("{side}'s second seat, in {games}", side=side, games=paired))
    about = tr("each person's help in turn, in {games}; the last goes for the rest (odds)", games=helped)
    command.add_argument("--assist", choices=HELP.values, action="append", default=[], help=about)
    about = tr("whether partners split every possession, or have one each (alternate)")
    command.add_argument("--partners", choices=PARTNERS.values, default="alternate", help=about)
    minutes, about = number(float, 0, LONGEST // 60), tr("the minutes that each side has; 0 for no clock (0)")
    command.add_argument("--clock", type=minutes, default=0, metavar="MINUTES", help=about)

    command = add("host", windowed.host, tr("host a network match"), match, network, window)
    command.add_number("--port", DEFAULT_PORT, PORTS[0], PORTS[-1])
    starters = ("host", "guest", "random")
    command.add_argument("--first", choices=starters, default="host", help=tr("who is Blue (host)"))
    command.add_switch("--new", tr("do not return to an unfinished match on this port"))

    command = add("join", windowed.join, tr("join a network match"), network, window)
    command.add_argument("address", metavar="HOST:PORT", help=tr("a name, an IPv4 address, or [IPv6]:PORT"))

    command = add("open", windowed.open_file, tr("watch a record, or set up a match on a level"))
    command.add_argument("file", type=Path, metavar="FILE")

    command = add("check", headless.check, tr("validate records and levels"))
    command.add_argument("files", type=Path, nargs="+", metavar="FILE")
    command.add_switch("--json", tr("print a line for each recorded game"))

    command = add("arena", headless.arena, tr("play two CPUs against each other"), match)
    for name in "AB":
        command.add_argument(name.lower(), metavar=name, help=either([*abridged(BUILT_IN), "cmd:COMMAND"]))
    command.add_number("--games", 100, 1, 1_000_000, tr("how many"))
    command.add_number("--seconds", TURN_SECONDS, 0.001, LONGEST_TURN, tr("the most that one turn may take"))
    command.add_switch("--json", tr("print the result as JSON"))

    command = add("bench", windowed.bench, tr("measure the speed of the rules, the search and the window"))
    command.add_number("--seconds", 8.0, 0.1, 600, tr("of frames in each case"))
    command.add_argument("--theme", default="pencil", help=tr("the theme of the frames (pencil)"))

    command = add("train", headless.train, tr("train Master's network by self-play"))
    about = tr("where the run is kept, and resumed from")
    command.add_argument("folder", type=Path, metavar="FOLDER", help=about)
    command.add_number("--rounds", 100, 1, 10**6, tr("the total of rounds, counted from the run's start"))
    command.add_number("--games", 500, 1, 1000, tr("games in a round"))
    command.add_number("--lines", 20, 1, 5000, tr("lines searched for each choice"))
    command.add_number("--rate", 0.002, 1e-6, 0.1, tr("the learning rate"))
    command.add_number("--seed", 1, 0, 2**32, tr("fixes the whole run"))

    add("engine", headless.engine, tr("answer positions as JSON lines"))
    return parser
