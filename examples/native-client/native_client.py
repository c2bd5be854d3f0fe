#!/usr/bin/python3
"""Logs in to a Tessera server by its native protocol, walks, and logs out. README.md says how to run it."""

import argparse
import socket
import sys
from collections.abc import Iterator
from importlib import import_module
from typing import Any

# protoc writes these two from the .proto files.
session = import_module("session_pb2")
basics = import_module("basics_pb2")


class Connection:
    """Each message follows its length: four bytes, big-endian."""

    def __init__(self, host: str, port: int) -> None:
        self.stream = socket.create_connection((host, port), timeout=30).makefile("rwb")

    def send(self, **kind: dict[str, Any]) -> None:
        data = session.ClientMessage(**kind).SerializeToString()
        self.stream.write(len(data).to_bytes(4, "big") + data)
        self.stream.flush()

    def read(self, size: int) -> bytes:
        data = self.stream.read(size)
        if len(data) < size:
            sys.exit("The server hung up.")
        return data

    def receive(self) -> Any:
        message = session.ServerMessage.FromString(self.read(int.from_bytes(self.read(4), "big")))
        if message.HasField("refusal"):
            sys.exit(message.refusal.text)
        return message

    def updates(self) -> Iterator[tuple[str, Any]]:
        while True:
            for update in self.receive().batch.updates:
                if kind := update.WhichOneof("kind"):  # None for one that is newer than our files
                    yield kind, getattr(update, kind)


def play(server: Connection, steps: list[int]) -> None:
    player, steps_left, is_placed = 0, len(steps), False
    for kind, update in server.updates():
        if kind == "entered":
            player = update.player
        elif kind == "creature" and update.id == player and not is_placed:
            is_placed = True
            print(f"{update.name} is at {update.position.x},{update.position.y},{update.position.z}")
            server.send(request={"walk": {"steps": steps}})
        elif kind == "creature_moved" and update.id == player:
            print(f"walked to {update.to.x},{update.to.y},{update.to.z}")
            steps_left -= 1
            server.send(request={"ping": {}} if steps_left > 0 else {"log_out": {}})
        elif kind == "heartbeat":
            server.send(request={"ping": {}})
        elif kind == "walk_cancelled":
            sys.exit("The way is blocked.")
        elif kind == "notice":
            print(update.text)
        elif kind == "left":
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=7179)
    parser.add_argument("account")
    parser.add_argument("password")
    parser.add_argument("steps", nargs="+", choices=["north", "east", "south", "west"])
    args = parser.parse_args()

    try:
        server = Connection(args.host, args.port)
        server.send(hello={"versions": [1], "client": "the Python example"})
        print(f"Connected to {server.receive().welcome.world}")
        server.send(log_in={"account": args.account, "password": args.password})
        characters = server.receive().account.characters
        if not characters:
            sys.exit("This account has no character.")
        server.send(play={"character": characters[0].name})
        play(server, [basics.Direction.Value(f"DIRECTION_{step.upper()}") for step in args.steps])
    except OSError as error:
        sys.exit(f"{args.host} port {args.port}: {error}")


if __name__ == "__main__":
    main()
