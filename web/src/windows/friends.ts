// The VIP list: the characters whose logins the player is told of.
import type { Client } from "../client";
import { pointOf } from "../input/gestures";
import { type Friend, Notice_Kind } from "../protocol";
import { fill, form, h, iconButton, submitButton } from "../ui/dom";
import { askText } from "./prompts";

/** Keeps the list from now on, and gives the function that opens its window. */
export function friendList(client: Client): () => void {
  const { desk, game } = client;
  const friends = new Map<bigint, Friend>();
  game.on("entered", () => friends.clear());
  game.on("friendListed", (friend) => friends.set(friend.number, friend));
  game.on("friendRemoved", ({ number }) => friends.delete(number));
  game.on("friendSeen", ({ number, isOnline }) => {
    const friend = friends.get(number);
    if (!friend) return;
    friend.isOnline = isOnline;
    if (friend.notifies)
      queueMicrotask(() =>
        game.notify(`${friend.name} has logged ${isOnline ? "in" : "out"}.`, Notice_Kind.EVENT),
      );
  });

  const row = (friend: Friend) => {
    const { name, number, description, notifies, isOnline } = friend;
    const edit = (change: Partial<Friend>) => game.ask("editFriend", { ...friend, ...change });
    const note = () =>
      askText(client, { title: name, label: "Note", value: description }, (text) =>
        edit({ description: text }),
      );
    const more = iconButton("more", `More for ${name}`, () => undefined);
    more.onclick = (event) => {
      desk.showMenu(pointOf(event), name, [
        { label: "Note…", run: note },
        {
          label: notifies ? "Do not announce logins" : "Announce logins",
          run: () => edit({ notifies: !notifies }),
        },
        { label: "Remove", run: () => game.ask("removeFriend", { number }) },
      ]);
    };
    return h(
      "li",
      "",
      h("span", {
        className: isOnline ? "presence online" : "presence",
        title: isOnline ? "Online" : "Offline",
      }),
      h("div", "grow", h("p", isOnline ? "" : "quiet", name), description && h("p", "quiet", description)),
      isOnline && iconButton("chat", `Message ${name}`, () => game.ask("openPrivateTab", { name })),
      more,
    );
  };

  return () => {
    const list = h("div", "scroll");
    const name = h("input", { required: true, placeholder: "A character's name", ariaLabel: "Name" });
    const add = () => {
      if (game.ask("addFriend", { name: name.value.trim() })) name.value = "";
    };
    const { until } = desk.open(
      "friends",
      { title: "Friends", className: "people" },
      list,
      form("row", add, name, submitButton("Add")),
    );
    const show = () => {
      const sorted = [...friends.values()].sort(
        (a, b) => Number(b.isOnline) - Number(a.isOnline) || a.name.localeCompare(b.name),
      );
      fill(
        list,
        sorted.length > 0
          ? h("ul", "list", ...sorted.map(row))
          : h("p", "empty", "Add a friend, and see when they play."),
      );
    };
    game.watch(["friendListed", "friendRemoved", "friendSeen"], show, until);
  };
}
