// The market: its wares, the offers for one, and the player's own.
import type { Client } from "../client";
import {
  BrowseMarket_List as List,
  MarketHistory_Fate as Fate,
  MarketSide,
  type Wares_Ware,
} from "../protocol";
import { button, choices, fill, h, pressed, searchInput, table } from "../ui/dom";
import { capitalised, date, gold, matches, number } from "../ui/wording";
import { warePage } from "./market_ware";

const ROWS_MAX = 150;
const PAGES = [
  [List.WARE, "Wares"],
  [List.OWN_OFFERS, "My offers"],
  [List.HISTORY, "History"],
] as const;
const FATES: Record<Fate, string> = {
  [Fate.MADE]: "Offered",
  [Fate.CANCELLED]: "Cancelled",
  [Fate.EXPIRED]: "Expired",
  [Fate.ACCEPTED]: "Done",
};

function sideName(side: MarketSide): string {
  return side === MarketSide.BUY ? "Buy" : "Sell";
}

/** Calls `choose` with a ware that is picked. */
function catalogue(
  { game, pictures }: Client,
  until: AbortSignal,
  choose: (ware: Wares_Ware) => void,
): HTMLElement {
  const list = h("div", "list picks scroll");
  const search = searchInput(() => show());
  const category = h("select", { ariaLabel: "Category", onchange: () => show() });
  const OWNED = "\n";
  let chosen: Wares_Ware | undefined;

  const show = () => {
    const stock = new Map(game.last("market")?.stock.map(({ ware, count }) => [ware, count]));
    const fits = (ware: Wares_Ware) =>
      category.value === OWNED ? stock.has(ware.number) : ["", ware.category].includes(category.value);
    const wares = (game.last("wares")?.wares ?? []).filter(
      (ware) => fits(ware) && matches(ware.name, search.value),
    );
    const row = (ware: Wares_Ware) => {
      const onclick = () => {
        choose((chosen = ware));
        show();
      };
      const picture = h("div", "slot", pictures.item(game.terrain.type(ware.type)?.look ?? 0));
      const owned = h("span", "quiet", stock.has(ware.number) ? number(stock.get(ware.number) ?? 0) : "");
      return pressed(
        h("button", { type: "button", onclick }, picture, h("span", "grow", capitalised(ware.name)), owned),
        ware === chosen,
      );
    };
    wares.sort((a, b) => a.name.localeCompare(b.name));
    fill(
      list,
      ...wares.slice(0, ROWS_MAX).map(row),
      wares.length > ROWS_MAX && h("p", "empty", "Search to see the rest."),
    );
  };
  const showCategories = () => {
    const names = [...new Set(game.last("wares")?.wares.map((ware) => ware.category))].filter(Boolean).sort();
    fill(
      category,
      new Option("All wares", ""),
      new Option("In my depot", OWNED),
      ...names.map((name) => new Option(name)),
    );
  };
  game.watch(["wares"], showCategories, until);
  game.watch(["market", "wares"], show, until);
  return h("div", "catalogue stack", category, search, list);
}

export function showMarket(client: Client): void {
  const { desk, game } = client;
  if (desk.find("market")) return;
  const { body, until } = desk.open("market", {
    title: "Market",
    className: "market",
    onDismiss: () => game.ask("leaveMarket", {}),
  });
  const purse = h("span", "gold");
  const records = h("div", "scroll grow");
  const details = h(
    "div",
    "ware stack",
    h("p", "empty", "Choose a ware to see its offers. Goods come from your depot, and go to its inbox."),
  );
  let page: List = List.WARE;
  let ware: Wares_Ware | undefined;
  let wareLife = new AbortController();

  const browse = () => {
    if (page !== List.WARE || ware) game.ask("browseMarket", { list: page, ware: ware?.number });
  };
  const wares = h(
    "div",
    "columns",
    catalogue(client, until, (chosen) => {
      wareLife.abort();
      wareLife = new AbortController();
      fill(details, ...warePage(client, (ware = chosen), AbortSignal.any([until, wareLife.signal])));
      browse();
    }),
    details,
  );
  const turnTo = (list: List) => {
    page = list;
    wares.hidden = list !== List.WARE;
    records.hidden = !wares.hidden;
    fill(records);
    browse();
  };
  const nameOf = (number: number) =>
    capitalised(game.last("wares")?.wares.find((known) => known.number === number)?.name ?? "");

  game.on(
    "marketOffers",
    ({ ware: listed, offers }) => {
      if (listed !== 0 || page !== List.OWN_OFFERS) return;
      const rows = offers.map((offer) => [
        ...[
          nameOf(offer.ware),
          sideName(offer.side),
          number(offer.amount),
          gold(offer.price),
          date(offer.endsAtMs),
        ],
        button("Cancel", () => game.ask("cancelOffer", { number: offer.number })),
      ]);
      fill(records, table(["Ware", "To", "Amount", "Each", "Ends", ""], rows, "You have no offers."));
    },
    until,
  );
  game.on(
    "marketHistory",
    (history) => {
      if (page !== List.HISTORY) return;
      const rows = history.records.map((record) => [
        ...[nameOf(record.ware), sideName(record.side), number(record.amount), gold(record.price)],
        ...[FATES[record.fate], date(record.atMs)],
      ]);
      fill(
        records,
        table(["Ware", "To", "Amount", "Each", "Outcome", "When"], rows, "You have made no deals."),
      );
    },
    until,
  );
  fill(body, h("div", "row", choices(PAGES, page, turnTo), h("span", "grow"), purse), wares, records);
  turnTo(page);
  const refresh = () => {
    purse.textContent = `You have ${gold(game.last("market")?.money ?? 0)}`;
    browse();
  };
  game.watch(["market"], refresh, until);
}
