"""A server with its operator, who holds each answer to the OpenAPI file."""

import http.client
import json
import subprocess
import unittest
from typing import Any
from urllib.parse import urlencode

import jsonschema  # type: ignore[import]
from native_clients import Client, encoded, log_in
from native_rig import HARBOUR, HOST, PATIENCE, ROOT, Server, folder_of, tessera

ADMIN, HTTP = 7, 9
STATIC = ROOT / "web/static/admin"
# Limits in time that a busy machine must not reach.
PATIENT = "net.handshake_timeout=1m", "net.silence_timeout=10m", "store.unsaved_time_max=10m"
OPENAPI = json.loads((STATIC / "openapi.json").read_text())


def schema_of(path: str, method: str, status: int) -> Any:
    answers = OPENAPI["paths"][path][method]["responses"]
    answer = answers.get(str(status), answers["default"])
    if "$ref" in answer:
        answer = OPENAPI["components"]["responses"][answer["$ref"].split("/")[-1]]
    return answer["content"]["application/json"]["schema"]


class Daemon(Server):
    def __init__(self, case: unittest.TestCase, *settings: str, script: str = "") -> None:
        self.pack = folder_of({"pack.yaml": f"extends: {HARBOUR}\n", "systems/own.lua": script})
        super().__init__(*PATIENT, *settings, pack=self.pack)
        case.addCleanup(self.end)
        self.token = (self.folder / "world.db.token").read_text().strip()

    def end(self) -> None:
        self.process.kill()
        self.process.wait()

    def fetch(
        self, path: str, body: Any = None, port: int = ADMIN, token: str | None = None
    ) -> tuple[int, str]:
        connection = http.client.HTTPConnection(HOST, self.port + port, timeout=PATIENCE)
        headers = {"Authorization": f"Bearer {self.token if token is None else token}"}
        if body is None:
            connection.request("GET", path, headers=headers)
        else:
            connection.request("POST", path, json.dumps(body), headers)
        with connection.getresponse() as answer:
            result = answer.status, answer.read().decode()
        connection.close()
        return result

    def read(self, name: str, **query: Any) -> Any:
        status, text = self.fetch(f"/api/{name}?{urlencode(query)}")
        assert status == 200, text
        jsonschema.validate(json.loads(text), schema_of(f"/api/{name}", "get", status))
        return json.loads(text)

    def post(self, name: str, body: Any) -> str:
        """The status, and the answer's one text."""
        status, text = self.fetch(f"/api/{name}", body)
        jsonschema.validate(json.loads(text), schema_of(f"/api/{name}", "post", status))
        return f"{status} {next(iter(json.loads(text).values()))}"

    def attempt(self, *words: str) -> subprocess.CompletedProcess[str]:
        return tessera("admin", *words, "--port", str(self.port), *self.options)

    def admin(self, *words: str) -> str:
        done = self.attempt(*words)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def metrics(self) -> dict[str, float]:
        lines = self.fetch("/metrics")[1].splitlines()
        return {line.rpartition(" ")[0]: float(line.split()[-1]) for line in lines if line[0] != "#"}

    def player(self, name: str) -> Client:
        client = Client(self)
        client.enter(name)
        return client

    def refusal(self, name: str) -> str:
        """What that character is told instead of entering."""
        client = Client(self)
        client.greet(log_in(name), encoded(play={"character": name}))
        while not (message := client.receive()).HasField("refusal"):
            assert not message.HasField("batch"), "it was let in"
        return str(message.refusal.text)


def say(client: Client, text: str) -> None:
    client.send(encoded(request={"say": {"text": text}}))


def hear(client: Client, part: str) -> str:
    return str(client.wait_for("notice", lambda notice: part in notice.text).text)
