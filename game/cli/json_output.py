"""The JSON that commands print."""

import msgspec


def json_line(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
