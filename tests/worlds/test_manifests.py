"""The containers of docker/kubernetes as programs: their arguments, their environment and their probes."""

import re
import subprocess
import unittest
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import]
from worlds_rig import (
    BINARY,
    ENVIRONMENT,
    HERE,
    HOST,
    PASSWORD,
    WORK,
    Program,
    Realm,
    Visitor,
    await_truth,
    must,
)

FOLDER = HERE.parents[1] / "docker/kubernetes"
FIRST_PORT = 7171


def container_of(file: str) -> Any:
    workload = next(yaml.safe_load_all((FOLDER / file).read_text()))
    [container] = workload["spec"]["template"]["spec"]["containers"]
    return container


def environment_of(container: Any, pod: str) -> dict[str, str]:
    """As the kubelet makes it."""
    maps = yaml.safe_load((FOLDER / "kustomization.yaml").read_text())["configMapGenerator"]
    literals = {each["name"]: each["literals"] for each in maps}
    values: dict[str, str] = {}
    for source in container["envFrom"]:
        values.update(line.split("=", 1) for line in literals[source["configMapRef"]["name"]])
    sources = {"fieldRef": {"metadata.name": pod}, "secretKeyRef": {"password": PASSWORD}}
    for entry in container["env"]:
        if "value" in entry:
            values[entry["name"]] = re.sub(r"\$\((\w+)\)", lambda name: values[name[1]], entry["value"])
        else:
            [(kind, source)] = entry["valueFrom"].items()
            values[entry["name"]] = sources[kind][source.get("fieldPath") or source["key"]]
    return values


def run(environment: dict[str, str], *words: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([BINARY, *words], env=environment, cwd=WORK, capture_output=True, text=True)


class Manifests(unittest.TestCase):
    def test_each_variable_is_taken_as_a_setting(self) -> None:
        for file in "worlds.yaml", "gateways.yaml":
            variables = environment_of(container_of(file), "world-0")
            shown = run(ENVIRONMENT | variables, "config", "--given")
            self.assertEqual((shown.returncode, shown.stderr), (0, ""))
            taken = {name: value for value, name in re.findall(r': "(.*)"  # \$(\w+)', shown.stdout)}
            self.assertEqual(taken | {"PGPASSWORD": PASSWORD}, variables)

    def start(self, realm: Realm, file: str, pod: str) -> Program:
        container = container_of(file)
        variables = environment_of(container, pod)
        # What would reach beyond this machine's loopback, or this test's folder.
        ours = {
            "TESSERA_SERVER_BIND": HOST,
            "TESSERA_SERVER_STORE": str(realm.store(pod)),
            "TESSERA_WORLDS_DATABASE": realm.settings[0].partition("=")[2],
        }
        outer = {name: value for name, value in ENVIRONMENT.items() if name != "PGPASSWORD"}
        environment = outer | {name: ours.get(name, value) for name, value in variables.items()}
        program = Program(*container["args"], settings=(), environment=environment)
        self.addCleanup(program.stop)
        ports = {each["name"]: each["containerPort"] - FIRST_PORT for each in container["ports"]}
        for offset in ports.values():
            self.assertIn(f"listens on {HOST} port {program.port + offset}\n", program.log())
        for probe in "startupProbe", "readinessProbe", "livenessProbe":
            request = container[probe]["httpGet"]
            self.assertEqual(ports[request["port"]], 9)
            await_truth(lambda: program.probe(request["path"]) == 200)  # noqa: B023
        return program

    def test_two_worlds_and_a_gateway_run_on_them(self) -> None:
        realm = Realm()
        worlds = [self.start(realm, "worlds.yaml", f"world-{number}") for number in range(2)]
        for world, character in zip(worlds, ("Ann", "Anna"), strict=True):
            # As by kubectl exec.
            words = "account", "add", "ann", "--password=secret", "--character", character
            must(run(world.environment, *words))
            self.assertTrue(Path(world.environment["TESSERA_SERVER_STORE"]).exists())
        gateway = self.start(realm, "gateways.yaml", "gateway-abcde")
        visitor = Visitor("ann")
        listed = visitor.ask(gateway)
        for number, character in enumerate(("Ann", "Anna")):
            place = {"world": f"world-{number}", "port": worlds[number].port + 1}
            self.assertEqual(listed["characters"][character], place)
            self.assertEqual(listed["hosts"][character], f"world-{number}.example.org")
            self.assertTrue(visitor.log_in(gateway, character).still_plays())
