// Those who play, what they say in public, and those who are kept out.
import { button, field, form, h, searchInput, submitButton, table } from "../ui/dom";
import { clock, date, type Desk } from "./desk";
import { live, section } from "./live";

const ROWS_MAX = 200;

function online(desk: Desk, ban: (name: string) => void): HTMLElement {
  const filter = searchInput(() => undefined);
  const read = async () =>
    (await desk.read("players")).filter(({ name, address }) =>
      `${name} ${address}`.toLowerCase().includes(filter.value.trim().toLowerCase()),
    );
  const kick = (name: string) => {
    const reason = prompt(`Kick ${name}, for this reason:`);
    if (reason !== null) void desk.act("kick", { name, reason });
  };
  const list = live("Online", read, (players) => [
    table(
      ["name", "level", "group", "at", "address", ""],
      players.slice(0, ROWS_MAX).map(({ name, level, vocation, group, position, address }) => [
        name,
        `${level} ${vocation}`,
        group,
        position.join(", "),
        address,
        h(
          "div",
          "row acts",
          button("Kick", () => kick(name)),
          button("Ban…", () => ban(name)),
        ),
      ]),
      "Nobody.",
    ),
    players.length > ROWS_MAX &&
      h("p", "quiet", `And ${players.length - ROWS_MAX} more. Search to find them.`),
  ]);
  return section("Online", filter, list);
}

function chat(desk: Desk): HTMLElement {
  const text = h("input", { required: true, maxLength: 255 });
  const send = () =>
    void desk.act("broadcast", { text: text.value }).then((done) => done && (text.value = ""));
  const lines = live(
    "Chat",
    () => desk.read("chat"),
    (all) =>
      all.length === 0
        ? [h("p", "empty", "Nothing has been said.")]
        : all
            .toReversed()
            .map(({ time, name, text }) =>
              h("p", "", h("span", "quiet", `${clock(time)} `), h("b", "", name), `: ${text}`),
            ),
  );
  return section(
    "Said in public",
    form("row", send, field("To every player", text), submitButton("Broadcast")),
    lines,
  );
}

export function people(desk: Desk): HTMLElement {
  const [who, length, reason] = [
    h("input", { required: true }),
    h("input", { value: "7d", required: true }),
    h("input", { maxLength: 255 }),
  ];
  const ban = () => {
    const isAddress = /^[\d.]+(\/\d+)?$|:/.test(who.value.trim());
    void desk.act("ban", {
      [isAddress ? "address" : "name"]: who.value,
      for: length.value.trim(),
      reason: reason.value,
    });
  };
  const bans = live(
    "Bans",
    () => desk.read("bans"),
    (all) => [
      table(
        ["who", "until", "reason", "by", ""],
        all.slice(0, ROWS_MAX).map(({ name, account, address, until, reason, by }) => [
          address ?? name ?? account ?? "",
          until ? date(until) : "for good",
          reason,
          by,
          (address ?? name) !== null &&
            h(
              "div",
              "acts",
              button("Lift", () => void desk.act("unban", address ? { address } : { name })),
            ),
        ]),
        "Nobody is banned.",
      ),
    ],
  );
  const prepareBan = (name: string) => {
    who.value = name;
    reason.focus();
  };
  const banning = form(
    "row",
    ban,
    field("Character or address", who),
    field("For (or forever)", length),
    field("Reason", reason),
    submitButton("Ban"),
  );
  return h(
    "div",
    "columns",
    h("div", "stack", online(desk, prepareBan), section("Bans", banning, bans)),
    chat(desk),
  );
}
