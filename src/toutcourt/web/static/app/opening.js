// Opening a table. Its first requests wait here until the table's page has a socket.

import { post } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { pref } from "../lib/prefs.js";
import { botLevel, houseRules, token } from "./device.js";
import { botName, loadGame } from "./games.js";
import { navigate } from "./navigation.js";

/** @typedef {import("../lib/types.js").Message} Message */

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
  const { code } = await post("api/tables", { ...request, token: token() });
  if (location.hash !== from) return;
  setups.set(code, setup);
  navigate(`#/t/${code}${suffix}`, { replace });
}

const sit = () => ({ type: "sit", name: pref("name", "") || t("seat.player") });

/** @param {string} game */
export function playAgainstBot(game) {
  const bot = { type: "add_bot", level: botLevel(game), name: botName(game, [sit()]) };
  return open({ game }, [{ type: "configure", settings: houseRules(game) }, sit(), bot, { type: "start" }]);
}

/** @param {string} game @param {import("../lib/types.js").Mode} mode */
export function openLobby(game, mode) {
  const setup = [
    { type: "configure", house: { mode } },
    { type: "configure", settings: houseRules(game) },
  ];
  return open({ game }, pref("name", "") ? [...setup, sit()] : setup);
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

/** Go on with a recorded game, with every seat on this device. @param {Blob} file */
export async function continueRecord(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const record = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  await open({ record }, [], { replace: true });
}
