// The screens that only the static site has. A server's pages never load them.

import { isSite } from "../lib/api.js";
import { redraw } from "../lib/redraw.js";

const RETRY_MS = 2000;

/** Set on the site, once they have loaded. @type {typeof import("../site/screens/index.js") | undefined} */
export let site;

async function load() {
  try {
    const screens = await import("../site/screens/index.js");
    await screens.mount();
    site = screens;
    redraw();
  } catch {
    setTimeout(load, RETRY_MS);
  }
}

if (isSite) load();
