// Choosing who plays, and adding, renaming and removing people.

import { button, iconButton, lineForm } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { seatToken } from "../lib/seats.js";
import { closeSheet, confirmSheet, openSheet } from "../lib/sheet.js";
import { toastRefusal } from "../lib/toast.js";
import { whoPlays } from "./journal.js";
import { addPerson, everybody, LONGEST_NAME, remove, rename, switchTo } from "./people.js";
import { createOutcome, shownName } from "./words.js";

/** @import {Person} from "./journal.js" */

/** @param {Person} person */
export function personBadge({ id, name }) {
  const token = seatToken(everybody().findIndex((person) => person.id === id));
  return h("span", { class: "seat-badge" }, token, h("bdi", { class: "seat-name", translate: "no" }, shownName(name)));
}

/** @param {Person} person */
function row(person) {
  const playing = person.id === whoPlays();
  const choose = () => (playing ? closeSheet() : switchTo(person.id).then(closeSheet));
  return h(
    "li",
    { class: "progress-person", key: person.id },
    h(
      "button",
      { class: "menu-item", "aria-pressed": playing, onclick: choose },
      personBadge(person),
      playing && icon("check"),
    ),
    iconButton("edit", t("progress.people.edit", { name: shownName(person.name) }), {
      onclick: () => openPerson(person),
    }),
  );
}

export function openPeople() {
  const outcome = createOutcome();
  const label = t("progress.people.new");
  const render = () => [
    h("ul", { class: "plain-list" }, everybody().map(row)),
    lineForm(
      { maxlength: LONGEST_NAME, placeholder: label, "aria-label": label },
      button("plus", t("progress.people.add"), { class: "primary" }),
      (field) => outcome.attempt(addPerson(field.value).then(closeSheet)),
    ),
    outcome.line,
    h("p", { class: "soft" }, t("progress.people.about")),
  ];
  openSheet({ title: t("progress.people"), render });
}

/** @param {Person} person */
function openPerson(person) {
  const outcome = createOutcome();
  const name = shownName(person.name);
  const question = {
    title: t("progress.people.remove", { name }),
    text: t("progress.people.remove.text"),
    yes: t("progress.erase.yes"),
  };
  const ref = (/** @type {HTMLInputElement} */ field) => (field.value = person.name);
  const render = () => [
    lineForm(
      { maxlength: LONGEST_NAME, "aria-label": t("progress.people.name"), ref },
      button(null, t("seat.rename"), { class: "primary" }),
      (field) => outcome.attempt(rename(person, field.value).then(openPeople)),
    ),
    outcome.line,
    everybody().length > 1 && button("close", question.title, {
      class: "danger",
      onclick: () => confirmSheet(question, () => remove(person.id).catch(toastRefusal)),
    }),
  ];
  openSheet({ title: name, render });
}
