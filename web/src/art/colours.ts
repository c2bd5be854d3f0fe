// The colours that the protocol gives by number, each as 0xRRGGBB.

export const TINT_COLUMNS = 19;
export const TINT_ROWS = 7;

const SATURATION_AND_VALUE = [
  [1 / 4, 1],
  [1 / 4, 3 / 4],
  [1 / 2, 3 / 4],
  [2 / 3, 3 / 4],
  [1, 1],
  [1, 3 / 4],
  [1, 1 / 2],
] as const;

function fromHsv(hue: number, saturation: number, value: number): number {
  const channel = (offset: number) => {
    const sector = (offset + hue / 60) % 6;
    return Math.round(255 * value * (1 - saturation * Math.max(Math.min(sector, 4 - sector, 1), 0)));
  };
  return (channel(5) << 16) | (channel(3) << 8) | channel(1);
}

/** Of the parts of an outfit. */
export const TINTS: readonly number[] = SATURATION_AND_VALUE.flatMap(([saturation, value], row) =>
  Array.from({ length: TINT_COLUMNS }, (_, column) =>
    column === 0 ? fromHsv(0, 0, 1 - row / TINT_ROWS) : fromHsv(20 * column, saturation, value),
  ),
);

/** Red, green and blue, each up to 1. */
export function lightColour(number: number): [number, number, number] {
  return [(Math.floor(number / 36) % 6) / 5, (Math.floor(number / 6) % 6) / 5, (number % 6) / 5];
}

export function healthColour(percent: number): number {
  return percent > 92
    ? 0x62d65a
    : percent > 60
      ? 0xa5d65a
      : percent > 30
        ? 0xf0c845
        : percent > 10
          ? 0xf07a3c
          : 0xe83c3c;
}

export function css(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}
