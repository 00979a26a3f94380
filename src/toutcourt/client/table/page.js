// A table's page: its lobby or its game, on a player's device or on a TV.

import { forgetPersonalPass, keepPersonalPass } from "../app/device.js";
import { waitingFrame } from "../app/frames.js";
import { info, loadGame } from "../app/games.js";
import { takeSetup } from "../app/opening.js";
import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { later } from "../lib/later.js";
import { redraw } from "../lib/redraw.js";
import { closeSheet } from "../lib/sheet.js";
import { play } from "../lib/sound.js";
import { unsentForms } from "../lib/typed.js";
import { lobby } from "../lobby/lobby.js";
import { tvLobby } from "../lobby/tv.js";
import { follow } from "../progress/follow.js";
import { stayAwake } from "./awake.js";
import { claimsToAnswer, lostSeats } from "./claims.js";
import { reopenEarlierGames } from "./earlier.js";
import { group, isGroup, useGroup } from "./groups.js";
import { openJoining, whyNoSeat } from "./joining.js";
import { Log } from "./log.js";
import { tellTableNews } from "./notices.js";
import { banners, hasNewQuestion, hold, typingGoesOn } from "./overlays.js";
import { Session, wasReloaded } from "./session.js";
import { liveContext, stage } from "./stage.js";
import { topBar, tvBar } from "./top-bar.js";

/** @typedef {import("../lib/game.js").Game} Game */
/** @typedef {import("../lib/types.js").Screen} Screen */
/** @typedef {{session: Session, game: Game, screen: Screen, log: Log}} Table  A game under way. */

const loadGroup = () => later("", import("../group/index.js")).then(useGroup);

/** From the lobby to a game, or back, or to the next game.
 * @param {Session["room"]} before @param {Session["room"]} room */
function movedOn(before, room) {
  return room.number !== before.number || (room.phase === "lobby") !== (before.phase === "lobby");
}

/** @param {string} code @param {boolean} tv @param {URLSearchParams} params @returns {import("../app/navigation.js").View} */
export function tablePage(code, tv, params) {
  // Once the server is back, only a reload asks again for a script that failed to arrive.
  const session = new Session(code, (change) => change.welcome && refusal ? location.reload() : onChange(change), tv);
  /** @type {Map<string, Game>} */
  const games = new Map();
  /** @type {(Table & {number: number}) | undefined} */
  let table;
  /** @type {unknown} */
  let refusal;
  let settingUp = true;
  let left = false;
  let wanted = false;
  // A screen reader reads a new page by itself. Only somebody who comes back has missed news.
  let wasHere = wasReloaded();
  const sleep = stayAwake();

  const setup = takeSetup(code);
  const secret = params.get("pass");
  // Whoever copies the address must not share the secret.
  if (secret) history.replaceState(history.state, "", `#/t/${code}`);

  /** @param {unknown} reason */
  function fail(reason) {
    refusal = reason;
    redraw();
  }

  /** Somebody who could want a seat, and has nothing else to see to. */
  function isStranger() {
    const asking = session.room.claims.some(({ device }) => device === session.device);
    return !tv && !session.isMember && !asking && !claimsToAnswer(session, session.room).length;
  }

  async function arrive() {
    await Promise.all(setup.map((message) => session.attempt(message)));
    if (secret && (await session.attempt({ type: "use_pass", secret }))) keepPersonalPass(session.room.code, secret);
    if (isGroup(session.room)) await loadGroup().catch(fail);
    settingUp = false;
    if (!left && isStranger() && session.room.phase === "playing") openJoining(session);
    if (!left && !tv) reopenEarlierGames(session);
    redraw();
  }

  /** @param {import("./session.js").Change} change */
  function onChange({ news, before, welcome }) {
    if (left) return;
    const { room } = session;
    // The link went with the seats, and would not lead to one that this device takes later.
    if (!session.isMember && !lostSeats(session).length) forgetPersonalPass(room.code);
    if (!group && isGroup(room)) loadGroup().then(redraw, fail);
    if (!before) arrive();
    else if (movedOn(before, room) || hasNewQuestion(session, before)) closeSheet();
    // The host has started before this guest sat down.
    const began = before && movedOn(before, room) && (before.phase === "lobby" || room.house.led);
    if (began && room.phase === "playing" && isStranger()) {
      const typed = unsentForms(document)[0]?.querySelector("input")?.value;
      if (typed || !whyNoSeat(session)) openJoining(session, typed);
    }
    const game = games.get(room.game);
    if (!game) return void load(room.game, news);
    mount(game, news);
    if (!tv) follow(session, news, game);
    const ofTheGame = news.filter((item) => item.type !== "notice");
    // Pictures of what was just undone would be wrong, so the screen starts afresh from the state.
    const undone = news.some((item) => item.what === "undone");
    if (welcome || undone) table?.log.markIncomplete();
    table?.log.add(ofTheGame);
    table?.screen.onNews(ofTheGame, { catchingUp: welcome || undone || document.hidden });
    const isBack = welcome && wasHere;
    wasHere = true;
    if (isBack && room.pause) announce(t("pause.title"));
    if (isBack || undone || (before?.pause && !room.pause)) announce(table?.screen.situation?.() ?? "");
    if (!before || settingUp) return;
    for (const line of tellTableNews(session, before, news, tv, table?.screen)) table?.log.write(line);
  }

  /** @param {string} name @param {import("../lib/types.js").Message[]} news */
  function load(name, news) {
    unmount();
    loadGame(name).then((game) => {
      if (games.has(name)) return;
      games.set(name, game);
      onChange({ news, before: session.room, welcome: true });
      redraw();
    }, fail);
  }

  /** @param {Game} game @param {import("../lib/types.js").Message[]} news */
  function mount(game, news) {
    const { number } = session.room;
    if (!session.play || table?.number !== number) unmount();
    if (table || !session.play) return;
    const screen = game.createScreen(liveContext(session, tv));
    const fromTheStart = news.some((item) => item.what === "started");
    table = { session, game, screen, number, log: new Log(session, game, screen, fromTheStart) };
  }

  function unmount() {
    table?.screen.destroy();
    table = undefined;
  }

  /** @param {Table & {number: number}} table */
  function playing(table) {
    const { screen, number } = table;
    const held = hold(table, tv);
    const typing = typingGoesOn(session);
    return h(
      "div",
      { class: ["table", { race: info.games[session.room.game].race }], key: "table" },
      h(
        "div",
        { class: "table-grid" },
        tv ? tvBar(session) : topBar(table),
        stage(session.room.game, screen, { key: number, inert: Boolean(held) && !typing, "data-field-only": typing }),
        held,
      ),
    );
  }

  function render() {
    const game = session.ready ? games.get(session.room.game) : undefined;
    const isLoaded = game && (group || !session.room.house.led);
    if (!isLoaded || settingUp || session.refusal) return waitingFrame(refusal ?? session.refusal);
    callPlayer();
    return [table ? playing(table) : waitingRoom(game), banners(session, tv)];
  }

  /** @param {Game} game */
  function waitingRoom(game) {
    const { led } = session.room.house;
    if (!group || !(tv ? isGroup(session.room) : led)) return tv ? tvLobby(session, game) : lobby(session, game);
    return tv || session.leads ? group.classLobby(session, game, tv) : group.pupilLobby(session, game);
  }

  /** Round one screen, or while watching a race, a chime would tell nobody anything. */
  function callPlayer() {
    const { room } = session;
    const wasWanted = wanted;
    wanted = !tv && !room.pause && Boolean(table?.screen.wantsMe());
    const obvious = room.house.mode !== "phones" || (info.games[room.game].race && document.hasFocus());
    if (wanted && !wasWanted && !obvious) play("turn");
  }

  const game = () => (session.ready ? session.room.game : undefined);
  return {
    render,
    game,
    tv,
    title: () => (wanted ? `● ${t("table.your_turn")}` : game() ? t(`game.${game()}`) : ""),
    destroy() {
      left = true;
      unmount();
      session.close();
      sleep();
    },
  };
}
