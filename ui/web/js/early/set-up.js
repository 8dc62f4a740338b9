// Works the set-up that Python drew at build time: the way to play, the players and Start.
import { copy } from "../home/wording.js";
import { root } from "../lib/environment.js";
import { closest, find, findAll } from "../lib/find.js";
import { draftOrSettings, handOver, hasDraft } from "./draft.js";
import { LineUps } from "./line-ups.js";
import { showStory } from "./story.js";

/** @import { Facts } from "./line-ups.js" */

const CONTROLS = "a, button, input, select";

/** @param {HTMLElement} control */
const labelOf = (control) => control.getAttribute("aria-label") ?? control.dataset.way ?? control.textContent;

/**
 * Gives the focus and the caret to the same control on Python's page.
 * @param {Element} element
 */
function passFocus(element) {
  const ours = document.activeElement;
  if (!(ours instanceof HTMLElement) || !element.contains(ours)) return;
  const theirs = findAll(CONTROLS, HTMLElement, find("#app", HTMLElement)).find(
    (control) => !element.contains(control) && labelOf(control) === labelOf(ours),
  );
  const caret = ours instanceof HTMLInputElement && ours.type === "text" && caretOf(ours);
  theirs?.focus({ preventScroll: true });
  if (caret && theirs instanceof HTMLInputElement) theirs.setSelectionRange(...caret);
}

/** @type {(input: HTMLInputElement) => Parameters<HTMLInputElement["setSelectionRange"]>} */
const caretOf = (input) => [input.selectionStart, input.selectionEnd, input.selectionDirection ?? "none"];

/** @param {HTMLElement} element */
const playerRow = (element) => ({
  element,
  name: find("input", HTMLInputElement, element),
  kind: find("select", HTMLSelectElement, element),
  remove: find("button", HTMLButtonElement, element),
  level: element.appendChild(Object.assign(document.createElement("small"), { className: "level" })),
});

/**
 * @param {ReturnType<typeof playerRow>} row
 * @param {number} seat
 * @param {LineUps} lineUps
 * @param {Facts} facts
 */
function drawRow({ element, name, kind, remove, level }, seat, { players, unnamed }, facts) {
  const player = players[seat];
  element.hidden = !player;
  if (!player) return;
  name.placeholder = unnamed[seat];
  // Writing an equal value would move the caret.
  if (name.value !== player.name) name.value = player.name;
  kind.selectedIndex = facts.kinds.indexOf(player.bot);
  remove.hidden = players.length <= facts.fewest;
  remove.dataset.deliberate = String(players.length);
  level.hidden = !player.bot;
  level.textContent = player.bot && facts.levels[player.bot];
}

/**
 * The early screen for this route, or null if it is no game's set-up.
 * @param {string} route
 * @returns {import("./early.js").EarlyScreen | null}
 */
export function earlySetUp(route) {
  const template = document.getElementById(`early-${route}`);
  if (!template?.dataset.facts) return null;
  const element = copy(template.id);
  const [form, wait] = findAll(":scope > *", HTMLElement, element);
  /** @type {Facts} */
  const facts = JSON.parse(template.dataset.facts);
  const lineUps = new LineUps(facts, draftOrSettings());
  const rows = findAll(".players li", HTMLElement, form).map(playerRow);
  const add = find(".players + button", HTMLButtonElement, form);
  const start = find(".start button", HTMLButtonElement, form);
  const back = find("button", HTMLButtonElement, wait);
  let [started, presses] = [false, 0];

  function draw() {
    root.dataset.early = started ? "story" : "set-up";
    [form.hidden, wait.hidden] = [started, !started];
    find(`[data-way="${lineUps.way}"]`, HTMLInputElement, form).checked = true;
    for (const note of findAll(".way-note", HTMLElement, form))
      note.hidden = note.dataset.about !== lineUps.way;
    for (const [seat, row] of rows.entries()) drawRow(row, seat, lineUps, facts);
    add.disabled = lineUps.players.length === rows.length;
  }

  const keep = () =>
    handOver(lineUps, { started, focused: form.contains(closest(document.activeElement, CONTROLS)) });

  /**
   * @param {Element} target
   * @param {string} type
   * @param {() => unknown} change It may return the element that is to have the focus.
   */
  function on(target, type, change) {
    target.addEventListener(type, () => {
      const next = change();
      draw();
      if (next instanceof HTMLElement) next.focus();
      keep();
    });
  }

  for (const way of Object.keys(facts.ways)) {
    on(find(`[data-way="${way}"]`, HTMLInputElement, form), "input", () => lineUps.choose(way));
  }
  for (const [seat, { name, kind, remove }] of rows.entries()) {
    on(name, "input", () => lineUps.rename(seat, name.value));
    on(kind, "input", () => lineUps.setBot(seat, facts.kinds[kind.selectedIndex]));
    on(remove, "click", () => lineUps.remove(seat));
  }
  on(add, "click", () => {
    const seat = lineUps.players.length;
    lineUps.add();
    return !lineUps.players[seat].bot && rows[seat].name;
  });
  // Each of these two appears about where the other was, so a double tap must count once.
  on(start, "click", () => {
    started = true;
    back.dataset.deliberate = String(++presses);
    scrollTo(0, 0);
    return wait.querySelector("h1");
  });
  on(back, "click", () => {
    started = false;
    start.dataset.deliberate = String(++presses);
    return start;
  });
  form.addEventListener("focusin", ({ target }) => closest(target, CONTROLS) && keep());
  find(".which-rules", HTMLElement, form).append(copy("early-note"));
  const host = find(".early-story", HTMLElement, wait);
  showStory(host, host.dataset.story ?? "", host.dataset.record ?? "");
  draw();
  if (hasDraft()) keep();

  return {
    element,
    enter: () => find("h2", HTMLElement, form).focus(),
    leave: () => hasDraft() && handOver(lineUps, {}),
    passFocus: () => passFocus(element),
  };
}
