"""Finds the other copies of the game on the local network, with zeroconf in a thread."""

from collections.abc import Sequence
from threading import Event, Thread
from typing import Any

from game.core.errors import one_line

_SERVICE = "_paper-arcade._udp.local."
_ECHO_SECONDS = 6.0
_MOST_FOUND, _MOST_ADDRESSES = 128, 4


class Discovery:
    """Announces a UDP port under the name `own`, until it is closed."""

    def __init__(self, own: str, addresses: Sequence[str], port: int) -> None:
        self.found: dict[str, list[tuple[str, int]]] = {}
        """Where each other copy listens. It is replaced whole, so any thread may read it."""
        self.problem = ""
        self._name = f"{own}.{_SERVICE}"
        self._echoed = False
        self._stop = Event()
        self.thread = Thread(target=self._run, args=(own, addresses, port), name="discovery", daemon=True)
        self.thread.start()

    def close(self) -> None:
        self._stop.set()

    def _run(self, own: str, addresses: Sequence[str], port: int) -> None:
        try:
            from zeroconf import ServiceBrowser, ServiceInfo, Zeroconf

            info = ServiceInfo(
                _SERVICE, self._name, port, server=f"{own}.local.", parsed_addresses=list(addresses)
            )
            with Zeroconf(interfaces=list(addresses)) as zeroconf:
                browser = ServiceBrowser(zeroconf, _SERVICE, handlers=[self._changed])
                zeroconf.register_service(info, cooperating_responders=True)  # a random name needs no probing
                if not self._stop.wait(_ECHO_SECONDS) and not self._echoed:
                    self.problem = "this network does not carry announcements"
                self._stop.wait()
                browser.cancel()
        except Exception as error:  # whatever stops the library, typed addresses must go on working
            self.problem = one_line(str(error)) or type(error).__name__

    def _changed(self, zeroconf: Any, service_type: str, name: str, state_change: Any) -> None:
        self._echoed, self.problem = True, ""
        found = {other: places for other, places in self.found.items() if other != name}
        wanted = state_change.name != "Removed" and name != self._name and not self._stop.is_set()
        if wanted and (info := _look_up(zeroconf, name)) and info.port:
            found[name] = [(address, info.port) for address in info.parsed_addresses()[:_MOST_ADDRESSES]]
        self.found = dict(list(found.items())[-_MOST_FOUND:])


def _look_up(zeroconf: Any, name: str) -> Any:
    from zeroconf import Error

    try:
        return zeroconf.get_service_info(_SERVICE, name, timeout=1500)
    except Error:
        return None
