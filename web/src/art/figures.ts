// The pictures that make up a creature, for the map and for the interface alike.
import type { Outfit } from "../protocol";
import type { Library } from "./library";
import { Hook, type Look } from "./look";

export interface Pose {
  readonly facing: number;
  readonly stride: number | undefined;
  readonly ms: number;
}

/** Calls `draw` for each picture, the lowest first. */
export function eachPicture(
  art: Library,
  outfit: Outfit,
  { facing, stride, ms }: Pose,
  draw: (look: Look, picture: number) => void,
): void {
  if (outfit.look === 0) {
    const item = outfit.itemLook === 0 ? undefined : art.get("items", outfit.itemLook);
    if (item) draw(item, item.frameAt(ms) * item.cells + item.itemCell(undefined, 0, 0, Hook.None));
    return;
  }
  const mount = outfit.mount === 0 ? undefined : art.get("outfits", outfit.mount);
  if (mount) draw(mount, mount.outfitPicture(facing, stride, ms, false));
  const look = art.get("outfits", outfit.look);
  if (!look) return;
  const body = look.outfitPicture(facing, stride, ms, mount !== undefined);
  for (let row = 0; row < look.sheet.rows; row += 1) {
    if (row === 0 || outfit.addons & (1 << (row - 1))) draw(look, body + row * look.sheet.columns);
  }
}
