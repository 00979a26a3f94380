// What the shell's pages show on the static site. They reach it through app/site.js.

import { patch } from "../../lib/dom.js";
import { onRedraw } from "../../lib/redraw.js";
import { engineStatus } from "./starting.js";

export { deviceCard, homeNotices, storageWarning } from "./device.js";
export { serverItem } from "./server.js";

/** The engine's state lies over whichever page is open, so no page has to wait for it in its own way. */
export async function mount() {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  link.href = new URL("screens.css", import.meta.url).href;
  await new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
  const place = document.body.appendChild(document.createElement("div"));
  onRedraw(() => patch(place, engineStatus()));
}
