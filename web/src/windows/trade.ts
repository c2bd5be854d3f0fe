// A trade with another player.
import type { Client } from "../client";
import { byId } from "../input/hand";
import { showcase } from "../panels/slot";
import type { Item, Trade, Trade_Side } from "../protocol";
import { button, fill, h } from "../ui/dom";

export function showTrade(client: Client, { partner, partnerName, own, theirs }: Trade): void {
  const { desk, game, hand } = client;
  if (partner === 0n) return desk.close("trade");
  const reject = () => game.ask("rejectTrade", {});
  const pane =
    desk.find("trade") ??
    desk.open("trade", { title: `Trade with ${partnerName}`, className: "trade", onDismiss: reject });

  const slot = (item: Item) =>
    Object.assign(showcase(client, item), { onclick: () => game.ask("look", { thing: byId(item.id) }) });
  const side = (name: string, { items = [], hasAccepted = false }: Partial<Trade_Side> = {}, empty: string) =>
    h(
      "section",
      { className: hasAccepted ? "side accepted" : "side", ariaLabel: name },
      h("h3", hasAccepted ? "done" : "", name),
      items.length > 0 ? h("div", "slots", ...items.map(slot)) : h("p", "empty", empty),
    );
  const offer = (item: { target: ReturnType<typeof byId> } | undefined) =>
    item && game.ask("offerTrade", { item: item.target, partner });
  const hasOffered = Boolean(own?.items.length);
  const accept = button(
    own?.hasAccepted ? "Waiting…" : "Accept",
    () => game.ask("acceptTrade", {}),
    "primary",
  );
  accept.disabled = !hasOffered || !theirs?.items.length || Boolean(own?.hasAccepted);

  fill(
    pane.body,
    side("You give", own, "Drag an item here."),
    side("You get", theirs, hasOffered ? `Waiting for ${partnerName}.` : "It shows once you have offered."),
    h(
      "footer",
      "",
      !hasOffered && button("Choose an item…", () => hand.aim("Offer…", offer)),
      button("Reject", reject),
      accept,
    ),
  );
  hand.receive(pane.body, ({ subject }) => offer(subject));
}
