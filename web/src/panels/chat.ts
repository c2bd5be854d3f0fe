// Chat tabs, and the line to type in.
import type { Client } from "../client";
import { nameActions } from "../input/creature_actions";
import { onPress } from "../input/gestures";
import { Notice_Kind, type Speech, Speech_Tone, Voice } from "../protocol";
import { button, type Child, fill, form, h, iconButton } from "../ui/dom";
import { noticeClass } from "./notices";
import { withKeywords } from "./talk";

const LINES_MAX = 300;
const HISTORY_MAX = 50;
const PRIVATE_TABS_MAX = 20;
const CHARACTERS_MAX = 255;
const VOICES = [
  [Voice.SAY, "Say"],
  [Voice.WHISPER, "Whisper"],
  [Voice.YELL, "Yell"],
] as const;

interface Tab {
  readonly title: string;
  readonly lines: HTMLElement;
  /** How a line that is typed there is said; without it, aloud. */
  readonly address?: { voice: Voice; channel?: number; receiver?: string };
  isUnread: boolean;
}

function newTab(title: string, address?: Tab["address"]): Tab {
  return {
    title,
    address,
    isUnread: false,
    lines: h("div", { className: "lines", role: "log", ariaLabel: title }),
  };
}

export class Chat {
  readonly element: HTMLElement;
  private readonly local = newTab("Local");
  private readonly log = newTab("Log");
  private readonly tabs = new Map([
    ["local", this.local],
    ["log", this.log],
  ]);
  private current = this.local;
  private voice = 0;
  /** The NPC that the player talks with. */
  private partner: string | undefined;
  private readonly history: string[] = [];
  private readonly strip = h("div", { className: "tabs", role: "tablist" });
  private readonly page = h("div", "page");
  private readonly input = h("input", {
    ariaLabel: "Chat",
    maxLength: CHARACTERS_MAX,
    autocomplete: "off",
    enterKeyHint: "send",
  });
  private readonly voiceButton = button("Say", () => {
    this.voice = (this.voice + 1) % VOICES.length;
    this.showTabs();
  });

  constructor(private readonly client: Client) {
    const { game } = client;
    const channels = iconButton("plus", "Channels", () => game.ask("listChannels", {}));
    const line = form("say", () => this.send(), this.voiceButton, this.input);
    this.element = h("section", "panel chat", h("header", "", this.strip, channels), this.page, line);
    this.input.placeholder = matchMedia("(pointer: coarse)").matches
      ? "Say something"
      : "Press Enter to chat";
    this.input.onkeydown = ({ key }) => this.recall(key === "ArrowUp" ? -1 : key === "ArrowDown" ? 1 : 0);
    this.select(this.local);

    game.on("talkEnded", () => (this.partner = undefined));
    game.on("speech", (speech) => this.hear(speech));
    game.on("notice", ({ text, kind }) => {
      if (kind === Notice_Kind.FAILURE) return;
      const isNews =
        kind === Notice_Kind.EVENT || kind === Notice_Kind.WARNING || kind === Notice_Kind.GREETING;
      for (const tab of isNews ? [this.local, this.log] : [this.log])
        this.write(tab, noticeClass(kind), [text]);
    });
    game.on("channelOpened", ({ number, name }) => {
      const tab = this.tab(`#${number}`, name, { voice: Voice.CHANNEL, channel: number });
      if (client.desk.find("channels")) this.select(tab);
      client.desk.close("channels");
    });
    game.on("channelClosed", ({ number }) => this.remove(`#${number}`));
    game.on("privateTab", ({ name }) => {
      this.select(this.privateTab(name));
      client.desk.close("channels");
      this.focus();
    });
    // A new stay begins with no channels open.
    game.on("entered", () => {
      for (const { address } of this.tabs.values()) {
        if (address?.channel !== undefined) game.ask("openChannel", { number: address.channel });
      }
    });
  }

  focus(): void {
    this.element.dispatchEvent(new Event("reveal", { bubbles: true }));
    this.input.focus();
  }

  /** Begins a line for the player to finish. */
  compose(text: string): void {
    this.select(this.local);
    this.input.value = text;
    this.focus();
  }

  private tab(key: string, title: string, address: Tab["address"]): Tab {
    const tab = this.tabs.get(key) ?? newTab(title, address);
    this.tabs.set(key, tab);
    this.showTabs();
    return tab;
  }

  private privateTab(name: string): Tab {
    return this.tab(`@${name.toLowerCase()}`, name, { voice: Voice.MESSAGE, receiver: name });
  }

  private remove(key: string): void {
    const wasCurrent = this.tabs.get(key) === this.current;
    this.tabs.delete(key);
    this.select(wasCurrent ? this.local : this.current);
  }

  private select(tab: Tab): void {
    this.current = tab;
    tab.isUnread = false;
    fill(this.page, tab.lines);
    tab.lines.scrollTop = tab.lines.scrollHeight;
    this.showTabs();
  }

  private showTabs(): void {
    const buttons = [...this.tabs].map(([key, tab]) => {
      const { address, title, isUnread } = tab;
      const close = () => {
        if (address?.channel !== undefined) this.client.game.ask("closeChannel", { number: address.channel });
        this.remove(key);
      };
      const name = Object.assign(
        button(title, () => this.select(tab)),
        { role: "tab", ariaSelected: String(tab === this.current) },
      );
      return h(
        "div",
        isUnread ? "tab unread" : "tab",
        name,
        address && tab === this.current && iconButton("close", `Close ${title}`, close),
      );
    });
    fill(this.strip, ...buttons);
    this.voiceButton.textContent = VOICES[this.voice]?.[1] ?? "";
    this.voiceButton.hidden = this.current.address !== undefined;
  }

  private write(tab: Tab, className: string, content: Child[]): void {
    const { lines } = tab;
    const isAtEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 30;
    const time = new Date().toLocaleTimeString("en", {
      hour: "2-digit",
      minute: "2-digit",
      hourCycle: "h23",
    });
    lines.append(h("p", className, h("time", "", time), ...content));
    if (lines.childElementCount > LINES_MAX) lines.firstElementChild?.remove();
    if (isAtEnd) lines.scrollTop = lines.scrollHeight;
    if (tab === this.current || tab === this.log || tab.isUnread) return;
    tab.isUnread = true;
    this.showTabs();
  }

  private speaker(name: string, level: number): HTMLElement {
    const element = h("b", { title: level > 0 ? `Level ${level}` : "" }, `${name}: `);
    if (level === 0 || name === this.client.game.player?.info.name) return element;
    const menu = (at: { x: number; y: number }) =>
      this.client.desk.showMenu(at, name, nameActions(this.client, name));
    element.className = "player";
    onPress(element, (at) => ({ menu, tap: () => menu(at) }));
    return element;
  }

  private hear({ voice, speaker, level, text, channel, tone, isMonster }: Speech): void {
    if (isMonster || voice === Voice.NOISE) return;
    const { game } = this.client;
    const name = speaker !== "" && this.speaker(speaker, level);
    const isRed = tone === Speech_Tone.RED || voice === Voice.BROADCAST;
    const className = isRed
      ? "warning"
      : tone === Speech_Tone.PROMINENT
        ? "event"
        : Voice[voice].toLowerCase();
    if (voice === Voice.MESSAGE) {
      const isKnown = this.tabs.has(`@${speaker.toLowerCase()}`);
      this.write(
        isKnown || this.tabs.size < PRIVATE_TABS_MAX ? this.privateTab(speaker) : this.local,
        className,
        [name, text],
      );
    } else if (voice === Voice.CHANNEL) {
      this.write(this.tabs.get(`#${channel}`) ?? this.local, className, [name, text]);
    } else {
      if (voice === Voice.NPC && level === 0) this.partner = speaker;
      // Only an NPC's braces are links: a player's stay as they were typed.
      this.write(this.local, className, [
        name,
        ...(voice === Voice.NPC && level === 0
          ? withKeywords(text, (word) => this.mention(speaker, word))
          : [text]),
      ]);
    }
    if (voice === Voice.BROADCAST) game.notify(`${speaker}: ${text}`, Notice_Kind.WARNING);
  }

  // A word of an earlier talk opens a new one.
  private mention(npc: string, word: string): void {
    const { game } = this.client;
    if (this.partner !== npc) game.ask("say", { text: `hi ${npc}`, voice: Voice.NPC });
    game.ask("say", { text: word, voice: Voice.NPC });
  }

  private send(): void {
    const { game } = this.client;
    const text = this.input.value.trim();
    const { address } = this.current;
    if (text !== "" && !game.ask("say", { text, ...(address ?? { voice: VOICES[this.voice]?.[0] }) })) return;
    this.input.value = "";
    this.input.blur();
    if (text === "") return;
    if (text !== this.history.at(-1) && this.history.push(text) > HISTORY_MAX) this.history.shift();
    if (address?.receiver)
      this.write(this.current, "own", [this.speaker(game.player?.info.name ?? "", 0), text]);
    if (this.current === this.log) this.select(this.local);
  }

  private recall(step: number): void {
    if (step === 0) return;
    const at = this.history.lastIndexOf(this.input.value);
    this.input.value = this.history[Math.max((at < 0 ? this.history.length : at) + step, 0)] ?? "";
  }
}
