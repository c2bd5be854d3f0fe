// The editor's page.
import "./editor.css";
import { post } from "../admin/calls";
import { signIn, tab } from "../admin/sign_in";
import { h } from "../ui/dom";
import type { Hello } from "./api";
import { Bench } from "./bench";
import { inspector } from "./forms/inspector";
import { prefabForm } from "./forms/prefab_form";
import { listenToKeys } from "./keys";
import { Board } from "./map/board";
import { Feed } from "./map/feed";
import { Pointer } from "./map/pointer";
import { Viewport } from "./map/viewport";
import { noticeBar, toolBar, topBar } from "./panels/bars";
import { outline } from "./panels/outline";
import { palette } from "./panels/palette";
import { Places } from "./panels/places";
import { search } from "./panels/search";
import { tabs } from "../admin/tabs";
import { trace } from "./panels/trace";

const seat = tab.text("seat") ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
tab.set("seat", seat);
const bench = await signIn(
  "Tessera editor",
  async (bearer) => new Bench(bearer, seat, await post<Hello>("editor/hello", bearer, { seat })),
);
const viewport = new Viewport(bench);
const feed = new Feed(bench, viewport);
const places = new Places(bench, viewport);
const pointer = new Pointer(bench, viewport);
const board = await Board.open(bench, viewport, feed, pointer, places).catch((error: unknown) => {
  document.body.replaceChildren(h("p", "empty", error instanceof Error ? error.message : String(error)));
  throw error;
});

const left = tabs("Find", {
  Prefabs: palette(bench),
  "In view": outline(bench, viewport),
  Search: search(bench, viewport),
  Places: places.element,
});
const right = tabs("Edit", { Inspector: inspector(bench), Prefab: prefabForm(bench), Trace: trace(bench) });
bench.thing.watch((thing) => thing && right.show("Inspector"));
bench.area.watch((area) => area && right.show("Inspector"));
bench.wantsPrefab.on(() => right.show("Prefab"));
bench.wantsTrace.on(() => right.show("Trace"));

document.title = `${bench.hello.pack}: Tessera editor`;
document.body.replaceChildren(
  h(
    "main",
    "editor",
    topBar(bench, viewport),
    left.element,
    h("section", "middle", toolBar(bench), board.element, noticeBar(bench, pointer, feed)),
    right.element,
  ),
);
listenToKeys(bench, viewport, pointer);

// A reload may bring other art, and other attributes.
let reload = bench.status.value.reload;
bench.status.watch((status) => {
  if (status.reload === reload) return;
  reload = status.reload;
  void bench.art.refresh();
  void bench.read<Hello>("hello").then((hello) => (bench.hello = hello ?? bench.hello));
});
void bench.art.refresh();
await places.refresh();
if (!viewport.isRemembered) viewport.goTo(places.firstTemple ?? [100, 100, 7]);
void feed.run();
