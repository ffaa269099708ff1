"""The network messages and their decoder. Tags and field names are the protocol, so they must not change."""

from datetime import datetime
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from ..settings.preferences import LONGEST_NAME
from . import LONGEST_LINE, PROTOCOL
from .errors import MalformedMessage, VersionMismatch

MOST_STEPS = 64
"""In one message."""

Count = Annotated[int, Meta(ge=0, le=10**9)]
Role = Literal[0, 1]
Key = Annotated[bytes, Meta(min_length=32, max_length=32)]
Signature = Annotated[bytes, Meta(min_length=64, max_length=64)]
Word = Annotated[str, Meta(max_length=40)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Line = Annotated[str, Meta(max_length=LONGEST_LINE)]
RequestKind = Literal["undo", "rematch", "resign"]


class Tagged(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    """Its tag is its class's name in lower case, unless the class gives another."""


class Request(Tagged, frozen=True, tag="wish", rename={"kind": "what"}):
    """What the sender asks for or agrees to, `by` the role that wants it, after `at` steps."""

    kind: RequestKind
    by: Role
    at: Count


class Move(Tagged, frozen=True):
    seat: Annotated[int, Meta(ge=0, le=3)]
    move: Word
    joined: bool = False


class Commit(Tagged, frozen=True):
    """The hash of the secret of the side that rolls."""

    digest: Key


class Share(Tagged, frozen=True):
    """The other side's part of the roll."""

    value: Key


class Reveal(Tagged, frozen=True):
    secret: Key


class Granted(Tagged, frozen=True, rename={"request": "wish"}):
    request: Request
    when: datetime


Step = Move | Commit | Share | Reveal | Granted


class Hello(Tagged, frozen=True):
    """The only message that is not encrypted. Every version of it begins with `version`."""

    version: int
    key: Key
    host: Key | None = None
    """The host's key for this match, which also names the match."""
    locked: bool = False
    """A host wants a password. From a guest, which the first release ignores: it knows the newer rules."""


class JoinRequest(Tagged, frozen=True, tag="knock"):
    guest: Key
    signature: Signature
    proof: Key | None
    name: Name
    kinds: tuple[Word, Word]
    has_ticket: bool


class Welcome(Tagged, frozen=True):
    signature: Signature
    name: Name
    opening: str
    """The record of the match before its first move."""
    host_side: Role


class Refusal(Tagged, frozen=True):
    why: Literal["password", "guessing", "full", "lost", "foul"]
    detail: Line = ""


class Steps(Tagged, frozen=True):
    start: Count
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=MOST_STEPS)]


class Ack(Tagged, frozen=True, tag="have"):
    """How many steps the sender has saved, and their hash."""

    count: Count
    digest: Key


class Decline(Tagged, frozen=True, rename={"request": "wish"}):
    request: Request


class ChatMessage(Tagged, frozen=True, tag="say"):
    words: Line


class Ping(Tagged, frozen=True):
    pass


class Bye(Tagged, frozen=True):
    pass


Message = Hello | JoinRequest | Welcome | Refusal | Steps | Ack | Request | Decline | ChatMessage | Ping | Bye


class Beacon(Tagged, frozen=True):
    """A datagram by which a player in the lobby shows that they are there, with their latest lines."""

    version: int
    id: Word
    name: Name
    state: Literal["waiting", "hosting", "playing", "gone"]
    game: Word = ""
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    locked: bool = False
    said: Count = 0
    lines: Annotated[tuple[Line, ...], Meta(max_length=3)] = ()


class _Versioned(Struct):
    version: Count = PROTOCOL


T = TypeVar("T")

_VERSION = msgspec.json.Decoder(_Versioned)
MESSAGE: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)
BEACON = msgspec.json.Decoder(Beacon)

encode = msgspec.json.encode


def decode(data: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    """`decoder` is MESSAGE or BEACON. Raises MalformedMessage or VersionMismatch."""
    try:
        if (version := _VERSION.decode(data).version) != PROTOCOL:
            raise VersionMismatch(version)
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise MalformedMessage("a message could not be read") from None
