// The play screen: it lays out the panels, and opens the windows.
import { Library } from "../art/library";
import type { Client } from "../client";
import { attackNext } from "../input/creature_actions";
import { Hand } from "../input/hand";
import { listenToKeys } from "../input/keys";
import { Walker } from "../input/walker";
import { Game } from "../model/game";
import { Spellbook } from "../model/spellbook";
import type { Session } from "../net/session";
import { battleList } from "../panels/battle";
import { Chat } from "../panels/chat";
import { containers } from "../panels/containers";
import { curtain } from "../panels/curtain";
import { equipment } from "../panels/equipment";
import { Hotbar, HOTKEYS } from "../panels/hotbar";
import { mapView } from "../panels/map_view";
import { minimap } from "../panels/minimap";
import { notices } from "../panels/notices";
import { talkCard } from "../panels/talk";
import { thumbControls } from "../panels/thumbs";
import { vitals } from "../panels/vitals";
import type { Preferences } from "../preferences";
import { Left_Reason, Notice_Kind } from "../protocol";
import { Stage } from "../render/stage";
import { Signal } from "../signal";
import { Desk } from "../ui/desk";
import { fill, h, iconButton, isTyping } from "../ui/dom";
import type { IconName } from "../ui/icons";
import { Pictures } from "../ui/pictures";
import { openChannels } from "../windows/channels";
import { keepLastWords, mourn } from "../windows/death";
import { friendList } from "../windows/friends";
import { openHelp } from "../windows/help";
import { showMarket } from "../windows/market";
import { openOutfits } from "../windows/outfits";
import { openParty } from "../windows/party";
import { openQuests } from "../windows/quests";
import { showShop } from "../windows/shop";
import { openSkills } from "../windows/skills";
import { openSpells } from "../windows/spells";
import { showDialogs, showHouseList, showText } from "../windows/texts";
import { showTrade } from "../windows/trade";

type Commands = Record<string, () => void>;

function openWhatIsTold(client: Client): void {
  const { game, desk, art } = client;
  game.on("entered", () => {
    desk.closeAll();
    client.hand.choose();
    void art.refresh();
  });
  game.on("artChanged", () => void art.refresh());
  game.on("outfits", (outfits) => openOutfits(client, outfits));
  game.on("channels", (channels) => openChannels(client, channels));
  game.on("trade", (trade) => showTrade(client, trade));
  game.on("shop", (shop) => showShop(client, shop));
  game.on("market", () => showMarket(client));
  game.on("marketLeft", () => desk.close("market"));
  game.on("textWindow", (text) => showText(client, text));
  game.on("houseList", (list) => showHouseList(client, list));
  showDialogs(client);
}

/** Adds the windows' keys to `commands`. */
function toolbar(client: Client, chat: Chat, commands: Commands): HTMLElement {
  const { game, desk } = client;
  const windows: [id: string, icon: IconName, title: string, key: string, open: () => void][] = [
    ["skills", "skills", "Skills", "K", () => openSkills(client)],
    ["spells", "spells", "Spells", "B", () => openSpells(client, (text) => chat.compose(text))],
    ["quests", "quests", "Quest log", "L", () => openQuests(client)],
    ["outfits", "body", "Outfit", "O", () => game.ask("showOutfits", {})],
    ["friends", "friends", "Friends", "V", friendList(client)],
    ["party", "party", "Party", "P", () => openParty(client)],
    ["help", "help", "Controls", "H", () => openHelp(client)],
  ];
  const buttons = windows.map(([id, name, title, key, open]) =>
    iconButton(name, `${title} (${key})`, (commands[`Key${key}`] = () => desk.toggle(id, open))),
  );
  return h(
    "nav",
    "toolbar",
    ...buttons,
    iconButton("leave", "Log out", () => game.ask("logOut", {})),
  );
}

function layOut(client: Client, stage: Stage, session: Session): HTMLElement {
  const root = h("div", "play");
  // On a small screen the two sides are drawers.
  const draw = (side: string) => (root.dataset.drawer = side);
  const handle = (side: string, name: IconName, title: string) =>
    iconButton(name, title, () => draw(root.dataset.drawer === side ? "" : side));

  const chat = new Chat(client);
  const hotbar = new Hotbar(client, new Spellbook(client.game));
  const commands: Commands = {
    Space: () => attackNext(client.game),
    Enter: () => chat.focus(),
    NumpadEnter: () => chat.focus(),
  };
  for (let at = 0; at < HOTKEYS; at += 1) commands[`Digit${(at + 1) % 10}`] = () => hotbar.press(at);
  const west = h("aside", "west", minimap(client), battleList(client), chat.element);
  client.hand.prompt.on((prompt) => {
    if (prompt !== undefined) draw("");
  });
  west.addEventListener("reveal", () => draw("west"));

  fill(
    root,
    west,
    h(
      "main",
      "",
      h(
        "div",
        "view",
        mapView(client, stage),
        vitals(client),
        notices(client),
        talkCard(client),
        thumbControls(client),
        curtain(client, session),
      ),
      h(
        "div",
        "bar",
        handle("west", "chat", "Chat and map"),
        hotbar.element,
        handle("east", "back", "Belongings"),
      ),
    ),
    h(
      "aside",
      "east",
      toolbar(client, chat, commands),
      equipment(client),
      containers(client, () => draw("east")),
    ),
    client.desk.element,
  );
  root.oncontextmenu = ({ target }) => isTyping(target);
  listenToKeys(client, commands);
  return root;
}

export interface Parting {
  /** For the player. */
  readonly text: string;
  readonly playsAgain: boolean;
}

/** Until the character has left. Throws Refused if the server will not have it. */
export async function play(session: Session, preferences: Preferences): Promise<Parting> {
  const life = new AbortController();
  const until = life.signal;
  const game = new Game((request) => session.send(request));
  const art = new Library();
  const stage = await Stage.open(game, art);
  const client: Client = {
    ...{ game, art, preferences, until },
    pictures: new Pictures(art),
    desk: new Desk(until),
    hand: new Hand(),
    walker: new Walker(game, () => session.roundTripMs, until),
    wantsHotkey: new Signal(),
  };
  try {
    openWhatIsTold(client);
    fill(document.body, layOut(client, stage, session));
    session.batches.on((updates) => game.apply(updates));
    const lastWords = keepLastWords(game);
    const left = await session.run();
    if (left?.reason === Left_Reason.DIED) return { text: "", playsAgain: await mourn(client, lastWords()) };
    // Who is logged out against their will has just been told why.
    const cause = lastWords().findLast(({ kind }) => kind === Notice_Kind.WARNING)?.text;
    return { text: (left?.reason === Left_Reason.LOGGED_OUT ? cause : left?.text) ?? "", playsAgain: false };
  } finally {
    life.abort();
    art.close();
    stage.destroy();
  }
}
