// The page behind a link to a deal.

import { display } from "../common/display.js";
import { need } from "../common/dom.js";
import { me } from "../person/me.js";
import { sitDown } from "../start/open-table.js";

const button = need("#play", HTMLButtonElement);
button.addEventListener("click", () => {
  const { name, animal } = me();
  sitDown(`/api/deals/${button.dataset.deal}/tables`, {
    person: { name, animal },
    pace: display.speed,
  });
});
