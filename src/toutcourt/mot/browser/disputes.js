// Overruling the dictionary: an appeal, a vote or a show of hands, keeping the word, and withdrawing one.

/** @import {Scene} from "./scene.js" */
import { h } from "../../client/lib/dom.js";
import { t } from "../../client/lib/i18n.js";
import { icon } from "../../client/lib/icons.js";
import { seatToken } from "../../client/lib/seats.js";
import { keeping } from "./house-words.js";
import { button, send, showPad } from "./moves.js";

const LEADER = -1;

/** The roll and the word that the leader has asked to see. */
let checked = "";

/** For a leader who holds no seat. @param {Scene} scene */
export function leaderButtons(scene) {
  const on = scene.state.phase === "roll" && !scene.view.ballot && !scene.local.settling;
  const press = () => send(scene, "main", LEADER, { type: "roll" });
  const roll = button(scene, { id: "main", on, press, look: "primary" }, icon("dice"), t("mot.roll"));
  return h("div", { class: "mot-extras" }, disputeButtons(scene), roll);
}

/** Null if this device has nothing to dispute. @param {Scene} scene */
export function disputeButtons(scene) {
  const { view, mine, onPhones, context, local } = scene;
  const { result, ballot } = view;
  const { led, players_vote } = context.room.house;
  if (context.leads && result?.can_appeal && onPhones) return leaderAccepts(scene, Boolean(result.verdict));
  if (!result || !mine.length || view.lesson) return null;
  if (led && !players_vote && !context.leads && result.can_appeal) return null;
  if (ballot) return voteButtons(scene, ballot.votes);
  // They wait for the verdict, so that a late tap meant for another button does nothing.
  const on = !local.settling;
  if (result.can_appeal && (onPhones || context.isHost)) {
    const seat = mine.find((own) => own === scene.line?.seat) ?? scene.typist;
    const press =
      () => (onPhones ? send(scene, "appeal", seat, { type: "appeal" }) : showPad(scene, { kind: "hands", seat }));
    return [button(scene, { id: "appeal", on, press }, icon("people"), t("mot.appeal"))];
  }
  if (result.ruling && result.verdict && !result.verdict.accepted) {
    const { press, text, icon: name } = keeping(result.verdict.word);
    return [button(scene, { id: "keep", on, press }, icon(name), text)];
  }
  const seat = result.conceder;
  if (seat === null || !mine.includes(seat)) return null;
  const press = () => showPad(scene, { kind: "concede", seat });
  return [
    button(scene, { id: "concede", on, press }, icon("undo"), t(onPhones ? "mot.concede" : "mot.concede_shared")),
  ];
}

/** A word that is face down must be looked at first, and an unfit one cannot be.
 * @param {Scene} scene @param {boolean} isFaceUp */
function leaderAccepts(scene, isFaceUp) {
  const { context, local } = scene;
  const word = /** @type {{to_check?: string} | undefined} */ (context.private[LEADER])?.to_check;
  const on = !local.settling;
  const accept = () => send(scene, "accept", LEADER, { type: "show_of_hands", accepted: true });
  if (isFaceUp) return [button(scene, { id: "accept", on, press: accept }, icon("check"), t("mot.vote_yes"))];
  if (!word) return null;
  const key = `${scene.state.rolls} ${word}`;
  if (checked === key) {
    return [button(scene, { id: "accept", on, press: accept }, icon("check"), t("mot.check.accept", { word }))];
  }
  const press = () => {
    checked = key;
    context.redraw();
  };
  return [
    button(scene, { id: "check", on, press, props: { title: t("mot.check.about") } }, icon("eye"), t("mot.check")),
  ];
}

/** A device with several seats votes for each in turn. The last vote can be changed until the result.
 * @param {Scene} scene @param {Record<number, boolean>} votes */
function voteButtons(scene, votes) {
  const seat = scene.mine.find((own) => !(own in votes)) ?? scene.mine[scene.mine.length - 1];
  const token = scene.mine.length > 1 && seatToken(scene.seats[seat].colour);
  return [true, false].map((yes) => {
    const id = yes ? "vote-yes" : "vote-no";
    const text = t(yes ? "mot.vote_yes" : "mot.vote_no");
    const press = () => send(scene, id, seat, { type: "vote", yes });
    const label = token ? t("mot.need.theirs", { names: scene.name(seat), need: text }) : undefined;
    const props = { "aria-pressed": votes[seat] === yes };
    return button(scene, { id, press, label, look: "mot-vote", props }, token || icon(yes ? "check" : "close"), text);
  });
}
