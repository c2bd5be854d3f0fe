// A world with a pack of its own to write to, and an editor that has only the admin port's calls.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { expect } from "@playwright/test";
import type {
  AttributeState,
  AttributeType,
  Handle,
  Json,
  Spot,
  Status,
  Summary,
} from "../../src/editor/api";
import { tilesOf } from "../../src/editor/map/shapes";
import { ALWAYS_DAY, type Rig } from "../fixtures";
import { ROOT, type Server } from "../server";

export const TOKEN = "the-token-of-the-tests";
export const MEADOW = { from: [88, 90, 7] as Spot, to: [116, 110, 7] as Spot };

const DRESSING = ["borders", "joins"];
const SETTINGS = [
  ALWAYS_DAY,
  `admin.token=${TOKEN}`,
  "web.bytes_per_second=0",
  "web.idle_timeout=10m",
  "net.connects_per_minute=0",
];

export interface Inspection extends Summary {
  attributes: AttributeState[];
  names: Summary[];
  members: Summary[];
  is_authored: boolean;
}

/** On a new store. It is yet to be started. */
export function serverOf(rig: Rig, pack: string, ...settings: string[]): Server {
  return rig.server(pack, ...SETTINGS, ...settings);
}

/** A copy that lasts as long as the test. */
export function copyOf(rig: Rig, source = "web/tests/editor/pack"): string {
  const pack = join(rig.server(source).folder, "pack");
  cpSync(resolve(ROOT, source), pack, { recursive: true, dereference: true });
  return pack;
}

export function filesOf(pack: string): Record<string, string> {
  const files = readdirSync(pack, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(
    files.map(({ parentPath, name }) => [
      relative(pack, join(parentPath, name)),
      readFileSync(join(parentPath, name), "latin1"),
    ]),
  );
}

export async function meadow(rig: Rig, ...settings: string[]) {
  const pack = copyOf(rig);
  const server = serverOf(rig, pack, ...settings);
  await server.start();
  return { pack, server, ann: new Caller(server, "ann") };
}

/** What the pack gives on a new store. */
export async function worldOfPack(rig: Rig, pack: string, area = MEADOW): Promise<Record<string, Json>> {
  const server = serverOf(rig, pack);
  await server.start();
  const world = await new Caller(server, "reader").world(area);
  await server.stop();
  expect(server.log).not.toMatch(/warning.*(maps|prefabs)\//);
  return world;
}

export class Caller {
  /** The revision that it knows of. */
  seen = 0;

  constructor(
    private readonly server: Server,
    private readonly seat: string,
    private readonly bearer = TOKEN,
  ) {}

  async attempt(name: string, body: object = {}): Promise<{ status: number; answer: Record<string, Json> }> {
    const response = await fetch(`${this.server.adminAddress}api/editor/${name}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${this.bearer}` },
      body: JSON.stringify({ seat: this.seat, seen: this.seen, ...body }),
    });
    return { status: response.status, answer: (await response.json()) as Record<string, Json> };
  }

  async call<Answer = Record<string, Json>>(name: string, body: object = {}): Promise<Answer> {
    const { status, answer } = await this.attempt(name, body);
    if (status !== 200)
      throw new Error(`${name} ${JSON.stringify(body)}: ${status} ${JSON.stringify(answer)}`);
    return answer as Answer;
  }

  async refusal(name: string, body: object = {}): Promise<string> {
    const { status, answer } = await this.attempt(name, body);
    return `${status} ${typeof answer.error === "string" ? answer.error : ""}`;
  }

  async catchUp(): Promise<Status> {
    const { status } = await this.call<{ status: Status }>("hello");
    this.seen = status.revision;
    return status;
  }

  place(what: Json, ...tiles: Spot[]) {
    return this.call("place", { what, tiles });
  }

  set(thing: Handle, path: string, value: Json) {
    const [attribute, field] = path.split(".");
    return this.call("change", { thing, how: "set", attribute, field, value });
  }

  tile(at: Spot): Promise<Summary[]> {
    return this.call("tile", { at });
  }

  async prefabsAt(at: Spot): Promise<string[]> {
    return (await this.tile(at)).map(({ prefab }) => prefab);
  }

  async find(prefab: string, at: Spot): Promise<Handle> {
    const all = await this.tile(at);
    const thing = all.find((each) => each.prefab.startsWith(prefab))?.thing;
    if (!thing)
      throw new Error(
        `No ${prefab} is among ${JSON.stringify(all.map((each) => each.prefab))} at ${String(at)}.`,
      );
    return thing;
  }

  inspect(thing: Handle): Promise<Inspection> {
    return this.call("inspect", { thing });
  }

  async field(thing: Handle, path: string): Promise<Json | undefined> {
    const [attribute, field = ""] = path.split(".");
    return (await this.inspect(thing)).attributes.find(({ name }) => name === attribute)?.fields?.[field];
  }

  /** Each thing but the creatures, with all its attributes and contents. A handle is what it names, and where. */
  async world(area = MEADOW): Promise<Record<string, Json>> {
    const { attributes } = await this.call<{ attributes: AttributeType[] }>("hello");
    const sealed = new Set(attributes.filter((type) => type.is_sealed).map(({ name }) => name));
    const describe = async ({ thing, prefab, kind }: Summary): Promise<string> => {
      if (!thing || kind === "border") return prefab;
      const { attributes, names, members } = await this.inspect(thing);
      const told = attributes.filter(
        ({ name, fields }) => fields && !sealed.has(name) && !DRESSING.includes(name),
      );
      const spelled = JSON.stringify(Object.fromEntries(told.map(({ name, fields }) => [name, fields])))
        .replaceAll('"', "")
        .replaceAll(/\{\$:(\w+)\}/g, (_, bits) => {
          const named = names.find((each) => each.thing?.$ === bits);
          return named ? `<${named.prefab} ${String(named.at)}>` : "null";
        });
      const isGroup = attributes.some(({ name }) => name === "assembly");
      return `${prefab} ${spelled} [${isGroup ? "" : String(await Promise.all(members.map(describe)))}]`;
    };
    const world: Record<string, Json> = {};
    for (const at of tilesOf(area)) {
      const things = (await this.tile(at)).filter(({ kind }) => kind !== "creature");
      if (things.length > 0) world[String(at)] = (await Promise.all(things.map(describe))).sort();
    }
    const places = await this.call<Record<string, Json[]>>("places", { near: area.from });
    for (const [name, list] of Object.entries(places))
      world[name] = list.map((item) => JSON.stringify(item)).sort();
    return world;
  }
}
