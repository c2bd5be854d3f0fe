// One ware of the market: its offers to sell and to buy, and the form for a new one.
import type { Client } from "../client";
import { type MarketOffers_Offer, MarketSide, type WareDetails_Deals, type Wares_Ware } from "../protocol";
import { checkbox, choices, field, fill, form, h, numberInput, submitButton, table } from "../ui/dom";
import { capitalised, gold, number } from "../ui/wording";

const AMOUNT_MAX = 64_000;

function average(what: string, deals: WareDetails_Deals | undefined): string {
  return deals?.count
    ? ` ${what} ${number(deals.count)} times in 30 days, for ${gold(deals.total / deals.count)} on average.`
    : "";
}

export function warePage({ game }: Client, ware: Wares_Ware, until: AbortSignal): HTMLElement[] {
  const about = h("p", "quiet");
  const books = h("div", "scroll grow");
  game.on(
    "wareDetails",
    ({ ware: told, description, bought, sold }) => {
      if (told === ware.number)
        about.textContent = capitalised(description) + average("Sold", sold) + average("Bought", bought);
    },
    until,
  );

  const row = (offer: MarketOffers_Offer) => {
    const amount = Object.assign(numberInput(1, 1, offer.amount), { ariaLabel: "How many" });
    const accept = () => game.ask("acceptOffer", { number: offer.number, amount: amount.valueAsNumber });
    const action = form(
      "row",
      accept,
      amount,
      h("button", "", offer.side === MarketSide.SELL ? "Buy" : "Sell"),
    );
    return [
      offer.maker || "Anonymous",
      number(offer.amount),
      gold(offer.price),
      offer.maker !== game.player?.info.name && action,
    ];
  };
  game.on(
    "marketOffers",
    ({ ware: listed, offers }) => {
      if (listed !== ware.number) return;
      const book = (side: MarketSide, who: string, empty: string) =>
        table([who, "Amount", "Each", ""], offers.filter((offer) => offer.side === side).map(row), empty);
      fill(
        books,
        book(MarketSide.SELL, "Seller", "Nobody sells this."),
        book(MarketSide.BUY, "Buyer", "Nobody wants this."),
      );
    },
    until,
  );

  let side: MarketSide = MarketSide.SELL;
  const amount = numberInput(1, 1, AMOUNT_MAX);
  const price = Object.assign(numberInput(1, 1, Number.MAX_SAFE_INTEGER), { value: "" });
  const terms = h("p", "quiet");
  const showTerms = () => {
    const { feePercent = 0, feeMin = 0n, feeMax = 0n } = game.last("market") ?? {};
    const isStated = amount.validity.valid && price.validity.valid;
    const total = isStated ? BigInt(amount.valueAsNumber) * BigInt(price.valueAsNumber) : 0n;
    const share = (total * BigInt(feePercent)) / 100n;
    const raised = share < feeMin ? feeMin : share;
    const fee = gold(raised > feeMax ? feeMax : raised);
    terms.textContent = `${isStated ? `${gold(total)} in all. ` : ""}The fee is ${fee}, and is never refunded.`;
  };
  amount.oninput = price.oninput = showTerms;
  showTerms();
  const anonymous = checkbox("Anonymous", false);
  const create = () => {
    const offer = {
      side,
      ware: ware.number,
      amount: amount.valueAsNumber,
      price: BigInt(price.valueAsNumber),
    };
    game.ask("createOffer", { ...offer, isAnonymous: anonymous.input.checked });
  };
  const sides = choices<MarketSide>(
    [
      [MarketSide.SELL, "To sell"],
      [MarketSide.BUY, "To buy"],
    ],
    side,
    (chosen) => (side = chosen),
  );
  const offer = form(
    "row offer",
    create,
    sides,
    field("Amount", amount),
    field("Each", price),
    anonymous.element,
    submitButton("Offer"),
  );
  return [h("h3", "", capitalised(ware.name)), about, books, offer, terms];
}
