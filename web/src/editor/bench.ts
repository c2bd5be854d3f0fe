// What the parts of the editor share: the way to the server, what is selected, and the tool in hand.
import { create } from "@bufbuild/protobuf";
import { Library } from "../art/library";
import type { Place } from "../model/places";
import { Preferences } from "../preferences";
import { OutfitSchema } from "../protocol";
import { Signal } from "../signal";
import { Pictures } from "../ui/pictures";
import { CallFailed, post } from "../admin/calls";
import type { Handle, Hello, Pictured, Spot, Status } from "./api";

export type Tool = "select" | "brush" | "box" | "fill" | "erase" | "zone" | "spawn" | "paste";

/** A value, and those who show it. */
export class Watched<Value> {
  private readonly changed = new Signal<Value>();

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set value(next: Value) {
    if (JSON.stringify(next) === JSON.stringify(this.current)) return;
    this.current = next;
    this.changed.emit(next);
  }

  /** Now, and at each change. */
  watch(show: (value: Value) => void): void {
    this.changed.on(show);
    show(this.current);
  }
}

export interface Area {
  readonly from: Spot;
  readonly to: Spot;
}

/** A field waits for a click on the map. */
export interface Picking {
  readonly prompt: string;
  readonly take: (at: Place, thing: Handle | undefined) => void;
}

export class Bench {
  readonly art = new Library();
  readonly pictures = new Pictures(this.art);
  readonly preferences: Preferences;

  readonly status: Watched<Status>;
  readonly tool = new Watched<Tool>("select");
  /** The prefab in hand. */
  readonly prefab = new Watched("");
  readonly thing = new Watched<Handle | undefined>(undefined);
  readonly area = new Watched<Area | undefined>(undefined);
  readonly options = {
    dress: true,
    erases: "top",
    zone: "protection",
    house: 1,
    clears: false,
    interval: "60s",
  };
  picking: Picking | undefined;
  /** The tile of the selected thing, and those of what it names. */
  highlights: { own?: Spot; named: Spot[] } = { named: [] };

  readonly notices = new Signal<{ text: string; isFault: boolean }>();
  /** This page has changed something. */
  readonly edited = new Signal();
  readonly copied = new Signal();
  readonly wantsPlace = new Signal<Spot>();
  readonly wantsPrefab = new Signal<string>();
  readonly wantsTrace = new Signal<{ label: string; subject: { thing: Handle } | { at: Spot } }>();

  private edits: Promise<unknown> = Promise.resolve();

  /** `seat` tells this tab's history from others'. */
  constructor(
    private readonly bearer: string,
    private readonly seat: string,
    public hello: Hello,
  ) {
    this.status = new Watched(hello.status);
    this.preferences = new Preferences(`tessera editor/${hello.pack}`);
  }

  ask<Answer>(name: string, body: object = {}): Promise<Answer> {
    return post(`editor/${name}`, this.bearer, { seat: this.seat, run: this.hello.status.run, ...body });
  }

  /** Gives nothing after a failure, which is shown. */
  async read<Answer>(name: string, body: object = {}): Promise<Answer | undefined> {
    try {
      return await this.ask<Answer>(name, body);
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      this.say(error.message, true);
      return undefined;
    }
  }

  /** Likewise, in the order of asking. `seen` is the revision that the author had before their eyes. */
  edit<Answer = object>(name: string, body: object = {}, seen = this.status.value.revision) {
    const done = this.edits.then(async () => {
      this.say("");
      const answer = await this.read<Answer>(name, { dress: this.options.dress, seen, ...body });
      this.edited.emit();
      return answer;
    });
    this.edits = done;
    return done;
  }

  say(text: string, isFault = false): void {
    this.notices.emit({ text, isFault });
  }

  pick(picking: Picking | undefined): void {
    this.picking = picking;
    this.say(picking ? `${picking.prompt} Escape cancels.` : "");
  }

  select(thing: Handle | undefined): void {
    this.area.value = undefined;
    this.thing.value = thing;
  }

  /** As the arguments of a call, if anything is selected. */
  get selection(): Area | { thing: Handle } | undefined {
    return this.area.value ?? (this.thing.value && { thing: this.thing.value });
  }

  async copy(cut = false): Promise<boolean> {
    const answer = this.selection && (await this.read<{ count: number }>("copy", { ...this.selection, cut }));
    if (!answer) return false;
    this.say(`Copied ${answer.count} ${answer.count === 1 ? "thing" : "things"}.`);
    this.copied.emit();
    return true;
  }

  picture({ look, outfit }: Pictured): HTMLCanvasElement {
    if (!outfit) return this.pictures.item(look ?? 0);
    const { head, body, legs, feet, addons, mount } = outfit;
    return this.pictures.figure(
      create(OutfitSchema, { look: outfit.look, head, body, legs, feet, addons, mount }),
    );
  }
}
