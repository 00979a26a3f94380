// Starting and stopping a home server's public link, from the server's own machine.

import { info } from "../app/games.js";
import { checkPublicLink } from "../app/public-link.js";
import { get, post } from "../lib/api.js";
import { button, fold, note } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { openSheet } from "../lib/sheet.js";
import { problem } from "./parts.js";

/**
 * @typedef {object} Share
 * @property {"off" | "starting" | "approval" | "on" | "failed" | "lost"} phase
 * @property {string | null} tunnel
 * @property {string | null} url
 * @property {string} said
 * @property {Record<string, string>} installed  Each tunnel's company.
 * @property {string} system
 */

const POLL_MS = 700;
const DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases";
/** @type {Record<string, string>} */
const INSTALL = { win32: "winget install --id Cloudflare.cloudflared", darwin: "brew install cloudflared" };
const OUTSIDE = { target: "_blank", rel: "noreferrer" };

/** @param {Share} share */
function howToInstall({ system }) {
  return [
    h("p", null, t("far.missing")),
    INSTALL[system] && [h("p", null, t("far.command")), h("p", { class: "verbatim" }, INSTALL[system])],
    button("download", t("far.download"), { href: DOWNLOADS, ...OUTSIDE }),
    h("p", { class: "soft" }, t("far.missing.wait")),
  ];
}

/** @param {Share} share @param {(tunnel: string) => void} start */
function offer(share, start) {
  const tunnels = Object.entries(share.installed);
  if (!tunnels.length) return howToInstall(share);
  const company = tunnels.map(([, name]) => name).join(` ${t("far.or")} `);
  return [
    note("info", t("far.carrier", { company })),
    note("warning", t("far.warning")),
    tunnels.map(([tunnel, company], n) =>
      button("share", t("far.start", { company }), { class: { primary: n === 0 }, onclick: () => start(tunnel) })
    ),
  ];
}

/** @param {() => import("../lib/dom.js").Child} invitation  The table's link and QR code. */
export function openFarAway(invitation) {
  /** @type {Share | undefined} */
  let share;
  /** @type {unknown} */
  let refusal;
  let asked = 0;
  let timer = 0;
  let shown = true;

  /** Only the latest request's answer counts. @param {Promise<Share>} answer */
  async function show(answer) {
    const number = ++asked;
    clearTimeout(timer);
    const outcome = await answer.then((share) => ({ share }), (refusal) => ({ share, refusal }));
    if (number !== asked) return;
    share = outcome.share;
    refusal = "refusal" in outcome && outcome.refusal;
    if (shown) timer = setTimeout(() => show(get("api/share")), POLL_MS);
    if ((share?.phase === "on" ? share.url : null) !== info.public_link) await checkPublicLink();
    redraw();
  }

  /** @param {string | null} tunnel */
  const change = (tunnel) => show(post("api/share", { tunnel }));
  /** @param {string} label */
  const stop = (label) => button("close", t(label), { key: "stop", onclick: () => change(null) });

  /** @param {Share} share */
  function body(share) {
    const { phase, url, said } = share;
    const company = share.installed[share.tunnel ?? ""] ?? share.tunnel;
    /** @param {string} key @param {string} [look] */
    const status = (key, look) => h("p", { role: "status", class: look }, t(key, { company }));
    if (phase === "off") return [status("far.pitch"), offer(share, change)];
    if (phase === "failed" || phase === "lost") {
      const complaint = said && fold(t("far.said"), h("p", { class: "verbatim" }, said));
      return [status(`far.${phase}`, "problem"), complaint, offer(share, change)];
    }
    if (phase === "approval") {
      const approve = button("next", t("far.approve", { company }), { class: "primary", href: url, ...OUTSIDE });
      return [status("far.approval"), approve, stop("shell.cancel")];
    }
    if (url !== info.public_link || !url) return [status("far.starting", "link-coming"), stop("shell.cancel")];
    return [status("far.on"), invitation(), stop("far.stop"), h("p", { class: "soft centred" }, t("far.stop.text"))];
  }

  show(get("api/share"));
  openSheet({
    title: t("far.title"),
    render: () => [problem(refusal), share ? body(share) : !refusal && h("p", null, t("shell.loading"))],
    onClose() {
      shown = false;
      clearTimeout(timer);
    },
  });
}
