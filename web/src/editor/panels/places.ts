// Recent places, and the world's towns, houses, waypoints and spawn points.
import { button, fill, h, iconButton } from "../../ui/dom";
import type { Fields, Json, Spot } from "../api";
import type { Bench } from "../bench";
import { recordFields } from "../forms/fields";
import type { Mark } from "../map/feed";
import type { Viewport } from "../map/viewport";

const LISTS = {
  towns: { title: "Towns", one: "town", where: "temple", mark: "temple" },
  houses: { title: "Houses", one: "house", where: "entry", mark: "entry" },
  waypoints: { title: "Waypoints", one: "waypoint", where: "position", mark: "waypoint" },
  spawn_points: { title: "Spawn points nearby", one: "", where: "position", mark: "spawner" },
};
type List = keyof typeof LISTS;
const NAMES = Object.keys(LISTS) as List[];
const SHOWN_MAX = 300;
const MOVED_FAR = 40;

function titleOf(item: Fields): string {
  const choices = Array.isArray(item.choices) ? (item.choices as Fields[]) : undefined;
  const words = choices?.map(({ creature }) => creature) ?? [item.id, item.name];
  return words.filter((word) => typeof word === "string" || typeof word === "number").join(" ");
}

export class Places {
  readonly element = h("div", "panel tree scroll");

  private lists: Record<List, Fields[]> = { towns: [], houses: [], waypoints: [], spawn_points: [] };
  private readonly open = new Set<string>(["recent", "towns"]);
  private near: Spot = [0, 0, 0];

  constructor(
    private readonly bench: Bench,
    private readonly viewport: Viewport,
  ) {
    let { revision } = bench.status.value;
    bench.status.watch((status) => {
      if (revision !== status.revision) void this.refresh();
      revision = status.revision;
    });
    viewport.recent.watch(() => this.show());
    viewport.moved.on(() => {
      const [x, y, z] = viewport.tile;
      const hasLeft = Math.max(Math.abs(x - this.near[0]), Math.abs(y - this.near[1])) > MOVED_FAR;
      if (hasLeft || z !== this.near[2]) void this.refresh();
    });
  }

  get firstTemple(): Spot | undefined {
    return this.lists.towns[0]?.temple as Spot | undefined;
  }

  marks(floor: number): Mark[] {
    return NAMES.flatMap((list) =>
      this.lists[list].map((item) => ({ at: item[LISTS[list].where] as Spot, kind: LISTS[list].mark })),
    ).filter(({ at }) => at[2] === floor);
  }

  async refresh(): Promise<void> {
    this.near = this.viewport.tile;
    const lists = await this.bench.read<Record<List, Fields[]>>("places", { near: this.near });
    if (!lists || JSON.stringify(lists) === JSON.stringify(this.lists)) return;
    this.lists = lists;
    this.show();
  }

  private branch(key: string, label: HTMLElement | string, children: () => HTMLElement[]): HTMLElement {
    const inner = h("div", "branch", ...(this.open.has(key) ? children() : []));
    const element = h("details", { open: this.open.has(key) }, h("summary", "", label), inner);
    element.ontoggle = () => {
      this.open[element.open ? "add" : "delete"](key);
      if (element.open && !inner.hasChildNodes()) fill(inner, ...children());
    };
    return element;
  }

  private show(): void {
    const visit = (at: Spot) => button(at.join(", "), () => this.viewport.goTo(at), "thing");
    const ofList = (list: List) => {
      const { title, one } = LISTS[list];
      const items = this.lists[list];
      if (!one && items.length === 0) return undefined;
      return this.branch(list, `${title} (${items.length})`, () => [
        ...items.slice(0, one ? undefined : SHOWN_MAX).map((item) => this.item(list, item)),
        ...(one ? [button(`Add a ${one}`, () => this.add(list))] : []),
      ]);
    };
    fill(
      this.element,
      this.branch("recent", "Recent", () => this.viewport.recent.value.map(visit)),
      ...NAMES.map(ofList),
    );
  }

  private item(list: List, item: Fields): HTMLElement {
    const { bench } = this;
    const at = item[LISTS[list].where] as Spot;
    const change = (now: Json) => void bench.edit("change_place", { list, was: item, now });
    const shape = bench.hello.attributes.find(({ name }) => name === list)?.shape.parts[0]?.parts[0];
    const paint = () => {
      Object.assign(bench.options, { zone: "house", house: item.id, clears: false });
      bench.tool.value = "select";
      bench.tool.value = "zone";
    };
    const head = h(
      "span",
      "row",
      h("span", "grow", titleOf(item)),
      iconButton("map", `Go to ${titleOf(item)}`, () => this.viewport.goTo(at)),
      iconButton("close", `Remove ${titleOf(item)}`, () => change(null)),
    );
    return this.branch(`${list} ${JSON.stringify(item.id ?? at)}`, head, () => [
      ...(shape ? [recordFields({ bench, names: [] }, shape, item, list, change)] : []),
      ...(list === "houses" ? [button("Paint its tiles", paint)] : []),
    ]);
  }

  private add(list: List): void {
    const { one, where } = LISTS[list];
    const id = Math.max(0, ...this.lists[list].map((item) => Number(item.id ?? 0))) + 1;
    const town = this.lists.towns[0]?.id ?? 0;
    this.bench.pick({
      prompt: `Click the new ${one}'s ${where}.`,
      take: ({ x, y, z }) => {
        const own = list === "waypoints" ? {} : list === "houses" ? { id, town } : { id };
        this.open.add(`${list} ${JSON.stringify(list === "waypoints" ? [x, y, z] : id)}`);
        void this.bench.edit("change_place", {
          list,
          now: { ...own, name: `New ${one}`, [where]: [x, y, z] },
        });
      },
    });
  }
}
