// An NPC's shop.
import type { Client } from "../client";
import { showcase } from "../panels/slot";
import type { Shop, Shop_Offer } from "../protocol";
import { button, checkbox, choices, fill, form, h, pressed, searchInput, submitButton } from "../ui/dom";
import { capitalised, gold, matches, ounces } from "../ui/wording";
import { countInput } from "./prompts";

const COUNT_MAX = 100;
const ROWS_MAX = 200;

export function showShop(client: Client, { keeper, keeperName, offers }: Shop): void {
  const { desk, game } = client;
  if (keeper === 0n) return desk.close("shop");
  let isSelling = offers.every(({ buyPrice }) => buyPrice === undefined);
  let chosen: Shop_Offer | undefined;
  const priceOf = (offer: Shop_Offer | undefined) => (isSelling ? offer?.sellPrice : offer?.buyPrice);
  const owned = (offer: Shop_Offer) => Number(game.last("purse")?.goods[offers.indexOf(offer)] ?? 0);

  const list = h("div", "list picks scroll");
  const purse = h("span", "gold");
  const total = h("span", "grow");
  const deal = submitButton("");
  const search = searchInput(() => show());
  const count = countInput(1, COUNT_MAX, () => showTotal());
  const inBags = checkbox("In bags", false);
  const skipsWorn = checkbox("Keep what I wear", true);
  const all = button("All", () => {
    count.set(Math.min(Math.max(chosen ? owned(chosen) : 1, 1), COUNT_MAX));
    showTotal();
  });

  const showTotal = () => {
    const amount = BigInt(count.input.validity.valid ? count.input.valueAsNumber : 0);
    const price = priceOf(chosen);
    total.textContent =
      chosen && price !== undefined ? `${gold(price * amount)} · ${ounces(chosen.weight * amount)}` : "";
    deal.textContent = isSelling ? "Sell" : "Buy";
    deal.disabled = price === undefined;
  };
  const row = (offer: Shop_Offer) => {
    const price = priceOf(offer) ?? 0n;
    const isBeyond = isSelling ? owned(offer) === 0 : price > (game.last("purse")?.money ?? 0n);
    const choose = () => {
      chosen = offer;
      count.set(1);
      show();
    };
    const entry = h(
      "button",
      { type: "button", className: isBeyond ? "locked" : "", onclick: choose },
      Object.assign(showcase(client, offer.sample), { ariaHidden: "true" }),
      h(
        "span",
        "grow",
        capitalised(offer.name),
        isSelling && owned(offer) > 0 && h("span", "quiet", ` × ${owned(offer)}`),
      ),
      h("span", "gold", gold(price)),
    );
    return pressed(entry, offer === chosen);
  };
  const show = () => {
    const listed = offers.filter(
      (offer) => priceOf(offer) !== undefined && matches(offer.name, search.value),
    );
    if (isSelling) listed.sort((a, b) => Math.sign(owned(b)) - Math.sign(owned(a)));
    if (!chosen || !listed.includes(chosen)) {
      chosen = listed[0];
      count.set(1);
    }
    fill(
      list,
      ...listed.slice(0, ROWS_MAX).map(row),
      listed.length === 0 && h("p", "empty", "Nothing of the kind."),
    );
    purse.textContent = `You have ${gold(game.last("purse")?.money ?? 0)}`;
    inBags.element.hidden = isSelling;
    skipsWorn.element.hidden = all.hidden = !isSelling;
    showTotal();
  };
  const submit = () => {
    if (!chosen) return;
    const order = { offer: offers.indexOf(chosen), price: priceOf(chosen), count: count.input.valueAsNumber };
    if (isSelling) game.ask("sell", { ...order, skipsWorn: skipsWorn.input.checked });
    else game.ask("buy", { ...order, inBags: inBags.input.checked });
  };
  const look = () => chosen && game.ask("lookAtOffer", { offer: offers.indexOf(chosen) });
  const sides = choices(
    [
      [false, "Buying"],
      [true, "Selling"],
    ],
    isSelling,
    (side) => {
      isSelling = side;
      count.set(1);
      show();
    },
  );

  const { until } = desk.open(
    "shop",
    { title: `${keeperName}'s shop`, className: "shop", onDismiss: () => game.ask("closeShop", {}) },
    h("div", "row", sides, search),
    list,
    form(
      "stack",
      submit,
      count.element,
      h("div", "row", inBags.element, skipsWorn.element, h("span", "grow"), purse),
      h("div", "row", total, all, button("Look", look), deal),
    ),
  );
  game.watch(["purse"], show, until);
}
