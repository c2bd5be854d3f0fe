// Line drawings on a grid of 24 x 24.

const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  left: "M15 6l-6 6 6 6",
  right: "M9 6l6 6-6 6",
  turn: "M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4",
  more: "M5 12h.5M12 12h.5M19 12h.5",
  take: "M12 4v10M8 10l4 4 4-4M5 15v5h14v-5",
  skills: "M5 20v-7M12 20V5M19 20V10",
  spells: "M11 4l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4",
  quests: "M6 4h12v16H7a2 2 0 0 1-2-2V5zM5 17c0-1 1-1 2-1h11M9 8h6M9 11h4",
  friends: "M12 20C4 14 3 11 3 9a4.5 4.5 0 0 1 9-1 4.5 4.5 0 0 1 9 1c0 2-1 5-9 11z",
  party: "M6 8a3 3 0 1 0 6 0 3 3 0 0 0-6 0M3 19c0-6 12-6 12 0M16 5a3 3 0 0 1 0 6M18 14c2 1 3 2 3 5",
  help: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1-1.5 2.3M12 18.5v.5",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  head: "M5 19v-7a7 7 0 0 1 14 0v7h-4v-6H9v6zM12 5v8",
  neck: "M6 4c0 6 3 9 6 10 3-1 6-4 6-10M12 14l3 3-3 4-3-4z",
  back: "M6 10c0-4 12-4 12 0l1 10H5zM9 7c0-4 6-4 6 0M6 13h12M12 12v3",
  body: "M9 4L3 8l2 4 2-1v9h10v-9l2 1 2-4-6-4c-1 3-5 3-6 0z",
  shield: "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z",
  weapon: "M20 4h-4L8 13l3 3 9-8zM6 11l7 7M9 15l-5 5",
  legs: "M7 4h10l2 16h-5l-2-10-2 10H5z",
  feet: "M7 4h7v9l6 3v4H7zM7 8h7",
  ring: "M7 15a5 5 0 1 0 10 0 5 5 0 0 0-10 0M12 10L9 6l1-2h4l1 2z",
  ammunition: "M5 19L19 5M13 5h6v6M4 16h4v4",
  balance: "M12 4v16M8 20h8M5 7h14M6 7l-3 7h6zM18 7l-3 7h6z",
  chase: "M4 6l6 6-6 6M13 6l6 6-6 6",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  drop: "M12 3c4 6 6 8 6 12a6 6 0 0 1-12 0c0-4 2-6 6-12z",
  flame: "M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 3-5 0 2 1 3 2 3-1-4 0-7 1-10z",
  bolt: "M13 3L5 14h6l-1 7 9-12h-6z",
  snow: "M12 3v18M4 7.5l16 9M20 7.5l-16 9",
  sun: "M8 12a4 4 0 1 0 8 0 4 4 0 0 0-8 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M19 5l-2 2M7 17l-2 2",
  moon: "M19 15A8 8 0 0 1 9 4a8.5 8.5 0 1 0 10 11z",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM10 12a2 2 0 1 0 4 0 2 2 0 0 0-4 0",
  mug: "M5 6h11v14H5zM16 9h4v7h-4",
  temple: "M3 9l9-5 9 5zM6 9v9M12 9v9M18 9v9M3 20h18",
  food: "M12 8c-8-3-9 8-4 12h8c5-4 4-15-4-12zM12 8c0-3 1-4 3-5",
  cross: "M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",
};

export type IconName = keyof typeof PATHS;

const SVG = "http://www.w3.org/2000/svg";

export function icon(name: IconName): SVGSVGElement {
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", "0 0 24 24");
  drawing.setAttribute("class", "icon");
  drawing.ariaHidden = "true";
  drawing.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return drawing;
}
