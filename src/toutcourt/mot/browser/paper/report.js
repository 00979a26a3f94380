// What the host takes away from a game: the words met and everybody's answers.

import { choice } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { pref, setPref } from "../../../client/lib/prefs.js";
import { redraw } from "../../../client/lib/redraw.js";
import { openSheet } from "../../../client/lib/sheet.js";
import { downloadButton, paperChoices } from "./files.js";

/** A spreadsheet follows the computer's region, whatever the language of this page. */
function separator() {
  return pref("mot.separator", (1.5).toLocaleString(navigator.language).includes(",") ? "semicolon" : "comma");
}

/** @param {string} code @param {number} number  Of the game. */
export function openReport(code, number, key = "") {
  const [path, query] = [`api/tables/${code}/report`, { key, game: String(number) }];
  openSheet({
    title: t("mot.report"),
    render: () => [
      h("p", null, t("report.pdf.about")),
      paperChoices(),
      downloadButton(t("report.pdf"), `${path}.pdf`, { query, primary: true }),
      h("p", null, t("report.csv.about")),
      choice({
        name: "separator",
        label: t("report.separator"),
        value: separator(),
        options: ["comma", "semicolon"].map((value) => ({ value, label: t(`report.separator.${value}`) })),
        onChange: (value) => {
          setPref("mot.separator", value);
          redraw();
        },
      }),
      downloadButton(t("report.csv"), `${path}.csv`, { query: { ...query, separator: separator() } }),
    ],
  });
}
