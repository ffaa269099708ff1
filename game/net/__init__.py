"""Network play. Nothing here blocks: whoever holds a part calls its `tick` every frame.

docs/network.md describes the protocol.
"""

from typing import Final

PROTOCOL: Final = 1
DEFAULT_PORT: Final = 47474
PORTS: Final = range(1, 65536)
LONGEST_NAME: Final = 20
LONGEST_LINE: Final = 120

HOST: Final = 0
GUEST: Final = 1
"""The two roles. They stay when the sides change."""
