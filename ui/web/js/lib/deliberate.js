// Decides what a deliberate press is, on Home and on Python's screens, for whatever has `data-deliberate`.
//
// Such a button waits when it appears, and whenever that attribute's value changes, since it then means
// something new. A press that begins during the wait is ignored, and starts the wait again.
import { closest, findAll } from "./find.js";

/**
 * @typedef {{meaning?: string, milliseconds: number, waiting?: boolean, timer?: number}} Guard
 * @typedef {{x: number, y: number}} Spot
 */

const SELECTOR = "[data-deliberate]";
// Longer than the gap in a double tap, and shorter than it takes to read a button and aim at it.
const WAIT_MS = 300;
// For a button with `data-secret` that appears under a finger or a key that is already tapping.
const RHYTHM_MS = 1300;
// How far a drumming finger strays, in pixels.
const STRAY = 12;
const PRESSING_KEYS = ["Enter", " "];

/** @type {Map<HTMLElement, Guard>} */
const guards = new Map();
/**
 * The last press, while another could still be in rhythm with it. Keys and screen readers have no spot.
 * @type {{spot: Spot | null, target: EventTarget | null} | null}
 */
let recent = null;
let forgetting = 0;
/**
 * The button on which the press under way began too soon.
 * @type {HTMLElement | null}
 */
let hasty = null;

/** @type {(element: Element, target: EventTarget | null) => boolean} */
const holds = (element, target) => target instanceof Node && element.contains(target);

/**
 * @param {Spot | null} spot
 * @param {EventTarget | null} target
 */
function remember(spot, target) {
  recent = { spot, target };
  clearTimeout(forgetting);
  forgetting = setTimeout(() => (recent = null), RHYTHM_MS);
}

/** @param {Element} button */
function isInRhythm(button) {
  if (!recent) return false;
  if (!recent.spot) return button === document.activeElement;
  const [{ x, y }, box] = [recent.spot, button.getBoundingClientRect()];
  return x > box.left - STRAY && x < box.right + STRAY && y > box.top - STRAY && y < box.bottom + STRAY;
}

/**
 * @param {Element} element
 * @param {Guard} guard
 */
function wait(element, guard) {
  /** @param {boolean} waiting */
  const show = (waiting) => {
    guard.waiting = waiting;
    // Not aria-disabled: a screen reader would call the button unavailable, and never take that back.
    if (element.matches("button")) element.toggleAttribute("data-waiting", waiting);
  };
  show(true);
  clearTimeout(guard.timer);
  guard.timer = setTimeout(() => show(false), guard.milliseconds);
}

function guardNewcomers() {
  const present = findAll(SELECTOR, HTMLElement);
  // An element may serve as an ordinary button in between. It has to wait again after that.
  for (const element of guards.keys()) if (!present.includes(element)) guards.delete(element);
  for (const element of present) {
    const [known, meaning] = [guards.get(element), element.dataset.deliberate];
    if (known?.meaning === meaning) continue;
    const drummed = "secret" in element.dataset && isInRhythm(element);
    const guard = Object.assign(known ?? {}, { meaning, milliseconds: drummed ? RHYTHM_MS : WAIT_MS });
    guards.set(element, guard);
    wait(element, guard);
  }
}

/**
 * The guarded element under an event, if it is still waiting. It then waits afresh.
 * @param {Event} event
 */
function tooSoon({ target }) {
  const element = closest(target, SELECTOR);
  const guard = element && guards.get(element);
  if (!element || !guard?.waiting) return null;
  wait(element, guard);
  return element;
}

/**
 * A closing dialog or a shifting layout can bring a button that has done its waiting under a tapping finger.
 * @param {PointerEvent} event
 */
function onPointerDown(event) {
  const element = closest(event.target, "[data-secret]");
  const guard = element && guards.get(element);
  if (guard && recent?.spot && !holds(element, recent.target) && isInRhythm(element)) {
    guard.milliseconds = RHYTHM_MS;
    wait(element, guard);
  }
  hasty = tooSoon(event);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!PRESSING_KEYS.includes(event.key) || closest(event.target, "input, textarea")) return;
  hasty = tooSoon(event);
  // A key held down must not press one button after another.
  if (event.repeat && closest(event.target, "button, a")) event.preventDefault();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const ignored = tooSoon(event) || (hasty && holds(hasty, event.target));
  hasty = null;
  if (!event.detail) remember(null, null);
  if (!ignored) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function requireDeliberatePresses() {
  /** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) => void} */
  const listen = (type, listener) => addEventListener(type, listener, { capture: true });
  listen("pointerdown", onPointerDown);
  listen("pointerup", ({ clientX: x, clientY: y, target }) => remember({ x, y }, target));
  listen("pointercancel", () => (hasty = null));
  listen("keydown", onKey);
  listen("click", onClick);
  const changes = { subtree: true, childList: true, attributeFilter: ["data-deliberate"] };
  new MutationObserver(guardNewcomers).observe(document, changes);
}
