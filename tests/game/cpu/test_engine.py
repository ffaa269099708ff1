"""The engine protocol's replies, byte for byte."""

import json
from io import StringIO
from random import Random

from game.cpu.engine import serve


def reply_to(**request):
    serve([json.dumps({"game": "paper-soccer"} | request).encode()], out := StringIO(), Random(1))
    return out.getvalue()


def test_replies_are_spaced_as_the_manual_shows_them():
    assert reply_to(moves=["0", "4"]) == """{"error": "move 2, '4': A line is already drawn there."}\n"""
    reply = reply_to(moves=["0", "2", "5"], cpu="random")
    assert reply == json.dumps({"moves": json.loads(reply)["moves"]}) + "\n"


def test_a_reply_is_ascii_whatever_the_request_holds():
    reply = reply_to(cpu='Łódź, "🙂": \\')
    assert reply == json.dumps(json.loads(reply)) + "\n" and "Łódź" in json.loads(reply)["error"]
