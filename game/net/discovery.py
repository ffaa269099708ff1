"""Finds the other copies of the game on the local network, with zeroconf in a thread."""

import secrets
from contextlib import suppress
from math import inf
from threading import Event, Thread
from typing import Any

from ..core.errors import one_line
from ..core.i18n import tr
from . import clock

_SERVICE = "_paper-arcade._udp.local."
_ECHO_SECONDS, _RETRY_SECONDS = 6.0, 5.0
_MOST_FOUND, _MOST_ADDRESSES = 128, 4


class Discovery:
    """Announces a UDP port at these addresses, until it is closed."""

    def __init__(self, addresses: list[str], port: int) -> None:
        own = secrets.token_hex(8)  # a new name each time, or an earlier one's farewell would withdraw it
        self.found: dict[str, list[tuple[str, int]]] = {}
        """Where each other copy listens. It is replaced whole, so any thread may read it."""
        self._error = ""
        self._name = f"{own}.{_SERVICE}"
        self._heard_any, self._deadline = False, inf
        self._stop = Event()
        self.thread = Thread(target=self._run, args=(own, addresses, port), name="discovery", daemon=True)
        self.thread.start()

    @property
    def problem(self) -> str:
        """Our own announcement comes back without leaving the machine, so it says nothing of the network."""
        silent = not self._heard_any and clock.now() > self._deadline
        return self._error or (tr("this machine blocks announcements") if silent else "")

    def close(self) -> None:
        self._stop.set()

    def _run(self, own: str, addresses: list[str], port: int) -> None:
        while not self._stop.is_set():
            try:
                self._announce(own, addresses, port)
            except Exception as error:  # whatever stops the library, typed addresses must go on working
                self._error = one_line(str(error)) or type(error).__name__
                self._stop.wait(_RETRY_SECONDS)

    def _announce(self, own: str, addresses: list[str], port: int) -> None:
        from zeroconf import ServiceBrowser, ServiceInfo, Zeroconf

        info = ServiceInfo(_SERVICE, self._name, port, server=f"{own}.local.", parsed_addresses=addresses)
        with Zeroconf(interfaces=addresses) as zeroconf:
            browser = ServiceBrowser(zeroconf, _SERVICE, handlers=[self._changed])
            zeroconf.register_service(info, cooperating_responders=True)  # a random name needs no probing
            self._error, self._deadline = "", clock.now() + _ECHO_SECONDS
            self._stop.wait()
            browser.cancel()

    def _changed(self, zeroconf: Any, service_type: str, name: str, state_change: Any) -> None:
        from zeroconf import Error

        self._heard_any = True
        found = {other: places for other, places in self.found.items() if other != name}
        wanted = state_change.name != "Removed" and name != self._name and not self._stop.is_set()
        with suppress(Error):
            if wanted and (info := zeroconf.get_service_info(_SERVICE, name, timeout=1500)) and info.port:
                found[name] = [(address, info.port) for address in info.parsed_addresses()[:_MOST_ADDRESSES]]
        self.found = dict(list(found.items())[-_MOST_FOUND:])
