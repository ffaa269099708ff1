"""Network play. Nothing here blocks: the owner of a Peer or a Lobby calls its `tick` every frame.

docs/network.md describes the protocol.
"""

from typing import Final

from ..settings.preferences import DEFAULT_PORT as DEFAULT_PORT

PROTOCOL: Final = 1
PORTS: Final = range(1, 65536)
LONGEST_LINE: Final = 120

HOST: Final = 0
GUEST: Final = 1
"""The two roles. They stay when the sides change."""
