// A pad to walk with and a button to attack with, for screens that are touched.
import type { Client } from "../client";
import { attackNext } from "../input/creature_actions";
import { h, iconButton } from "../ui/dom";
import { icon } from "../ui/icons";

const DEAD_ZONE = 0.18;
// A diagonal step is slow, so it takes a thumb that means it.
const DIAGONAL_FROM = 0.75;

export function thumbControls({ walker, game }: Client): HTMLElement {
  const pad = h(
    "div",
    { className: "pad", ariaLabel: "Walk" },
    icon("up"),
    icon("left"),
    icon("right"),
    icon("down"),
  );
  let heading = "";
  const hold = (dx: number, dy: number) => {
    if (heading !== `${dx} ${dy}`) walker.hold(dx, dy);
    heading = `${dx} ${dy}`;
  };
  const steer = ({ clientX, clientY }: PointerEvent) => {
    const { left, top, width, height } = pad.getBoundingClientRect();
    const [x, y] = [((clientX - left) / width) * 2 - 1, ((clientY - top) / height) * 2 - 1];
    const most = Math.max(Math.abs(x), Math.abs(y));
    const along = (share: number) =>
      most > DEAD_ZONE && Math.abs(share) >= most * DIAGONAL_FROM ? Math.sign(share) : 0;
    hold(along(x), along(y));
  };
  pad.onpointerdown = (event) => {
    pad.setPointerCapture(event.pointerId);
    pad.onpointermove = steer;
    steer(event);
  };
  pad.onlostpointercapture = () => {
    pad.onpointermove = null;
    hold(0, 0);
  };
  return h(
    "div",
    "thumbs",
    pad,
    iconButton("weapon", "Attack the next monster", () => attackNext(game)),
  );
}
