"""Addresses as people type them, this machine's own, and the sockets for both."""

import errno
import os
import re
import socket
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from ipaddress import IPv4Interface, ip_address
from threading import Thread
from typing import NamedTuple, Self, TypeVar

import ifaddr
import psutil

from ..core.errors import BadInput, os_reason, quoted
from ..core.i18n import lazy, tr
from . import DEFAULT_PORT, PORTS

T = TypeVar("T")

_CONNECT_SECONDS = 2.5
_IN_USE = (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", None))


def read_port(text: str) -> int:
    """Raises BadInput."""
    if not re.fullmatch(r"[0-9]{1,5}", text.strip()) or int(text) not in PORTS:
        raise BadInput(tr("a port is a number from 1 to 65535, not {text}", text=quoted(text)))
    return int(text)


class Address(NamedTuple):
    host: str
    port: int

    @classmethod
    def read(cls, text: str) -> Self:
        """A name, an IPv4 or an IPv6 address, with or without a port. Raises BadInput."""
        host, port = text.strip(), None
        if found := re.fullmatch(r"\[(.*)\](?::(.*))?|([^:]*):([^:]*)", host):
            host, port = found[1] or found[3] or "", found[2] if found[4] is None else found[4]
        elif ":" in host and not _is_numeric(host):
            host, _, port = host.rpartition(":")
        if not (_is_numeric(host) or _is_name(host)):
            refusal = lazy("{text} is not an address, such as den.local, 192.168.1.5:4000 or [::1]:4000")
            raise BadInput(str(refusal.fill(text=quoted(text))))
        return cls(host, DEFAULT_PORT if port is None else read_port(port))

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def _is_numeric(host: str) -> bool:
    try:
        return bool(ip_address(host)) and host.isascii() and host.isprintable()
    except ValueError:
        return False


def _is_name(host: str) -> bool:
    try:
        return bool(re.fullmatch(rb"(?![0-9.]*$)[\w.-]{1,253}", host.encode("idna")))
    except UnicodeError:
        return False


def chosen_interface() -> str:
    """The one address of this machine that the user allows, if they have named one."""
    return os.environ.get("PAPER_ARCADE_INTERFACE", "")


def own_networks() -> list[IPv4Interface]:
    """This machine's IPv4 addresses and networks; loopback only if there is no other. Raises OSError."""
    down = _interfaces_down()
    found = [
        IPv4Interface((ip.ip, ip.network_prefix))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and chosen_interface() in ("", ip.ip) and ip.nice_name not in down
    ]
    return sorted((one for one in found if not one.is_loopback), key=lambda one: one.is_link_local) or found


def _interfaces_down() -> set[str]:
    """One that is switched off or unplugged can keep its address."""
    with suppress(OSError):
        return {name for name, status in psutil.net_if_stats().items() if not status.isup}
    return set()


def listen(port: int) -> socket.socket:
    """A server for IPv4 and IPv6 alike, where the system has both. Raises BadInput."""
    host = chosen_interface()
    both = not host and socket.has_dualstack_ipv6()
    try:
        family = socket.AF_INET6 if both or ":" in host else socket.AF_INET
        server = socket.create_server((host, port), family=family, dualstack_ipv6=both, backlog=128)
    except OSError as error:
        if error.errno in _IN_USE:
            raise BadInput(tr("port {port} is in use; choose another", port=port)) from None
        raise BadInput(
            tr("port {port} cannot be opened ({reason})", port=port, reason=os_reason(error))
        ) from None
    server.setblocking(False)
    return server


def dial(address: Address) -> Future[socket.socket]:
    """Connect in a thread, since looking a name up can take seconds."""
    return in_thread("dial", lambda: socket.create_connection(address, _CONNECT_SECONDS))


def in_thread(name: str, work: Callable[[], T]) -> Future[T]:
    """`work` may raise OSError. Unlike a pool's thread, this one does not hold up the program's exit."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except OSError as error:
            future.set_exception(error)

    Thread(target=run, name=name, daemon=True).start()
    return future
