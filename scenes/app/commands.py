"""The commands that open a window. pygame, and the network, are loaded only once they are needed."""

import argparse
from collections.abc import Callable
from contextlib import closing
from math import ceil
from typing import TYPE_CHECKING

from game.cli.commands import level_of, seed_of
from game.core.errors import BadInput
from game.core.i18n import tr
from game.cpu.players import check_seats
from game.match.clock import Clock
from game.match.match import Match
from game.match.seats import NOBODY, seats_for, with_helps, with_rank_teams
from game.net.peer import Peer
from game.records.reading import read_file
from game.records.saving import Save
from game.registry import find_game
from game.settings.preferences import Preferences
from game.storage.background_writer import BackgroundWriter
from scenes.app.console import translate_for_dialog
from scenes.app.launch import launch

if TYPE_CHECKING:
    from game.net.player import Player


def title(_: argparse.Namespace) -> None:
    launch()


def play(arguments: argparse.Namespace) -> None:
    game, seed = find_game(arguments.game), seed_of(arguments)
    level = level_of(arguments, seed)
    kinds, seats = [arguments.p1, arguments.p2, arguments.p3, arguments.p4], 2 * game.seats_a_side
    if any(kind != NOBODY for kind in kinds[seats:]):
        raise BadInput(tr("{game} has two seats, --p1 and --p2", game=game.key))
    check_seats(kinds, level)
    named = seats_for(kinds[:seats], Preferences().choices.settings.names)
    level = with_rank_teams(level, named, fixed=dict(arguments.set))
    save = Save(Match(level, with_helps(named, arguments.assist), seed, arguments.partners))
    save.match.clock = Clock.of(ceil(round(arguments.clock * 60, 6)))
    if arguments.record:
        save.copy_to(arguments.record)
    launch(save, arguments.speed == "instant", arguments.quit_at_end)
    save.write_copy()  # so that a copy that could not be kept is an error


def player_of(arguments: argparse.Namespace) -> "Player":
    from game.net.player import Player, clean_name, own_name

    name = clean_name(arguments.name) if arguments.name else own_name(Preferences())
    return Player(name, (arguments.seat, arguments.partner))


def host(arguments: argparse.Namespace) -> None:
    from game.net.host import Host, Offer

    level = level_of(arguments, seed := seed_of(arguments))
    player, fixed = player_of(arguments), tuple(dict(arguments.set))
    offer = Offer(level, player, arguments.port, arguments.password, arguments.first, seed, fixed)
    writer, any_level = BackgroundWriter(), arguments.level == "random"
    peer = Host(offer, writer) if arguments.new else Host.resumed_or_new(offer, writer, any_level)
    play_over_network(arguments, peer)


def join(arguments: argparse.Namespace) -> None:
    from game.net.address import Address
    from game.net.guest import Guest

    address = Address.read(arguments.address)
    scripted = arguments.quit_at_end or arguments.speed == "instant"
    guest = Guest(
        address, player_of(arguments), arguments.password, BackgroundWriter(), attended=not scripted
    )
    play_over_network(arguments, guest, guest.wait_until_joined)


def play_over_network(
    arguments: argparse.Namespace, peer: Peer, connect: Callable[[], None] = lambda: None
) -> None:
    with closing(peer):
        if arguments.record:
            peer.copy_to(arguments.record)
        connect()
        launch(peer, arguments.speed == "instant", arguments.quit_at_end)
    if peer.copied:
        peer.copied.write_copy()
    if peer.failure and not (peer.session and peer.session.match.outcome):
        raise BadInput(peer.failure)


def open_file(arguments: argparse.Namespace) -> None:
    translate_for_dialog()
    launch(read_file(arguments.file))


def bench(arguments: argparse.Namespace) -> None:
    from scenes.app.bench.report import report

    for line in report(arguments.seconds, arguments.theme):
        print(line, flush=True)
