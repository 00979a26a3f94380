// Everybody answers is fetched only by the tables that play it.

/** @import {Context, Room, Screen} from "../../client/lib/types.js" */
import { waitingFrame } from "../../client/app/frames.js";
import { announce } from "../../client/lib/announce.js";
import { later } from "../../client/lib/later.js";
import { redraw } from "../../client/lib/redraw.js";
import { createScreen as createRace } from "./screen.js";

/** @type {typeof import("./everybody/index.js") | undefined} */
let everybody;
/** @type {unknown} */
let refusal;
let asked = false;

/** @param {Room} room */
export const hasPresets = (room) => room.settings.variant !== "everybody";

/** @param {Room} room */
export async function prepare(room) {
  if (!hasPresets(room)) everybody ??= await later("mot", import("./everybody/index.js"));
}

/** The variant's module, once it has come. @param {Room} room */
export function variantOf(room) {
  if (hasPresets(room)) return undefined;
  if (!asked) prepare(room).catch((reason) => (refusal = reason)).then(redraw);
  asked = true;
  return everybody;
}

/** @param {Context<any, any, any>} context @returns {Screen<any, any>} */
export function createScreen(context) {
  if (hasPresets(context.room)) return createRace(context);
  /** @type {Screen<any, any> | undefined} */
  let screen;
  let wasAskedTooSoon = false;
  const loaded = () => (screen ??= variantOf(context.room)?.createScreen(context));
  function situation() {
    wasAskedTooSoon = !loaded();
    return screen?.situation?.() ?? "";
  }
  return {
    render() {
      if (wasAskedTooSoon) announce(situation());
      return loaded()?.render() ?? waitingFrame(refusal);
    },
    onNews: (news, how) => loaded()?.onNews(news, how),
    situation,
    wantsMe: () => Boolean(screen?.wantsMe()),
    describe: (item) => loaded()?.describe(item) ?? null,
    destroy: () => screen?.destroy(),
  };
}
