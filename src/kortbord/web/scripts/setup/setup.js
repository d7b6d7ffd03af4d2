// Set-up: who plays and by which rules. The device remembers every choice, game by game.

import { ask } from "../common/ask.js";
import { el, need } from "../common/dom.js";
import { host } from "../common/host.js";
import { load, save } from "../common/store.js";
import { t } from "../common/text.js";
import { countInFamily, rememberedFamily } from "../family/remembered.js";
import { profileOf } from "../games/games.js";
import { rulesQuery } from "../rules-form/parts.js";
import { RulesForm } from "../rules-form/rules-form.js";
import { openTable } from "../start/open-table.js";
import { People } from "./people.js";

const form = need("#setup", HTMLFormElement);
const rulesForm = need("rules-form", RulesForm);
const people = new People(need("#people", HTMLElement));
const game = form.dataset.game ?? "";
const counts = [...need("#count", HTMLElement).querySelectorAll("input")];
const hints = form.querySelector(/** @type {"input"} */ ("[name=hints]"));
const counted = need("#family input", HTMLInputElement);

/** @type {import("../person/me.js").Person[]} */
let familyPlayers = [];

/** @param {string} name */
function radios(name) {
  return /** @type {RadioNodeList} */ (form.elements.namedItem(name));
}

function choices() {
  const [way, players, level] = ["way", "players", "level"].map((name) => radios(name).value);
  return {
    way,
    players: Number(players),
    level,
    hints: hints?.checked ?? true,
    rules: rulesForm.read(),
  };
}

/** @param {string} way */
function dealsAtOnce(way) {
  return way === "bots" || way === "shared";
}

function offerLevels() {
  for (const value of profileOf(game).levels) {
    const radio = el("input", { type: "radio", name: "level", value, checked: value === "normal" });
    need("#level .segmented", HTMLElement).append(
      el("label", {}, radio, el("span", {}, t(`common.level.${value}`))),
    );
  }
}

/** The choices made last time, except for rules that came with the link. */
function restore() {
  const saved = { ...choices(), ...load(`setup.${game}`, {}) };
  const given = JSON.parse(form.dataset.given ?? "{}");
  if (Object.keys(given).length)
    Object.assign(saved, { rules: given, players: given.players ?? saved.players });
  for (const name of /** @type {const} */ (["way", "players", "level"]))
    radios(name).value = String(saved[name]);
  if (hints) hints.checked = saved.hints;
  rulesForm.fill(saved.rules);
}

function showCompany() {
  const { way, level } = choices();
  const most = Number(counts[counts.length - 1].value);
  people.show({ bots: 1, shared: most, invite: 1 }[way] ?? 0, familyPlayers);
  const seated = people.seated.length;
  if (dealsAtOnce(way) && choices().players < seated) radios("players").value = String(seated);
  for (const radio of counts) radio.disabled = Number(radio.value) < seated;
  const bots = choices().players - seated;
  need("#way-help", HTMLElement).textContent = t(`setup.way.${way}.help`);
  need("#count", HTMLElement).hidden = !dealsAtOnce(way);
  need("#level", HTMLElement).hidden = !dealsAtOnce(way) || !bots;
  need("#level legend", HTMLElement).textContent = t("setup.level", { count: bots });
  need("#level-help", HTMLElement).textContent = t(`setup.level.${game}.${level}`);
  need("#deal span", HTMLElement).textContent = t(dealsAtOnce(way) ? "setup.deal" : "setup.open");
}

/** What must be agreed stands beside the button that deals. */
function showRules() {
  const { rules, players } = choices();
  const agreed = profileOf(game).agreed(rules);
  need("#agreed", HTMLElement).replaceChildren(...agreed.map((key) => el("span", {}, t(key))));
  need("#rule-book", HTMLAnchorElement).href = host.href(
    `/rules/${game}?${rulesQuery({ players, ...rules })}`,
  );
}

/** The device's family, if it has one, brings its players and its own house rules. */
async function offerFamily() {
  const family = await rememberedFamily();
  if (!family) return;
  familyPlayers = family.players;
  for (const rules of family.house_rules)
    if (rules.game === game) rulesForm.addPreset(rules.name, rules.options);
  need("#family span", HTMLElement).textContent = t("common.count_in", { family: family.name });
  need("#family", HTMLElement).hidden = false;
  counted.checked = true;
  showCompany();
}

/** @param {import("../start/open-table.js").Ticket} ticket */
async function count(ticket) {
  const refusal = await countInFamily(ticket);
  if (refusal)
    await ask({
      title: t("setup.uncounted"),
      action: t("setup.play_anyway"),
      content: [el("p", {}, refusal.message)],
      accept: () => true,
    });
}

form.addEventListener("change", () => {
  showCompany();
  showRules();
  if (form.matches(":valid")) save(`setup.${game}`, choices());
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { way, players, level, hints, rules } = choices();
  const start = dealsAtOnce(way);
  save(`setup.${game}`, choices());
  const persons = people.seated.map((person) => ({ kind: "person", ...person }));
  const bots = Array(start ? players - persons.length : 0).fill({ kind: "bot", level });
  openTable(
    { game, rules, seats: [...persons, ...bots], start, hints },
    { onSeated: counted.checked ? count : undefined },
  );
});

offerLevels();
restore();
showCompany();
showRules();
need("#deal", HTMLButtonElement).disabled = false;
offerFamily();
