// Making teams, and changing one of their members.

import { button, iconButton, lineForm, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { afterRedraw, redraw } from "../lib/redraw.js";
import { seatBadge } from "../lib/seats.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { hasTeams } from "../table/groups.js";
import { removeButton } from "../table/removing.js";

/** @typedef {import("../table/session.js").Session} Session */

const FEWEST = 2;
const MOST = 30;
const USUAL_SIZE = 4;

/** @param {import("../lib/types.js").Room} room */
export function headcount({ seats }) {
  return seats.reduce((sum, seat) => sum + (seat.team ? seat.members.length : Number(!seat.left)), 0);
}

/** @param {Session} session */
export function openTeams(session) {
  const { seats } = session.room;
  const people = () => headcount(session.room);
  const most = () => Math.min(MOST, session.room.most);
  const suggested = seats.filter((seat) => seat.team).length || Math.round(people() / USUAL_SIZE) || USUAL_SIZE;
  let count = Math.max(FEWEST, Math.min(suggested, most()));
  /** @param {number} by */
  const step = (by) => ({
    "data-repeats": true,
    disabled: count + by < FEWEST || count + by > most(),
    onclick() {
      count += by;
      redraw();
    },
  });
  /** @param {number} teams */
  const deal = (teams) => async () => {
    // The table names the teams, in its own language.
    session.send({ type: "configure", house: { language: language() } }, { quiet: true });
    if (await session.attempt({ type: "deal_teams", teams })) closeSheet();
  };
  const render = () => {
    const { house } = session.room;
    return [
      h(
        "div",
        { class: "team-count" },
        iconButton("back", t("group.teams.fewer"), step(-1)),
        h("output", null, t("group.teams.count", { count })),
        iconButton("next", t("group.teams.more"), step(1)),
      ),
      button("dice", t(people() ? "group.teams.deal" : "group.teams.make"), {
        class: "primary",
        onclick: deal(count),
      }),
      h("p", { class: "soft" }, t("group.teams.hint")),
      house.led && house.mode === "phones" && toggle({
        name: "players_choose",
        label: t("group.players_choose"),
        value: house.players_choose,
        onChange: (players_choose) => session.configure({ house: { players_choose } }),
      }),
      hasTeams(session.room) && button("person", t("group.teams.none"), { onclick: deal(0) }),
    ];
  };
  openSheet({ title: t("group.teams"), render });
}

/** One button a team. @param {Session} session @param {(seat: number) => unknown} choose @param {number} [except] */
export function teamButtons({ room }, choose, except) {
  const buttons = room.seats.map((seat, index) =>
    seat.team && !seat.left && index !== except
    && h(
      "button",
      { class: "button", type: "button", key: seat.colour, onclick: () => choose(index) },
      seatBadge({ ...seat, present: true }),
    )
  );
  return h("div", { class: "button-row claim-list" }, buttons);
}

/** @param {Session} session @param {number} member  Their id. */
export function openMember(session, member) {
  const seat = () => session.room.seats.findIndex(({ members }) => members.some(({ id }) => id === member));
  const person = () => session.room.seats[seat()]?.members.find(({ id }) => id === member);
  /** @param {import("../lib/types.js").Request} request */
  const ask = (request) => session.attempt(request).then((done) => done && closeSheet());

  function render() {
    const { name, device, wins = 0 } = person() ?? {};
    if (!name) return void afterRedraw(closeSheet);
    const inLobby = session.room.phase === "lobby";
    const warning = !inLobby && t("group.remove.text", { name });
    const loss = { own: device === session.device, warning, people: [{ name, wins }] };
    return [
      lineForm(
        { maxlength: 24, "aria-label": t("seat.name"), ref: (/** @type {any} */ field) => (field.value = name) },
        button(null, t("seat.rename"), {}),
        ({ value }) => ask({ type: "edit_seat", seat: seat(), member, name: value }),
      ),
      (inLobby || session.isHost) && [
        h("h3", null, t("group.move")),
        teamButtons(session, (to) => ask({ type: "move_member", member, seat: to }), seat()),
      ],
      removeButton(loss, () => ask({ type: "remove", seat: seat(), member })),
    ];
  }

  openSheet({ title: () => person()?.name ?? "", render });
}
