// Works the set-up that Python drew at build time: the way to play, the players and Start.
import { copy } from "../home/wording.js";
import { root } from "../lib/environment.js";
import { Draft } from "./draft.js";
import { showStory } from "./story.js";

const CONTROLS = "a, button, input, select";

const labelOf = (control) => control.getAttribute("aria-label") ?? control.dataset.way ?? control.textContent;

/** Gives the focus and the caret to the same control on Python's page. */
function passFocus(element) {
  const ours = document.activeElement;
  if (!element.contains(ours)) return;
  const isTwin = (control) => !element.contains(control) && labelOf(control) === labelOf(ours);
  const twin = [...element.parentElement.querySelectorAll(CONTROLS)].find(isTwin);
  const selection = [ours.selectionStart, ours.selectionEnd, ours.selectionDirection];
  twin?.focus({ preventScroll: true });
  if (twin?.type === "text") twin.setSelectionRange(...selection);
}

function drawRow(row, seat, players, { fewest, kinds, levels, botNames }) {
  const player = players[seat];
  row.hidden = !player;
  if (!player) return;
  const [name, kind, remove, level] = ["input", "select", "button", ".level"].map((part) =>
    row.querySelector(part),
  );
  name.dataset.unnamed ??= name.placeholder;
  name.placeholder = player.bot ? botNames[seat] : name.dataset.unnamed;
  // Writing an equal value would move the caret.
  if (name.value !== player.name) name.value = player.name;
  kind.selectedIndex = kinds.indexOf(player.bot);
  remove.hidden = players.length <= fewest;
  remove.dataset.deliberate = players.length;
  Object.assign(level, { hidden: !player.bot, textContent: levels[player.bot] ?? "" });
}

/** The stand-in for this route, or null if it is no game's set-up. */
export function earlySetUp(route) {
  const template = document.getElementById(`early-${route}`);
  if (!template?.dataset.facts) return null;
  const element = copy(template.id);
  const [form, wait] = element.children;
  const facts = JSON.parse(template.dataset.facts);
  const draft = new Draft(facts);
  const rows = [...form.querySelectorAll(".players li")];
  const [add, start] = [".players + button", ".start button"].map((part) => form.querySelector(part));
  const back = wait.querySelector("button");
  let [started, presses] = [false, 0];

  function draw() {
    root.dataset.early = started ? "story" : "set-up";
    [form.hidden, wait.hidden] = [started, !started];
    form.querySelector(`[data-way="${draft.way}"]`).checked = true;
    for (const note of form.querySelectorAll(".way-note")) note.hidden = note.dataset.about !== draft.way;
    for (const [seat, row] of rows.entries()) drawRow(row, seat, draft.players, facts);
    add.disabled = draft.players.length === rows.length;
  }

  const handOver = () =>
    draft.handOver({ started, focused: form.contains(document.activeElement.closest(CONTROLS)) });

  /** A change may return the element that is to have the focus. */
  function on(target, type, change) {
    target.addEventListener(type, (event) => {
      const next = change(event.target);
      draw();
      next?.focus?.();
      handOver();
    });
  }

  on(form.querySelector(".ways"), "input", (radio) => draft.choose(radio.dataset.way));
  for (const [seat, row] of rows.entries()) {
    row.append(Object.assign(document.createElement("small"), { className: "level" }));
    on(row.querySelector("input"), "input", ({ value }) => draft.rename(seat, value));
    on(
      row.querySelector("select"),
      "input",
      (kind) => (draft.players[seat].bot = facts.kinds[kind.selectedIndex]),
    );
    on(row.querySelector("button"), "click", () => draft.players.splice(seat, 1));
  }
  on(add, "click", () => {
    draft.add();
    return !draft.players.at(-1).bot && rows[draft.players.length - 1].querySelector("input");
  });
  // Each of these two appears about where the other was, so a double tap must count once.
  on(start, "click", () => {
    started = true;
    back.dataset.deliberate = ++presses;
    scrollTo(0, 0);
    return wait.querySelector("h1");
  });
  on(back, "click", () => {
    started = false;
    start.dataset.deliberate = ++presses;
    return start;
  });
  form.addEventListener("focusin", ({ target }) => target.matches(CONTROLS) && handOver());
  form.querySelector(".which-rules").append(copy("early-note"));
  const story = wait.querySelector(".early-story");
  showStory(story, story.dataset.story, story.dataset.record);
  draw();
  if (draft.isTouched) handOver();

  return {
    element,
    enter: () => form.querySelector("h2").focus(),
    leave: () => draft.isTouched && draft.handOver({}),
    giveWay: () => passFocus(element),
  };
}
