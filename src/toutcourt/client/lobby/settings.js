// The table's rules: its presets, and every option folded under them.

import { saveSettings } from "../app/device.js";
import { info } from "../app/games.js";
import { button, caption, card, choice, fold, note } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { optional, t } from "../lib/i18n.js";
import { fieldControl, fieldValue, inBrief } from "./fields.js";

/** @typedef {import("../table/session.js").Session} Session */

/** @param {unknown} a @param {unknown} b */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** The preset that these settings match, if any. @param {import("../lib/types.js").Room} room */
export function presetOf({ game, settings }) {
  const { presets } = info.games[game];
  return Object.keys(presets).find((name) =>
    Object.entries(presets[name]).every(([key, value]) => same(settings[key], value))
  );
}

/** @param {Session} session @param {Record<string, unknown>} settings */
async function change(session, settings) {
  const { game } = session.room;
  const accepted = await session.configure({ settings });
  if (accepted) saveSettings(game, settings);
  return accepted;
}

/** @param {Session} session @param {import("../lib/game.js").Field[]} fields */
export function settingControls(session, fields, { readOnly = false } = {}) {
  const { settings } = session.room;
  if (readOnly || !session.isHost) return h("div", null, fields.map((field) => fieldValue(field, settings[field.key])));
  return fields.map((field) =>
    fieldControl(field, settings[field.key], (value) => change(session, { [field.key]: value }))
  );
}

/** @param {Session} session @param {import("../lib/game.js").Game} game */
export function rulesCard(session, game) {
  const { room, isHost } = session;
  const { presets, settings: defaults } = info.games[room.game];
  const fields = game.settingsFields(room, session.key);
  const folded = fields.filter((field) => !field.prominent);
  const offered = game.hasPresets?.(room) === false ? [] : Object.keys(presets);
  const preset = offered.length ? presetOf(room) : undefined;
  const options = offered.map((value) => ({
    value,
    label: t(`preset.${value}`),
    hint: optional(`preset.${room.game}.${value}`),
  }));
  if (options.length < 2 && !fields.length) return null;
  const plain = { ...defaults, ...presets[preset ?? ""] };
  // Remembered options would otherwise hide under the fold, and surprise the table.
  const changed = folded.filter(({ key }) => !same(room.settings[key], plain[key]));
  // A game's own fields hold what somebody typed, and have their own way to clear it.
  const resettable = changed.filter((field) => !field.custom);
  const reset = () => change(session, Object.fromEntries(resettable.map(({ key }) => [key, plain[key]])));
  return card(
    "rules",
    t("lobby.rules"),
    options.length > 1 && (isHost
      ? choice({
        name: "preset",
        label: t("lobby.preset"),
        tiles: true,
        value: preset ?? "",
        options,
        onChange: (name) => change(session, presets[name]),
      })
      : caption(options.find(({ value }) => value === preset) ?? { label: t("preset.house") })),
    settingControls(session, fields.filter((field) => field.prominent)),
    folded.length > 0 && fold(
      changed.length ? t("lobby.options_changed", { count: changed.length }) : t("lobby.options"),
      settingControls(session, folded),
      isHost && button("undo", t("lobby.reset"), { onclick: reset, "aria-disabled": !resettable.length }),
    ),
    // These come and go with the options, and would move the one under the finger if they stood above it.
    changed.length > 0
      && h("p", { class: "soft" }, changed.map((field) => inBrief(field, room.settings[field.key])).join(" · ")),
    isHost && game.lobbyAdvice(room).map((advice) => note("hint", advice)),
  );
}
