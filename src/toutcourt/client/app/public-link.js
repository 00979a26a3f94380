// A home server's public link comes and goes while pages are open, and their invitations follow it.

import { get } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { toast } from "../lib/toast.js";
import { info, loadInfo } from "./games.js";

const POLL_MS = 3000;

/** How often the address has changed. In a picture's query, it makes the browser fetch it again. */
export let addressChanges = 0;
/** The link has gone, and the server has yet to say why. */
let isUnexplained = false;

export async function checkPublicLink() {
  try {
    if ((await get("api/public-link")).public_link === info.public_link) return;
    await loadInfo();
    addressChanges += 1;
    redraw();
  } catch {
    // The table's connection already says that the server is out of reach.
  }
}

/** Guests who are cut off cannot say so, so whoever sits at the server is told. */
async function poll() {
  if (document.hidden) return;
  const before = info.public_link;
  await checkPublicLink();
  isUnexplained = !info.public_link && (isUnexplained || Boolean(before));
  if (!isUnexplained || !info.at_server) return;
  const share = await get("api/share").catch(() => null);
  isUnexplained = !share;
  const restarted = share?.phase === "off" && !share.tunnel;
  if (restarted || share?.phase === "lost") toast(t("far.lost"));
}

/** For as long as this view shows. @param {import("./navigation.js").View} view */
export function followingPublicLink(view) {
  if (!info.can_share) return view;
  const timer = setInterval(poll, POLL_MS);
  checkPublicLink();
  function destroy() {
    clearInterval(timer);
    view.destroy?.();
  }
  return { ...view, destroy };
}
