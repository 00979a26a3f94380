// Several devices need a server. This says so, and leads to one.

import { info } from "../../app/games.js";
import { button, fold, menuItem } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { openSheet } from "../../lib/sheet.js";

function ownServer() {
  return h(
    "ol",
    { class: "site-steps" },
    h("li", null, t("site.server.get")),
    h("li", null, t("site.server.run"), " ", h("code", null, "python3 run.py")),
    h("li", null, t("site.server.scan")),
  );
}

/** @param {string} route  The page to open on the server that the site names, if it names one. */
function explanation(route) {
  const { server } = /** @type {typeof info & {site: {server: string | null}}} */ (info).site;
  const there = server && Object.assign(new URL(server), { hash: route });
  return [
    h("p", null, t("site.server.why")),
    there
      ? [
        button("next", t("site.server.go", { host: there.host }), { class: "primary", href: there.href }),
        fold(t("site.server.own"), ownServer()),
      ]
      : [h("h3", null, t("site.server.own")), ownServer()],
    h("p", { class: "soft" }, t("site.server.move")),
  ];
}

/** It stands for every way to play that needs a server. @param {string} route */
export function serverItem(route) {
  const onclick = () => openSheet({ title: t("site.server"), render: () => explanation(route) });
  return menuItem("phone", t("site.server"), { onclick }, t("site.server.hint"));
}
