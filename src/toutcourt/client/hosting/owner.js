// The page for whoever runs the server. The token stays in this page's memory alone.

import { pageFrame } from "../app/frames.js";
import { download, post } from "../lib/api.js";
import { button, caption, card, lineForm, menuItem } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { isolate, language, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { redraw } from "../lib/redraw.js";
import { confirmSheet, openSheet } from "../lib/sheet.js";
import { toast, toastRefusal } from "../lib/toast.js";
import { spacedCode } from "../table/invitation.js";
import { problem, secretForm } from "./parts.js";

/**
 * @typedef {object} Listing
 * @property {string} code
 * @property {number} changed_at
 * @property {"lobby" | "playing" | "over" | "closed" | "damaged"} phase
 * @property {string | null} game
 * @property {string[]} names
 * @property {number} present
 */

/**
 * @typedef {object} Overview
 * @property {string} version
 * @property {string} store
 * @property {number} stored_tables
 * @property {number} stored_bytes
 * @property {number | null} free_bytes
 * @property {number} keep_days
 * @property {Listing[]} tables
 */

const REFRESH_MS = 10_000;
const UNITS = ["kilobyte", "megabyte", "gigabyte", "terabyte"];

let token = "";

/** @param {number} bytes */
function size(bytes) {
  const step = Math.max(0, Math.min(Math.floor(Math.log10(bytes) / 3), UNITS.length) - 1);
  const format = new Intl.NumberFormat(language(), { style: "unit", unit: UNITS[step], maximumSignificantDigits: 3 });
  return format.format(bytes / 1000 ** (step + 1));
}

/** @param {Listing} table */
function describe({ changed_at, present, names }) {
  const when = new Date(1000 * changed_at).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  return [present ? t("owner.present", { count: present }) : when, names.map(isolate).join(", ")]
    .filter(Boolean).join(" · ");
}

/** @param {Overview} overview */
function storage({ store, stored_tables, stored_bytes, free_bytes, keep_days, version }) {
  const free = free_bytes !== null && t("owner.free", { size: size(free_bytes) });
  const kept = keep_days ? t("owner.kept.days", { count: keep_days }) : t("owner.kept");
  const label = t("owner.stored", { count: stored_tables, size: size(stored_bytes) });
  return card(
    "storage",
    t("owner.storage"),
    caption({ label, hint: [free, kept].filter(Boolean).join(" ") }),
    h("p", { class: "verbatim" }, store),
    // The overview came with a short-lived cookie, which this link needs.
    button("download", t("owner.backup"), download("api/owner/backup")),
    h("p", { class: "soft centred" }, `Tout Court ${version}`),
  );
}

/** @returns {import("../app/navigation.js").View} */
export function ownerPage() {
  /** @type {Overview | undefined} */
  let overview;
  /** @type {unknown} */
  let refusal;

  async function refresh(secret = token) {
    try {
      overview = await post("api/owner/overview", { token: secret });
      [token, refusal] = [secret, undefined];
    } catch (/** @type {any} */ reason) {
      refusal = reason;
      if (reason.code === "wrong_owner_token") [token, overview] = ["", undefined];
    }
    redraw();
  }

  /** @param {"close" | "delete"} action @param {string} code */
  function confirm(action, code) {
    const [yes, text] = [t(`owner.${action}`), t(`owner.${action}.text`)];
    const done = () => toast(t(`owner.${action}.done`, { code: spacedCode(code) }));
    const act = () => post(`api/owner/${action}`, { token, code }).then(done, toastRefusal).then(() => refresh());
    confirmSheet({ title: t("owner.table", { code: spacedCode(code) }), text, yes }, act);
  }

  /** @param {Listing} table */
  function manage(table) {
    const { code, phase } = table;
    const open = phase !== "closed" && phase !== "damaged";
    /** @param {string} name  Of the icon. @param {"close" | "delete"} action */
    const item = (name, action) =>
      menuItem(name, t(`owner.${action}`), { onclick: () => confirm(action, code) }, t(`owner.${action}.text`));
    openSheet({
      title: t("owner.table", { code: spacedCode(code) }),
      render: () => [
        h("p", { class: "soft" }, `${t(`owner.phase.${phase}`)} · ${describe(table)}`),
        open && menuItem("eye", t("owner.watch"), { href: `#/t/${code}/tv`, target: "_blank" }),
        open && item("lock", "close"),
        item("warning", "delete"),
      ],
    });
  }

  /** @param {HTMLInputElement} field */
  async function find({ value }) {
    /** @param {Overview} found */
    const show = ({ tables: [table] }) => (table ? manage(table) : toast(t("error.no_such_table")));
    await post("api/owner/overview", { token, code: value }).then(show, toastRefusal);
  }

  /** @param {Listing[]} tables */
  function list(tables) {
    const rows = tables.map((table) => {
      const { code, game, phase } = table;
      const cover = game ? h("img", { src: `art/cover-${game}.svg`, alt: t(`game.${game}.short`) }) : icon("warning");
      const text = caption({ label: `${spacedCode(code)} · ${t(`owner.phase.${phase}`)}`, hint: describe(table) });
      const opener = h("button", { class: "menu-item", onclick: () => manage(table) }, cover, text);
      return h("li", { key: code, class: "my-table" }, opener);
    });
    return rows.length > 0 && h("ul", { class: "plain-list" }, rows);
  }

  /** @param {Overview} overview */
  function dashboard(overview) {
    const inPlay = list(overview.tables.filter((table) => table.present));
    const field = {
      inputmode: "numeric",
      required: true,
      placeholder: t("invite.code"),
      "aria-label": t("invite.code"),
    };
    return [
      Boolean(refusal) && h("div", { class: "card" }, problem(refusal)),
      card("in-play", t("owner.in_play"), inPlay || h("p", { class: "soft" }, t("owner.nobody"))),
      storage(overview),
      card(
        "others",
        t("owner.others"),
        lineForm(field, button("search", t("owner.find"), {}), find),
        list(overview.tables.filter((table) => !table.present)),
      ),
    ];
  }

  function entrance() {
    const form = secretForm(t("owner.token"), t("owner.enter"), refresh);
    return card("token", t("owner.token"), h("p", null, t("owner.why")), form, problem(refusal));
  }

  if (token) refresh();
  const timer = setInterval(() => token && !document.hidden && refresh(), REFRESH_MS);
  return {
    render: () => pageFrame(t("owner.title"), "#/", overview ? dashboard(overview) : entrance()),
    title: () => t("owner.title"),
    destroy: () => clearInterval(timer),
  };
}
