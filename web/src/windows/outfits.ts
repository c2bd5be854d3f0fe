// The wardrobe.
import { clone, create } from "@bufbuild/protobuf";
import { css, TINTS } from "../art/colours";
import type { Client } from "../client";
import { Direction, type Outfits, type Outfits_Choice, OutfitSchema } from "../protocol";
import { every } from "../signal";
import { button, checkbox, choices, fill, h, iconButton, pressed } from "../ui/dom";

const PARTS = [
  ["head", "Head"],
  ["body", "Body"],
  ["legs", "Legs"],
  ["feet", "Feet"],
] as const;
const PREVIEW_PIXELS = 48;
const FRAME_MS = 160;

export function openOutfits({ desk, game, pictures }: Client, { current, outfits, mounts }: Outfits): void {
  const outfit = current ? clone(OutfitSchema, current) : create(OutfitSchema);
  let isRiding = Boolean(game.player?.info.outfit?.mount);
  let part: (typeof PARTS)[number][0] = "head";
  let facing: number = Direction.SOUTH;
  let stride = 0;
  const [preview, options, swatches, looks, steeds] = [
    h("div", "preview"),
    h("div", "stack"),
    h("div", "swatches"),
    h("div", "looks"),
    h("div", "looks"),
  ];

  const showPreview = () => {
    const shown = { ...outfit, mount: isRiding ? outfit.mount : 0 };
    fill(preview, pictures.figure(shown, { facing, stride, ms: 0 }, PREVIEW_PIXELS));
  };
  const changing = (change: () => void) => () => {
    change();
    show();
  };
  const card = ({ look, name }: Outfits_Choice, isChosen: boolean, choose: () => void) => {
    const picture = pictures.figure({ ...outfit, look, addons: 0, mount: 0 });
    return pressed(h("button", { type: "button", onclick: changing(choose) }, picture, name), isChosen);
  };
  const show = () => {
    const allowed = outfits.find(({ look }) => look === outfit.look)?.addons ?? 0;
    outfit.addons &= allowed;
    const addon = (bit: number, label: string) => {
      const box = checkbox(
        label,
        (outfit.addons & bit) !== 0,
        changing(() => (outfit.addons ^= bit)),
      );
      box.input.disabled = (allowed & bit) === 0;
      return box.element;
    };
    const ride = checkbox(
      "Ride",
      isRiding,
      changing(() => (isRiding = !isRiding)),
    );
    ride.input.disabled = outfit.mount === 0;
    fill(options, addon(1, "First addon"), addon(2, "Second addon"), mounts.length > 0 && ride.element);
    fill(
      looks,
      ...outfits.map((choice) =>
        card(choice, choice.look === outfit.look, () => (outfit.look = choice.look)),
      ),
    );
    const mount = (look: number) => () => {
      outfit.mount = look;
      isRiding = true;
    };
    fill(steeds, ...mounts.map((choice) => card(choice, choice.look === outfit.mount, mount(choice.look))));
    fill(
      swatches,
      ...TINTS.map((colour, tint) => {
        const swatch = Object.assign(
          button(
            "",
            changing(() => (outfit[part] = tint)),
          ),
          { ariaLabel: `Colour ${tint}`, tabIndex: -1 },
        );
        swatch.style.background = css(colour);
        return pressed(swatch, tint === outfit[part]);
      }),
    );
    showPreview();
  };
  const wear = () => {
    game.ask("chooseOutfit", outfit);
    if (isRiding !== Boolean(game.player?.info.outfit?.mount)) game.ask("ride", { isOn: isRiding });
    pane.close();
  };

  const turn = iconButton(
    "turn",
    "Turn",
    changing(() => (facing = (facing + 1) % 4)),
  );
  const parts = choices(PARTS, part, (chosen) => changing(() => (part = chosen))());
  const pane = desk.open(
    "outfits",
    { title: "Outfit", className: "outfits" },
    h("div", "stack", h("div", "mirror", preview, turn), options),
    h("div", "stack", looks, steeds, parts, swatches, h("footer", "", button("Wear it", wear, "primary"))),
  );
  show();
  const walk = () => {
    stride += 0.25;
    showPreview();
  };
  every(FRAME_MS, walk, pane.until);
}
