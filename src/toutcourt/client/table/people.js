// The seats, and what their holders and the host can do about each.

import { botLevel } from "../app/device.js";
import { botName, info, loadGame } from "../app/games.js";
import { isSite } from "../lib/api.js";
import { button, iconButton, lineForm, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { list, t } from "../lib/i18n.js";
import { later } from "../lib/later.js";
import { setPref } from "../lib/prefs.js";
import { afterRedraw } from "../lib/redraw.js";
import { seatBadge } from "../lib/seats.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { toastRefusal } from "../lib/toast.js";
import { fieldControl, fieldValue } from "../lobby/fields.js";
import { levelControls, levelName } from "../lobby/levels.js";
import { claim, takeBackButtons } from "./claims.js";
import { earlierGamesItem } from "./earlier.js";
import { group, hasTeams } from "./groups.js";
import { handOverButton, isTrustedHost, watchersItem } from "./host.js";
import { sitForm, whyNoSeat } from "./joining.js";
import { openPersonalLink } from "./passes.js";
import { removeButton } from "./removing.js";
import { asShown } from "./stage.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../lib/types.js").Seat} Seat */
/** @typedef {import("../lib/game.js").Field} Field */

/** What is special about a seat, in a few words.
 * @param {Session} session @param {Seat} seat @param {Field[]} profileFields @param {Record<string, any>} plain */
function remarks({ room, device }, seat, profileFields, plain) {
  if (seat.left && room.phase !== "playing") return [t("seat.left")];
  const firstOfHost = room.seats.find((other) => other.device && other.device === room.host);
  const several = room.house.mode !== "phones";
  const profile = profileFields
    .filter(({ key }) => seat.profile[key] !== plain[key])
    .map(({ key, label, options, kind }) => {
      const option = options?.find(({ value }) => value === seat.profile[key]);
      return option && typeof option.value === "string" && kind === "choice" ? option.label : label;
    });
  return [
    !several && seat.device === device && t("seat.you"),
    !several && seat.colour === firstOfHost?.colour
    && t(room.owner && room.owner !== room.host ? "seat.acting_host" : "seat.host"),
    seat.bot && t(seat.device ? "seat.stand_in_level" : "seat.bot_level", { level: levelName(seat.bot) }),
    !seat.bot && !seat.present && t("seat.away"),
    seat.waiting && t("seat.waiting"),
    ...profile,
    seat.wins > 0 && t("end.wins", { count: seat.wins }),
  ].filter(Boolean);
}

/** @param {Session} session @param {import("../lib/game.js").Game} game */
export function seatList(session, game) {
  const room = asShown(session.room);
  const fields = game.profileFields(room);
  const rows = room.seats.map((seat) => {
    const editable = mayEdit(session, seat) || mayStandIn(session, seat);
    const text = remarks(session, seat, fields, info.games[room.game].profile).join(" · ");
    return h(
      "li",
      { class: "seat-row", key: seat.colour },
      h("div", { class: "seat-row-text" }, seatBadge(seat), text && h("span", { class: "soft" }, text)),
      editable
        && iconButton("edit", t("seat.edit", { name: seat.name }), { onclick: () => openSeat(session, seat.colour) }),
    );
  });
  return [
    takeBackButtons(session),
    hasTeams(room) ? group?.roster(session) : rows.length > 0 && h("ul", { class: "plain-list seat-list" }, rows),
    room.phase === "lobby" && earlierGamesItem(session),
  ];
}

/** @param {Session} session @param {Seat} seat */
function mayEdit(session, seat) {
  return seat.device === session.device || isTrustedHost(session) || (session.isHost && !seat.device && !seat.team);
}

/** @param {Session} session @param {Seat} seat */
function mayStandIn({ room, device, isHost }, seat) {
  return room.phase === "playing" && !room.house.led && !seat.bot
    && (seat.device === device || (isHost && !seat.present));
}

/** @param {Session} session */
export function addBotButton(session) {
  const { game, seats } = session.room;
  const onclick = () => session.send({ type: "add_bot", level: botLevel(game), name: botName(game, seats) });
  return session.isHost && info.games[game].levels.length > 0
    && button("bot", t("people.add_bot"), { onclick, disabled: Boolean(whyNoSeat(session)) });
}

/** Worth offering once there are enough people for two teams. @param {Session} session */
export function teamsButton(session) {
  const { seats } = session.room;
  const onclick = () => later("", import("../group/teams.js")).then((it) => it.openTeams(session), toastRefusal);
  const devices = new Set(seats.flatMap((seat) => seat.device ?? [])).size;
  return isTrustedHost(session) && (devices > 2 || hasTeams(session.room))
    && button("people", t("people.teams"), { onclick });
}

/** @param {Session} session */
export function addHereButton(session) {
  const onclick = () =>
    openSheet({
      title: t("people.add_here"),
      render: () => [h("p", { class: "soft" }, t("people.add_here.hint")), sitForm(session, closeSheet)],
    });
  return session.held.length > 0
    && button("plus", t("people.add_here"), { onclick, disabled: Boolean(whyNoSeat(session)) });
}

/** Who may come in: the lock, and those who watch. @param {Session} session */
export function lockToggle(session) {
  if (isSite) return null;
  const lock = toggle({
    name: "locked",
    label: t("people.lock"),
    hint: t("people.lock.hint"),
    value: session.room.house.locked,
    disabled: !isTrustedHost(session),
    onChange: (locked) => session.configure({ house: { locked } }),
  });
  return [lock, watchersItem(session)];
}

/** @param {Session} session */
export async function openPeople(session) {
  if (session.leads) return group?.openClass(session);
  const game = await loadGame(session.room.game);
  openSheet({
    title: t("people.title"),
    render: () => [
      seatList(session, game),
      !whyNoSeat(session) && h("div", { class: "button-row" }, addBotButton(session), addHereButton(session)),
      lockToggle(session),
    ],
  });
}

/** @param {Session["room"]} room @param {Seat} seat @param {boolean} inGame */
function removalWarning({ house, phase }, seat, inGame) {
  const names = list(seat.members.map(({ name }) => name));
  const game = house.led ? t("group.remove.text", seat) : phase === "playing" && t("seat.remove.text", seat);
  return [inGame && game, names && t("seat.remove.team", { names })].filter(Boolean).join(" ");
}

/** @param {Session} session @param {Seat} seat @param {() => number} index */
function seatActions(session, seat, index) {
  const { room } = session;
  const own = seat.device === session.device && !session.leads;
  const inGame = room.phase !== "lobby" && !seat.waiting;
  /** @param {string} type @param {object} [rest] */
  const ask = (type, rest) => () => {
    session.send({ type, seat: index(), ...rest });
    closeSheet();
  };
  const loss = { own, warning: removalWarning(room, seat, inGame), people: [seat, ...seat.members] };
  const standIn = { class: { primary: !own }, onclick: ask("stand_in", { level: botLevel(room.game) }) };
  const removable = mayEdit(session, seat) && (seat.device || seat.team || !inGame);
  return [
    own && seat.bot && button("person", t("seat.take_back"), { class: "primary", onclick: ask("take_back") }),
    mayStandIn(session, seat) && button("bot", t("seat.stand_in"), standIn),
    !own && inGame && !seat.team && !room.house.led && (!seat.present || !seat.device)
    && button("phone", t("seat.play_here"), { onclick: () => claim(session, seat) }),
    own && !isSite && button("person", t("personal.title"), { onclick: () => openPersonalLink(session) }),
    handOverButton(session, seat, ask("hand_over")),
    removable && removeButton(loss, ask("remove")),
  ];
}

/** @param {Session} session @param {number} colour */
export async function openSeat(session, colour) {
  const game = await loadGame(session.room.game);
  const index = () => session.room.seats.findIndex((seat) => seat.colour === colour);
  /** @param {object} changes */
  const edit = (changes) => session.attempt({ type: "edit_seat", seat: index(), ...changes });

  /** @param {HTMLInputElement} field */
  async function rename({ value }) {
    const seat = session.room.seats[index()];
    if (!seat || value === seat.name) return true;
    const renamed = await edit({ name: value });
    if (renamed && !session.leads && !seat.team && session.held[0] === index()) setPref("name", value.trim());
    return renamed;
  }

  function render() {
    const { room, isHost } = session;
    const seat = room.seats[index()];
    if (!seat) return void afterRedraw(closeSheet);
    if (!mayEdit(session, seat)) return seatActions(session, seat, index);
    // In a game, only the host may make things easier for somebody.
    const fixed = room.phase === "playing" && !isHost;
    const fields = game.profileFields(room).filter((field) => room.phase !== "playing" || seat.waiting || field.pace);
    const ref = (/** @type {HTMLInputElement} */ field) => (field.value = seat.name);
    return [
      lineForm(
        { maxlength: 24, "aria-label": t("seat.name"), ref },
        button(null, t("seat.rename"), {}),
        async (field) => (await rename(field)) && closeSheet(),
      ),
      seat.bot && levelControls(room.game, seat.bot, (level) => edit({ level })),
      fields.map((field) => {
        const value = seat.profile[field.key];
        return fixed
          ? fieldValue(field, value)
          : fieldControl(field, value, (value) => edit({ profile: { [field.key]: value } }));
      }),
      seatActions(session, seat, index),
    ];
  }

  openSheet({ title: () => session.room.seats[index()]?.name ?? "", render });
}
