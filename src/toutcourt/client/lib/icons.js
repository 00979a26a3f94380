import { readFile } from "./api.js";
import { h } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18";
const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";
const SQUARE = "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3";
const EYES = "M9 9.5v1M15 9.5v1";

/** Strokes on a grid of 24. @type {Record<string, string>} */
const STROKES = {
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  back: "M14.5 5l-7 7l7 7",
  next: "M9.5 5l7 7l-7 7",
  down: "M5 9l7 7l7-7",
  first: "M6 5v14M18 5l-7 7l7 7",
  last: "M18 5v14M6 5l7 7l-7 7",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  undo: "M8 5L4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H9",
  again: "M19.5 4v5h-5M19 9a7.5 7.5 0 1 0 .4 4.5",
  sound: `${SPEAKER}M15.5 9a4.5 4.5 0 0 1 0 6M18.2 6.5a8 8 0 0 1 0 11`,
  mute: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  smile: `${RING}${EYES}M8.5 14.2a4.2 4.2 0 0 0 7 0`,
  info: `${RING}M12 11v5.5M12 7.7v.1`,
  clock: `${RING}M12 7v5l3.5 2`,
  warning: "M12 4l9 15.5H3zM12 10v4M12 16.8v.1",
  hint: "M9.5 20.5h5M9 17v-2a6 6 0 1 1 6 0v2z",
  dice: `${SQUARE}M8.5 8.5v.1M12 12v.1M15.5 15.5v.1M15.5 8.5v.1M8.5 15.5v.1`,
  grid: `${SQUARE}M4 9.5h16M4 14.7h16M12 4v16`,
  chart: "M5 20v-7M12 20V5M19 20V9",
  log: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5v.1M4.5 12v.1M4.5 17.5v.1",
  book: "M12 7c-2-2-5-2.3-8.5-2v13c3.5-.3 6.5 0 8.5 2c2-2 5-2.3 8.5-2V5C17 4.7 14 5 12 7v13",
  learn: "M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 11.5V16c3 3 8 3 11 0v-4.5M21.5 9.5V15",
  target: `${RING}M12 7.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9M12 12v.1`,
  calendar: "M4.5 6h15v14h-15zM4.5 10.5h15M8.5 3.5v4M15.5 3.5v4",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13M15.5 15.5L20 20",
  print: "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z",
  download: "M12 4v11M7.5 11l4.5 4.5l4.5-4.5M5 20h14",
  open: "M3.5 19V5.5H9l2 2.5h9.5v11z",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  share: "M12 15V4M8 7.5L12 3.5l4 4M7.5 11H5v9.5h14V11h-2.5",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5M20 14v.1M14 20v.1M17.5 20H20v-2.5",
  home: "M3.5 11.5L12 4l8.5 7.5M6 10v10h12V10M10 20v-5h4v5",
  settings: "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5v5M9.5 14.5v5",
  edit: "M4 20l1-4.5L16 4.5L19.5 8l-11 11zM13.5 7l3.5 3.5",
  lock: "M5.5 11h13v9.5h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  eye: "M2.5 12c5-8.5 14-8.5 19 0c-5 8.5-14 8.5-19 0M12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5",
  flag: "M5.5 21V4H19l-3 4.5l3 4.5H5.5",
  flame: "M12 3c.5 4 6 6 6 12a6 6 0 0 1-12 0c0-2.5 1.2-4 2.5-5q.3 2 1.7 2.5C9.5 9 10 5.5 12 3",
  trophy: "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM12 14.5V20M8 20h8M7.5 6H4q0 5 3.7 5M16.5 6H20q0 5-3.7 5",
  person: "M12 4a4 4 0 1 0 0 8a4 4 0 0 0 0-8M4.5 20.5c1-7 14-7 15 0",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7M2.5 20c.5-6.5 12.5-6.5 13 0M16 5.3a3.5 3.5 0 0 1 0 6.4M18.5 15.5q2.7 1.3 3 4.5",
  bot:
    "M7 8h10a2.5 2.5 0 0 1 2.5 2.5v6A2.5 2.5 0 0 1 17 19H7a2.5 2.5 0 0 1-2.5-2.5v-6A2.5 2.5 0 0 1 7 8M12 8V4M9 12.5V14M15 12.5V14M2 12.5v2M22 12.5v2",
  away: "M4 11h7l-7 8.5h7M14 4.5h6L14 12h6",
  phone: "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M11.5 17.5h1",
  tv: "M3 5h18v11.5H3zM8 20h8",
  leave: "M10 4H5v16h5M10 12h10M16.5 8l4 4l-4 4",
};

/** An interface icon, one em wide, hidden from screen readers. @param {string} name */
export function icon(name) {
  if (!(name in STROKES)) console.error(`No icon called ${name}`);
  const props = { class: "icon stroked", viewBox: "0 0 24 24", "aria-hidden": true };
  return h("svg", props, h("path", { d: STROKES[name] }));
}

/** Copied into the page, since Chromium would fetch and parse the file again for each new use.
 * @param {string} file */
export async function loadArtIcons(file) {
  const sprite = new DOMParser().parseFromString(await readFile(`art/${file}`), "image/svg+xml").documentElement;
  for (const symbol of sprite.children) symbol.id = `art-${symbol.id}`;
  document.getElementById("symbols")?.append(sprite);
}

/** A symbol of art/icons.svg or of the game's own icons, likewise. @param {string} id */
export function artIcon(id) {
  const props = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return h("svg", props, h("use", { href: `#art-${id}` }));
}
