// Getting better: the deal of the day and the figures, for one person at a time.

import { ANIMALS } from "../common/animals.js";
import { dayOf } from "../common/dates.js";
import { need } from "../common/dom.js";
import { host } from "../common/host.js";
import { t } from "../common/text.js";
import { askPerson, avatar } from "../person/fields.js";
import { me } from "../person/me.js";
import { DayPanel } from "./day-panel.js";
import { dayAsked } from "./day.js";
import { FiguresPanel } from "./figures-panel.js";
import { drawKeeping } from "./keeping-panel.js";
import { Kept } from "./kept.js";

/** @import {Person} from "../person/me.js" */

const picker = need("#who select", HTMLSelectElement);
const query = host.address().searchParams;
const kept = new Kept();

/** @type {Person} */
let person = me();
const animal = query.get("animal") ?? "";
if (ANIMALS.includes(animal)) person = { name: (query.get("name") ?? "").slice(0, 20), animal };
/** Null follows the calendar, also past midnight. */
let chosenDay = query.get("day");

const page = {
  owner: kept.people.find(person),
  day: dayOf(),

  /** @param {{day?: string}} [changes] */
  show({ day } = {}) {
    page.day = dayAsked(day ?? chosenDay, dayOf());
    chosenDay = page.day === dayOf() ? null : page.day;
    page.owner = kept.people.find(person);
    const { name, animal } = page.owner;
    host.rewrite(`?${new URLSearchParams({ name, animal, ...(chosenDay && { day: chosenDay }) })}`);
    need("#progress", HTMLElement).hidden = false;
    drawPicker();
    dayPanel.draw();
    figures.show(page.owner);
    drawKeeping(kept, page);
  },
};
const dayPanel = new DayPanel(kept, page);
const figures = new FiguresPanel();

function drawPicker() {
  const { owner } = page;
  const options = kept.people.all.map(
    (each) => new Option(each.label, each.key, false, each === owner),
  );
  picker.replaceChildren(...options, new Option(t("progress.someone_else"), ""));
  need("#who .animal-badge", HTMLElement).replaceWith(avatar(owner.animal));
  need("#who", HTMLElement).hidden = false;
}

picker.addEventListener("change", async () => {
  const chosen = kept.people.all.find(({ key }) => key === picker.value);
  if (chosen) person = chosen;
  else
    await askPerson({}, kept.people.all.slice(0, ANIMALS.length / 2), (named) => {
      person = kept.welcome(named);
      return true;
    });
  page.show();
});

async function refresh() {
  await kept.read();
  page.show();
}

// A phone that is picked up again may have a new date, and others may have played meanwhile.
document.addEventListener("visibilitychange", () => document.hidden || refresh());
refresh();
