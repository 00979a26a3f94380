// Opening a table. Its first requests wait here until the table's page has a socket.

import { isSite, post } from "../lib/api.js";
import { language, t } from "../lib/i18n.js";
import { pref } from "../lib/prefs.js";
import { ownStrength } from "../lobby/levels.js";
import { chosenLevel, savedSettings, token } from "./device.js";
import { botName, info, loadGame } from "./games.js";
import { navigate } from "./navigation.js";

/** @typedef {import("../lib/types.js").Message} Message */

const PASSWORD_REFUSALS = ["password_needed", "wrong_password"];

/** @type {Map<string, Message[]>} */
const setups = new Map();

/** @param {string} code */
export function takeSetup(code) {
  const messages = setups.get(code) ?? [];
  setups.delete(code);
  return messages;
}

/** @param {object} request @param {Message[]} setup */
async function open(request, setup, { suffix = "", replace = false } = {}) {
  const from = location.hash;
  const send = (/** @type {string} */ password) => post("api/tables", { ...request, token: token(), password });
  const { code } = await send(pref("password", "")).catch(async (refusal) => {
    if (!PASSWORD_REFUSALS.includes(refusal.code) || location.hash !== from) throw refusal;
    return (await import("../hosting/password.js")).withPassword(send);
  });
  if (location.hash !== from) return;
  setups.set(code, setup);
  navigate(`#/t/${code}${suffix}`, { replace });
}

const sit = () => ({ type: "sit", name: pref("name", "") || t("seat.player") });

/** A game that starts at once has no lobby to show the saved settings, so it is played as printed. Only the
 * dictionary is kept, with the words added to it. The game names it when it is not the page's.
 * @param {string} game @param {boolean} [quick]  With what the game changes for one person against bots. */
export function asPrinted(game, quick) {
  const { language, added } = savedSettings(game);
  return { type: "configure", settings: { language, added, ...(quick && info.games[game].quick_play) } };
}

/** @param {string} game */
export async function playAgainstBot(game) {
  const from = location.hash;
  const level = chosenLevel(game) || String(await ownStrength(game));
  const bot = { type: "add_bot", level, name: botName(game, [sit()]) };
  if (location.hash === from) await open({ game }, [asPrinted(game, true), sit(), bot, { type: "start" }]);
}

/** @param {string} game @param {import("../lib/types.js").Mode} mode @param {string} [variant] */
export function openLobby(game, mode, variant) {
  const own = variant ? info.games[game].variants[variant].settings : {};
  const setup = [
    { type: "configure", house: { mode } },
    { type: "configure", settings: { ...savedSettings(game), ...own } },
  ];
  return open({ game }, pref("name", "") ? [...setup, sit()] : setup, { suffix: variant ? `?variant=${variant}` : "" });
}

/** A table whose host leads without playing. @param {string} game @param {object} [settings] */
export function openLed(game, settings = {}) {
  const house = { led: true, language: language(), mode: isSite ? "shared" : "phones" };
  return open({ game }, [{ type: "configure", house, settings: { ...savedSettings(game), ...settings } }]);
}

/** @param {string} game @param {string} variant */
export function openVariant(game, variant) {
  const { mode, settings } = info.games[game].variants[variant];
  if (mode === "led") return openLed(game, settings);
  return mode ? openLobby(game, mode, variant) : playAlone(game);
}

/** @param {string} game @param {object} [settings]  Those that differ from the printed rules. */
export function playAlone(game, settings = {}) {
  const rules = { type: "configure", settings: { ...asPrinted(game).settings, ...settings } };
  return open({ game }, [rules, sit(), { type: "start" }]);
}

/** The first phone to sit down will be the host. @param {string} game */
export function openOnTv(game) {
  return open({ game, host: false }, [], { suffix: "/tv" });
}

/** @param {string} game */
export async function openLesson(game) {
  const { lesson } = await loadGame(game);
  await open({ game }, [sit(), ...lesson(), { type: "start" }], { replace: true });
}

/** @type {{file: File, replay: import("../table/stage.js").Replay} | undefined} */
export let openedFile;

/** @param {File} file */
export async function openRecordFile(file) {
  openedFile = { file, replay: await post("api/replay", file) };
  navigate("#/replay");
}

/** Go on with a recorded game, with every seat on this device. @param {Blob} file */
export async function continueRecord(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const record = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  await open({ record }, [], { replace: true });
}
