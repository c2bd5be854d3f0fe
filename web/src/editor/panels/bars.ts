// The bars around the map.
import { button, checkbox, type Child, fill, form, h, iconButton, pressed } from "../../ui/dom";
import { parseSpot } from "../api";
import type { Bench, Tool } from "../bench";
import { save, TOOL_KEYS } from "../keys";
import type { Feed } from "../map/feed";
import type { Pointer } from "../map/pointer";
import type { Viewport } from "../map/viewport";
import { signOut } from "../../admin/sign_in";

const TOOLS: Record<Tool, [name: string, help: string]> = {
  select: [
    "Select",
    "Click a thing, again for the next under it; drag it to move it; drag elsewhere for an area",
  ],
  brush: ["Brush", "Click or drag to place the prefab"],
  box: ["Box", "Drag a rectangle of the prefab. A wall goes round its edge; Shift swaps that"],
  fill: ["Fill", "Spread the ground over all like the one clicked, as far as walls"],
  erase: ["Erase", "Click or drag; with Shift, a rectangle"],
  zone: ["Zone", "Drag a rectangle to mark it"],
  spawn: ["Spawn", "Click where the creature is to live"],
  paste: ["Paste", "Click to place what was copied"],
};
const ERASINGS = { top: "the top thing", things: "all but the ground", all: "everything" };
const ZONES = {
  protection: "protection",
  no_pvp: "no PvP",
  pvp: "PvP",
  no_logout: "no logout",
  house: "house",
};

function menu(
  label: string,
  options: Record<string, string>,
  chosen: string,
  choose: (value: string) => void,
) {
  const entries = Object.entries(options).map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  const element = h("select", { ariaLabel: label, onchange: () => choose(element.value) }, ...entries);
  return element;
}

export function topBar(bench: Bench, viewport: Viewport): HTMLElement {
  const where = h("input", { ariaLabel: "Go to", placeholder: "x, y, z", size: 14 });
  const go = () => {
    const at = parseSpot(where.value, viewport.floor);
    if (!at) return bench.say("Write a position like 100, 100, 7.", true);
    where.blur();
    viewport.goTo(at);
  };
  const floor = h("output", { ariaLabel: "Floor" });
  const zoom = h("output", { ariaLabel: "Zoom" });
  const showView = () => {
    if (document.activeElement !== where) where.value = viewport.tile.join(", ");
    floor.textContent = `Floor ${viewport.floor}`;
    zoom.textContent = `${viewport.zoom * 100}%`;
  };
  viewport.moved.on(showView);
  showView();

  const others = h("span", "quiet grow");
  const undo = button("Undo", () => void bench.edit("undo"));
  const redo = button("Redo", () => void bench.edit("redo"));
  const reload = () =>
    void bench.edit("reload").then((done) => done && bench.say("The prefabs and scripts are reloaded."));
  const saver = button("Save to pack", () => void save(bench), "primary");
  bench.status.watch((status) => {
    Object.assign(undo, { disabled: status.undo === null, title: status.undo ?? "" });
    Object.assign(redo, { disabled: status.redo === null, title: status.redo ?? "" });
    saver.disabled = !status.is_unsaved;
    others.textContent = status.others.length > 0 ? `Also editing: ${status.others.join(", ")}` : "";
  });
  return h(
    "header",
    "top",
    h("h2", "", bench.hello.pack),
    form("row", go, where, h("button", "", "Go")),
    h(
      "div",
      "row",
      iconButton("up", "Floor up", () => viewport.climb(-1)),
      floor,
      iconButton("down", "Floor down", () => viewport.climb(1)),
    ),
    h(
      "div",
      "row",
      iconButton("minus", "Zoom out", () => viewport.zoomBy(-1)),
      zoom,
      iconButton("plus", "Zoom in", () => viewport.zoomBy(1)),
    ),
    others,
    undo,
    redo,
    button("Reload pack", reload),
    saver,
    h("a", { href: "console" }, "Console"),
    iconButton("leave", `Log out ${bench.hello.caller}`, signOut),
  );
}

export function toolBar(bench: Bench): HTMLElement {
  const { options } = bench;
  const tools = h("div", { className: "choices", role: "toolbar", ariaLabel: "Tools" });
  const own = h("div", "row");

  const optionsOf = (tool: Tool): Child[] => {
    const dress = checkbox("Borders and joins", options.dress, (on) => (options.dress = on)).element;
    if (tool === "erase")
      return [menu("What to erase", ERASINGS, options.erases, (value) => (options.erases = value))];
    if (tool === "spawn") {
      const interval = h("input", { ariaLabel: "Respawn after", value: options.interval, size: 4 });
      interval.onchange = () => (options.interval = interval.value);
      return [h("span", "quiet", "Respawn after"), interval];
    }
    if (tool !== "zone") return [dress];
    const house = h("input", { type: "number", ariaLabel: "House", min: "0", value: String(options.house) });
    Object.assign(house, {
      hidden: options.zone !== "house",
      onchange: () => (options.house = Number(house.value)),
    });
    const choose = (zone: string) => (house.hidden = (options.zone = zone) !== "house");
    return [
      menu("Zone", ZONES, options.zone, choose),
      house,
      checkbox("Clear", options.clears, (on) => (options.clears = on)).element,
    ];
  };

  bench.tool.watch((current) => {
    const each = (tool: Tool) => {
      const [name, help] = TOOLS[tool];
      const key = Object.keys(TOOL_KEYS).find((letter) => TOOL_KEYS[letter] === tool) ?? "Ctrl+V";
      const element = button(name, () => (bench.tool.value = tool));
      return Object.assign(pressed(element, tool === current), { title: `${help} (${key})` });
    };
    fill(tools, ...(Object.keys(TOOLS) as Tool[]).map(each));
    fill(own, ...optionsOf(current));
  });
  return h("div", "tools", tools, own);
}

export function noticeBar(bench: Bench, pointer: Pointer, feed: Feed): HTMLElement {
  const notice = h("p", { className: "grow", role: "status" });
  const trouble = h("p", { className: "fault", role: "alert" });
  const tile = h("span", "quiet");
  const hint = () => `${TOOLS[bench.tool.value][1]}. The right button pans.`;
  const show = ({ text, isFault }: { text: string; isFault: boolean }) => {
    notice.textContent = text || hint();
    notice.className = `grow ${isFault ? "fault" : text ? "" : "quiet"}`;
  };
  bench.notices.on(show);
  bench.tool.watch(() => show({ text: "", isFault: false }));
  feed.trouble.watch((text) => (trouble.textContent = text));
  pointer.tile.watch((at) => (tile.textContent = at?.join(", ") ?? ""));
  return h("div", "notices", notice, trouble, tile);
}
