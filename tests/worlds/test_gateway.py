"""Two worlds, two gateways and PostgreSQL, and what happens when each of them fails."""

import time
import unittest
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AbstractContextManager

from worlds_rig import Program, Realm, Visitor, await_truth, failure, must, postgres, tessera

UNAVAILABLE = {"refused": "Logins are not possible at the moment. Try again later."}
IN_AN_HOUR = "SELECT now() + '1h'"  # the rig's worlds.offline_after


class Cluster(unittest.TestCase):
    settings: tuple[str, ...] = ()
    realm: Realm
    alpha: Program
    beta: Program
    gateways: list[Program]

    @classmethod
    def setUpClass(cls) -> None:
        cls.realm = realm = Realm(*cls.settings)
        realm.add("111111", Ann="alpha", Anna="beta")
        realm.add("bob", Bob="alpha")
        realm.add("cid", Cid="beta")
        cls.alpha, cls.beta = realm.world("alpha"), realm.world("beta", "net.world_name=The Second")
        cls.gateways = [realm.gateway(), realm.gateway("worlds.name=alpha", "systems.off=[yelling]")]

    @classmethod
    def tearDownClass(cls) -> None:
        for program in cls.alpha, cls.beta, *cls.gateways:
            program.stop()

    def setUp(self) -> None:
        self.await_recovery()
        self.bob = Visitor("bob").log_in(self.gateways[0], "Bob")
        self.cid = Visitor("cid").log_in(self.gateways[1], "Cid")

    def await_recovery(self) -> None:
        """Until both worlds have given a new sign of life, and all four programs can read the accounts."""
        fresh = f"SELECT count(*) FROM worlds WHERE online_until > '{self.realm.sql(IN_AN_HOUR)}'"
        await_truth(lambda: self.realm.sql(fresh) == "2")
        visitor, programs = Visitor("111111"), (self.alpha, self.beta, *self.gateways)
        await_truth(lambda: all("characters" in visitor.ask(program) for program in programs))

    def outlast(self, outage: AbstractContextManager[None], restarted: tuple[Program, ...]) -> None:
        gateway, visitor = self.gateways[0], Visitor("111111")
        key = visitor.ask(gateway)["key"]
        days = int(self.realm.sql("SELECT count(*) FROM premium_changes"))
        self.assertEqual([gateway.probe(path) for path in ("/healthz", "/readyz", "/")], [200, 200, 404])
        with outage:
            self.assertEqual(visitor.ask(gateway), UNAVAILABLE)
            self.assertEqual(
                visitor.order("enter", port=self.alpha.port + 1, character="Ann", key=key), UNAVAILABLE
            )
            self.assertTrue(self.bob.still_plays() and self.cid.still_plays())
            self.assertEqual([gateway.probe(path) for path in ("/healthz", "/readyz")], [200, 503])
            self.bob.say("!premium")
            for program in restarted:
                program.stop()
                program.start()
        self.await_recovery()
        self.assertEqual(gateway.probe("/readyz"), 200)
        self.assertTrue(self.bob.still_plays())
        for character in "Ann", "Anna":
            visitor.log_in(gateway, character)
        await_truth(lambda: int(self.realm.sql("SELECT count(*) FROM premium_changes")) == days + 1)
        self.assertIn("PostgreSQL cannot be reached", self.alpha.log())


class Gateways(Cluster):
    def test_each_lists_both_worlds_and_clients_old_and_new_enter_each(self) -> None:
        for version, offset in (760, 2), (860, 1), (1041, 1), (1098, 1):
            for gateway, character in zip(self.gateways, ("Anna", "Ann"), strict=True):
                visitor = Visitor("111111", version)
                self.assertEqual(
                    visitor.ask(gateway)["characters"],
                    {
                        "Ann": {"world": "alpha", "port": self.alpha.port + offset},
                        "Anna": {"world": "The Second", "port": self.beta.port + offset},
                    },
                )
                self.assertTrue(visitor.log_in(gateway, character).still_plays())
        self.assertIn("not correct", Visitor("bob", password="wrong").ask(self.gateways[0])["refused"])
        old = Visitor("111111", 860, "wrong").order("enter", port=self.alpha.port + 1, character="Ann")
        self.assertIn("not correct", old["refused"])

    def test_a_ticket_opens_only_its_own_characters_and_lapses(self) -> None:
        visitor = Visitor("bob")
        key = visitor.ask(self.gateways[0])["key"]
        for world, character in (self.alpha, "Ann"), (self.beta, "Bob"):
            answer = visitor.order("enter", port=world.port + 1, character=character, key=key)
            self.assertEqual(answer, {"refused": "This account has no character of that name."})
        self.assertNotIn(key, self.realm.sql("SELECT * FROM tickets"))

        hasty = self.realm.gateway("worlds.ticket_lifetime=100ms")
        key = visitor.ask(hasty)["key"]
        time.sleep(0.2)
        answer = visitor.order("enter", port=self.alpha.port + 1, character="Bob", key=key)
        self.assertEqual(answer, {"refused": "Your session has ended. Please log in again."})
        hasty.stop()

    def test_a_ticket_outlives_its_gateway(self) -> None:
        first, second = self.gateways
        visitor = Visitor("111111")
        key = visitor.ask(first)["key"]
        first.kill()
        self.assertIn("entered", visitor.order("enter", port=self.beta.port + 1, character="Anna", key=key))
        self.assertTrue(self.bob.still_plays() and self.cid.still_plays())
        visitor.log_in(second, "Ann")
        first.start()
        visitor.log_in(first, "Ann")

    def test_a_world_is_killed(self) -> None:
        gateway, visitor = self.gateways[0], Visitor("cid")
        self.beta.stop()
        self.beta.start("worlds.offline_after=1s")
        self.beta.kill()
        await_truth(
            lambda: visitor.ask(gateway) == {"refused": "The world The Second is offline. Try again later."}
        )
        self.assertTrue(self.bob.still_plays())
        both = Visitor("111111").log_in(gateway, "Ann").ask(gateway)
        self.assertEqual(both["characters"]["Anna"]["world"], "The Second (offline)")
        self.assertEqual([row["state"] for row in self.realm.table("world", "list")], ["online", "offline"])
        self.assertIn("beta is offline", failure(self.realm.run("world", "move", "Bob", "beta")))
        self.beta.start()
        visitor.log_in(gateway, "Cid")

    def test_postgresql_is_killed(self) -> None:
        self.outlast(postgres().killed(), (self.beta, self.gateways[1]))

    def test_logins_that_meet_the_first_new_connection_wait_for_it(self) -> None:
        gateway, visitors = self.realm.gateway("worlds.timeout=4m"), (Visitor("bob"), Visitor("cid"))
        with postgres().killed():
            self.assertEqual([visitor.ask(gateway) for visitor in visitors], [UNAVAILABLE] * 2)
        with ThreadPoolExecutor() as pool, postgres().frozen():
            answers = [pool.submit(visitor.ask, gateway) for visitor in visitors]
            wait(answers, timeout=1)
        self.assertEqual([list(each.result().get("characters", ())) for each in answers], [["Bob"], ["Cid"]])
        gateway.stop()

    def test_it_says_why_it_cannot_start(self) -> None:
        self.assertIn("worlds.database", failure(tessera("gateway")))
        self.assertIn("cannot listen", failure(self.realm.run("gateway", "--port", str(self.alpha.port))))
        self.assertIn("--port", must(tessera("gateway", "--help")))


class Hanging(Cluster):
    settings = ("worlds.timeout=5s",)

    def test_postgresql_hangs(self) -> None:
        self.outlast(postgres().frozen(), ())
