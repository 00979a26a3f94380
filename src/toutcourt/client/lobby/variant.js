// A table that was opened for a variant in which some players get help asks who they are.

import { info } from "../app/games.js";
import { caption, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @param {import("../table/session.js").Session} session */
export function helpedPlayers(session) {
  const { game, seats } = session.room;
  const name = new URLSearchParams(location.hash.split("?")[1]).get("variant") ?? "";
  const [key, value] = Object.entries(info.games[game].variants[name]?.profile ?? {})[0] ?? [];
  if (!key || !session.isHost) return null;
  const switches = seats.map(
    ({ name, bot, colour, profile }, seat) =>
      !bot
      && toggle({
        name: `helped-${colour}`,
        label: name,
        value: profile[key] === value,
        onChange: (on) =>
          session.send({ type: "edit_seat", seat, profile: { [key]: on ? value : info.games[game].profile[key] } }),
      }),
  );
  const legend = caption({ label: t(`variant.${name}`), hint: t(`variant.${name}.who`) });
  return h("fieldset", { class: "setting", key: "helped" }, h("legend", null, legend), switches);
}
