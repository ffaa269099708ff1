"""The release and the working tree play each other over loopback: every game, with each of them hosting.

Run `python -m benchmarks.cross_version` in a clone that has the release's commit.
"""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import permutations
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

RELEASE = "7387c68"
ROOT = Path(__file__).resolve().parents[1]
LOOPBACK = "127.0.0.1"
PATIENCE = 180

GAMES = {
    "paper-soccer": (),
    "paper-grid": ("--level", "generate", "--set", "size=7"),
    "animal-soccer": ("--set", "rolls=10", "--partner", "easy", "--first", "guest"),
}
TEAMS = ("blue", "red")
UNATTENDED = ("--speed", "instant", "--quit-at-end", "--password", "turnip")


class Mismatch(Exception):
    """The two versions do not get on."""


class Version(NamedTuple):
    name: str
    tree: Path

    @property
    def flags(self) -> tuple[str, ...]:
        """The working tree seats a rank, which the release must take for its nearest level."""
        return "--seat", "rank2" if self.tree == ROOT else "easy", *UNATTENDED

    @contextmanager
    def running(self, folder: Path, *words: str | Path) -> Iterator[subprocess.Popen[str]]:
        """A command of this version, with a user's folder of its own in `folder`."""
        environment = os.environ | {
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "PAPER_ARCADE_INTERFACE": LOOPBACK,
            "PAPER_ARCADE_HOME": str(folder / self.name),
        }
        with subprocess.Popen(
            [sys.executable, self.tree / "main.py", *words],
            cwd=self.tree,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def output(self, process: subprocess.Popen[str]) -> str:
        """What a command prints, once it has ended well."""
        printed, errors = process.communicate(timeout=PATIENCE)
        if process.returncode:
            raise Mismatch(f"{self.name} exits with status {process.returncode}: {errors.strip()}")
        return printed


def unpack_release(folder: Path) -> Path:
    archive, tree = folder / "release.zip", folder / "release"
    if subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=ROOT).returncode:
        sys.exit(f"Commit {RELEASE} cannot be unpacked. A shallow clone needs `git fetch --unshallow`.")
    with ZipFile(archive) as files:
        files.extractall(tree)
    return tree


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as server:
        return int(server.getsockname()[1])


def wait_until_listening(host: Version, process: subprocess.Popen[str], port: int) -> None:
    end = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < end:
        with socket.socket() as probe:
            if probe.connect_ex((LOOPBACK, port)) == 0:
                return
        time.sleep(0.05)
    if process.poll() is not None:
        host.output(process)
    raise Mismatch(f"{host.name} does not listen")


def play(game: str, host: Version, guest: Version, folder: Path) -> str:
    """Play one match, compare its records, and say how it went. Raises Mismatch."""
    port, hosts, guests = free_port(), folder / "host.json", folder / "guest.json"
    hosting = ("host", game, *GAMES[game], "--port", str(port), *host.flags)
    with host.running(folder, *hosting, "--record", hosts) as server:
        wait_until_listening(host, server, port)
        with guest.running(folder, "join", f"{LOOPBACK}:{port}", *guest.flags, "--record", guests) as client:
            guest.output(client)
            host.output(server)

    records = {host: json.loads(hosts.read_bytes()), guest: json.loads(guests.read_bytes())}
    old, new = (records[version] for version in sorted(records, key=lambda one: one.tree == ROOT))
    if [seat.get("rank") for seat in new["seats"]].count(2) != 1:
        raise Mismatch("the working tree's record has lost its rank")
    if guest.tree == ROOT:  # a host on the release hears neither a guest's rank nor its team
        old["seats"] = [{"kind": seat["kind"]} for seat in old["seats"]]
        old["options"] = {key: value for key, value in old["options"].items() if key not in TEAMS}
    if different := [key for key in old if not holds(new.get(key), old[key])]:
        raise Mismatch(f"the records differ in {', '.join(different)}")
    if not old["result"]:
        raise Mismatch("the match has no result")

    expected = {"game": game, "moves": old["moves"], "over": True, "winner": old["result"]["winner"]}
    for version, record in ((host, guests), (guest, hosts)):
        with version.running(folder, "check", record, "--json") as checker:
            if not holds(json.loads(version.output(checker)), expected):
                raise Mismatch(f"{version.name} reads another match from the other's record")
    return f"{len(old['moves'])} moves. {old['result']['reason']}"


def holds(new: object, old: object) -> bool:
    """Whether `new` says all that `old` does. A later version may add keys."""
    if isinstance(new, dict) and isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(new, list) and isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def main() -> int:
    failed = False
    with TemporaryDirectory() as name:
        folder = Path(name)
        versions = Version(RELEASE, unpack_release(folder)), Version("working tree", ROOT)
        for game in GAMES:
            for host, guest in permutations(versions):
                try:
                    verdict = f"agreed, {play(game, host, guest, folder / game / host.name)}"
                except (Mismatch, subprocess.TimeoutExpired) as error:
                    failed, verdict = True, f"FAILED, {error}"
                print(f"{game}, {host.name} hosting: {verdict}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
