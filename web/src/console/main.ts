// The operator's console.
import "./console.css";
import { post } from "../admin/calls";
import { signIn, signOut } from "../admin/sign_in";
import { tabs } from "../admin/tabs";
import { h, iconButton } from "../ui/dom";
import { clock, date, Desk, messageOf, type Status } from "./desk";
import { live } from "./live";
import { overview, upkeep } from "./overview";
import { people } from "./people";
import { audit, log } from "./records";

function troublesOf({ phase, held_seconds, closed, shutdown }: Status): (string | false)[] {
  return [
    phase === "paused" && "Paused: the world cannot be saved.",
    held_seconds >= 1 && `Standing still for ${Math.round(held_seconds)} s.`,
    closed !== null && "Closed to players.",
    shutdown !== null && `Shuts down at ${clock(shutdown)}.`,
  ];
}

function heading(status: Status | string) {
  if (typeof status === "string") return [h("b", "fault", status)];
  const { name, version, booted, players, memory_bytes } = status;
  document.title = `${name}: Tessera console`;
  const facts = `${players} online, ${Math.round(memory_bytes / 1e6)} MB, up since ${date(booted)}, version ${version}`;
  const troubles = troublesOf(status).map((line) => line && h("b", "fault", line));
  return [h("div", "row", h("h1", "", name), h("span", "quiet", facts), ...troubles)];
}

const desk = await signIn("Tessera console", (bearer) =>
  post("status", bearer, {}).then(() => new Desk(bearer)),
);
const status = live("Status", () => desk.read("status").catch(messageOf), heading);
status.className = "grow";
const panels = {
  Overview: overview(desk),
  Players: people(desk),
  Log: log(desk),
  Audit: audit(desk),
  Upkeep: upkeep(desk),
};
document.body.replaceChildren(
  h(
    "main",
    "console",
    h("header", "row", status, h("a", { href: "./" }, "Editor"), iconButton("leave", "Log out", signOut)),
    tabs("Console", panels).element,
    desk.notice,
  ),
);
