// Draws a story's frames and follows presses. It knows no rule and no game.
import { emblem, html, icon, showChildren, styled } from "./elements.js";
import { PanelView } from "./panel.js";
import { replayControls } from "./transport.js";

/** @import { Frame, Misfit, Seat, Story, Target } from "./reader.js" */

// A button that has just appeared ignores the second half of a double tap.
const DOUBLE_TAP_MS = 300;
const WIDTH = 320;

/** @param {Frame} frame */
function words({ seat, headline, remarks, comment }) {
  const heading = html("p", { class: "headline" }, seat ? emblem(seat) : "", html("span", {}, headline));
  return [
    heading,
    html("p", { class: "remarks" }, remarks),
    html("p", { class: "comment", dir: "auto" }, comment),
  ];
}

/**
 * @param {Seat} seat
 * @param {Frame["standings"][number]} standing
 */
function seatCard(seat, { score, note, toMove }) {
  const name = html("span", { class: "name", translate: "no" }, seat.name);
  const card = html("li", { "aria-current": toMove || null }, emblem(seat), name, html("small", {}, note));
  card.append(html("b", {}, score));
  return styled(card, { "--seat": seat.colour });
}

export class Viewer {
  #story;
  #onStep;
  #timer = 0;
  #replay;
  /** @type {PanelView[]} */
  #panels = [];
  #seats = html("ol", { class: "seats" });
  #stage = html("div", { class: "stage" });
  #said = html("div", { class: "said", role: "status" });
  #controls = html("div", { class: "controls" });
  element = html("div", { class: "story", dir: "ltr", role: "group" });

  /**
   * `extra` stands beside the title. `onStep` hears the number of each frame that is shown.
   * @param {Story} story
   * @param {Node | string} extra
   * @param {(step: number) => void} onStep
   */
  constructor(story, extra, onStep) {
    this.#story = story;
    this.#onStep = onStep;
    const { frames, title } = story;
    // Unseen, the longest words keep their room, so that the buttons stay under the reader's finger.
    /** @param {Frame} frame */
    const size = (frame) => frame.headline.length + frame.remarks.length + frame.comment.length;
    const wordiest = [...frames].sort((a, b) => size(b) - size(a)).slice(0, 6);
    const rulers = wordiest.map((frame) =>
      html("div", { class: "ruler", "aria-hidden": true }, ...words(frame)),
    );
    this.element.append(
      html("div", { class: "top" }, html("strong", { dir: "auto" }, title), extra),
      this.#seats,
      this.#stage,
      html("div", { class: "words" }, this.#said, ...rulers),
      this.#controls,
    );
    this.element.lang = story.language;
    this.element.setAttribute("aria-label", title || "Trimato");
    const height = frames[story.first].panels.reduce((total, panel) => total + panel.height, 0);
    styled(this.element, { "--stage": WIDTH / height });
    if (story.mode === "replay") {
      this.#replay = replayControls(story, (step, running) => this.#show(step, { running }));
      this.#controls.append(...this.#replay.elements);
      this.element.onkeydown = this.#replay.onKey;
    }
    this.#show(story.first);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /**
   * @param {number} step
   * @param {{running?: boolean, misfit?: Misfit | null}} how
   */
  #show(step, { running = false, misfit = null } = {}) {
    this.stop();
    const { frames, seats } = this.#story;
    const frame = frames[step];
    const tree = this.element.getRootNode();
    const focused = tree instanceof ShadowRoot && tree.activeElement;
    /** @param {Target} target */
    const follow = (target) => {
      if (typeof target === "number") this.#show(target);
      else if (target) this.#show(step, { misfit: target });
    };
    this.#seats.replaceChildren(...frame.standings.map((standing, seat) => seatCard(seats[seat], standing)));
    this.#showPanels(frame, misfit, follow);
    // A hint's place is the felt's first area.
    if (frame.look === "answered" && !misfit) this.#panels[0].bringIntoView(0);
    this.#said.className = `said ${misfit ? "answered" : frame.look}`;
    this.#said.replaceChildren(...words(misfit ? { ...frame, remarks: misfit.line } : frame));
    if (this.#replay) this.#replay.update(step, running);
    else
      showChildren(
        this.#controls,
        frame.buttons.map((button) => this.#button(button, follow)),
      );
    const next = running && step + 1 < frames.length ? step + 1 : frame.following;
    if (next !== null && frame.seconds) {
      this.#timer = setTimeout(() => this.#show(next, { running }), 1000 * frame.seconds);
    }
    if (focused && !focused.isConnected) this.#refocus();
    this.#onStep(step);
  }

  /**
   * @param {Frame} frame
   * @param {Misfit | null} misfit
   * @param {(target: Target) => void} follow
   */
  #showPanels(frame, misfit, follow) {
    let before = 0;
    const shown = frame.panels.map((panel, number) => {
      this.#panels[number] ??= new PanelView();
      const [view, offset] = [this.#panels[number], before];
      before += panel.areas.length;
      view.show(panel, (number === 0 && misfit?.pieces) || [], (area) =>
        follow(frame.targets[offset + area]),
      );
      return view.element;
    });
    showChildren(this.#stage, shown);
  }

  /**
   * @param {Frame["buttons"][number]} button
   * @param {(target: Target) => void} follow
   */
  #button({ label, target, look, icon: outline }, follow) {
    const kept = [...this.#controls.querySelectorAll("button")].find((each) => each.textContent === label);
    const button = kept ?? html("button", { type: "button", class: look }, outline && icon(outline), label);
    button.classList.toggle("idle", target === null);
    button.setAttribute("aria-disabled", String(target === null));
    if (!kept && this.element.isConnected) {
      button.toggleAttribute("data-waiting", true);
      setTimeout(() => button.toggleAttribute("data-waiting", false), DOUBLE_TAP_MS);
    }
    button.onclick = () => button.hasAttribute("data-waiting") || follow(target);
    return button;
  }

  /** What had the focus is gone, so it goes to what the reader is likely to press next. */
  #refocus() {
    const next = this.#stage.querySelector(".area") ?? this.#controls.lastElementChild;
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}
