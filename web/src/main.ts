// The way through the screens. A tab that is reloaded goes back to where it was.
import "./styles/index.css";
import { Refused } from "./net/link";
import { greet, logIn } from "./net/lobby";
import { Session } from "./net/session";
import { Preferences } from "./preferences";
import { type Account, Refusal_Reason } from "./protocol";
import { Lobby, messageOf } from "./screens/lobby";
import { play } from "./screens/play";
import { h } from "./ui/dom";

const RETRY_MS = 3000;

const browser = new Preferences("tessera");
// The session key stands for the password, so it goes when the tab does.
const tab = new Preferences("tessera", "sessionStorage");
const lobby = new Lobby(() => browser.get("has played") !== true);

async function patiently<Value>(attempt: () => Promise<Value>): Promise<Value> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Refused && error.refusal.reason !== Refusal_Reason.TRY_LATER) throw error;
      lobby.show(h("p", "empty", `${messageOf(error)} Trying again…`));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

async function account(): Promise<Account> {
  const sessionKey = tab.text("key");
  tab.set("key", undefined);
  const known = sessionKey
    ? await patiently(() => logIn({ sessionKey }))
    : await lobby.admit(await patiently(greet));
  tab.set("key", known.sessionKey);
  browser.set("has played", true);
  return known;
}

async function visit(world: string): Promise<void> {
  if (!tab.text("key") || !tab.text("character")) {
    const chosen = await lobby.choose(await account());
    if (chosen === undefined) tab.set("key", undefined);
    tab.set("character", chosen);
  }
  lobby.complain("");
  const [key, character] = [tab.text("key"), tab.text("character")];
  if (!key || !character) return;
  const session = new Session(key, character);
  session.renewedKey.on((renewed) => tab.set("key", renewed));
  const { text, playsAgain } = await play(session, new Preferences(`tessera/${world}/${character}`));
  if (!playsAgain) tab.set("character", undefined);
  lobby.complain(text);
}

const { world } = await patiently(greet);
lobby.world = world;
for (;;) {
  try {
    await visit(world);
  } catch (error) {
    tab.set("character", undefined);
    lobby.complain(messageOf(error));
  }
}
