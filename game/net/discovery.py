"""Finds the other copies of the game on the local network, with zeroconf in a thread."""

from contextlib import suppress
from math import inf
from threading import Event, Thread
from typing import Any

from ..core.errors import one_line
from ..core.i18n import tr
from . import clock

_SERVICE = "_paper-arcade._udp.local."
_ECHO_SECONDS = 6.0
_MOST_FOUND, _MOST_ADDRESSES = 128, 4


class Discovery:
    """Announces a UDP port under the name `own`, until it is closed."""

    def __init__(self, own: str, addresses: list[str], port: int) -> None:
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
        """A network that carries announcements brings back at least our own."""
        silent = not self._heard_any and clock.now() > self._deadline
        return self._error or (tr("this network does not carry announcements") if silent else "")

    def close(self) -> None:
        self._stop.set()

    def _run(self, own: str, addresses: list[str], port: int) -> None:
        try:
            from zeroconf import ServiceBrowser, ServiceInfo, Zeroconf

            info = ServiceInfo(_SERVICE, self._name, port, server=f"{own}.local.", parsed_addresses=addresses)
            with Zeroconf(interfaces=addresses) as zeroconf:
                browser = ServiceBrowser(zeroconf, _SERVICE, handlers=[self._changed])
                zeroconf.register_service(info, cooperating_responders=True)  # a random name needs no probing
                self._deadline = clock.now() + _ECHO_SECONDS
                self._stop.wait()
                browser.cancel()
        except Exception as error:  # whatever stops the library, typed addresses must go on working
            self._error = one_line(str(error)) or type(error).__name__

    def _changed(self, zeroconf: Any, service_type: str, name: str, state_change: Any) -> None:
        from zeroconf import Error

        self._heard_any = True
        found = {other: places for other, places in self.found.items() if other != name}
        wanted = state_change.name != "Removed" and name != self._name and not self._stop.is_set()
        with suppress(Error):
            if wanted and (info := zeroconf.get_service_info(_SERVICE, name, timeout=1500)) and info.port:
                found[name] = [(address, info.port) for address in info.parsed_addresses()[:_MOST_ADDRESSES]]
        self.found = dict(list(found.items())[-_MOST_FOUND:])
