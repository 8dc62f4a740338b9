// <trimato-embed>, for other people's pages. With a story it is alive at once. Without one it shows its own
// content until a reader presses its button, and only then opens embed.html. The builder supplies WORDS.
import { readCapped } from "./embed/packed.js";
import { isMessage, MODES, MOST_BYTES, message } from "./embed/protocol.js";
import { siteOf } from "./embed/site.js";
import { followTheme, isSandboxed, keepColours, languageOf, themeOf } from "./embed/surroundings.js";
import { startTimeout } from "./lib/timeout.js";
import { readStory } from "./story/reader.js";
import { Viewer } from "./story/viewer.js";

// Unlike a <style>, a constructed sheet passes a strict Content-Security-Policy.
const sheet = new CSSStyleSheet();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

class TrimatoEmbed extends HTMLElement {
  static observedAttributes = ["mode", "record", "story", "site", "src", "lang", "theme"];

  #shadow = this.attachShadow({ mode: "open" });
  #card = make("div", { className: "card" });
  #button = make("button", { type: "button", onclick: () => this.#start() });
  #problem = make("p", { hidden: true });
  /**
   * Ends whatever the last press began: the download, the frame and its listeners.
   * @type {AbortController | null}
   */
  #pressed = null;
  /**
   * Ends the showing of a story, from the moment that its reading begins.
   * @type {AbortController | null}
   */
  #showing = null;

  constructor() {
    super();
    this.#shadow.adoptedStyleSheets = [sheet];
    this.#problem.setAttribute("role", "alert");
    this.#card.append(
      make("slot", { onslotchange: () => this.hasAttribute("story") || keepColours(this) }),
      this.#button,
      this.#problem,
    );
    this.#shadow.append(this.#card);
  }

  connectedCallback() {
    this.#begin();
  }

  disconnectedCallback() {
    this.#pressed?.abort();
    this.#showing?.abort();
  }

  /** @type {(name: string, before: string | null, now: string | null) => void} */
  attributeChangedCallback(name, before, now) {
    if (!this.isConnected || before === now) return;
    if (name === "theme") this.#postTheme();
    else this.#begin();
  }

  get #mode() {
    return (this.getAttribute("mode") ?? "replay").trim().toLowerCase();
  }

  get #language() {
    return languageOf(this, Object.keys(WORDS));
  }

  get #words() {
    return WORDS[this.#language];
  }

  get #frame() {
    return this.#shadow.querySelector("iframe");
  }

  async #begin() {
    this.#showing?.abort();
    this.#showing = new AbortController();
    const { signal } = this.#showing;
    this.#showCard();
    const [packed, record] = [this.getAttribute("story"), this.getAttribute("record")?.trim() ?? ""];
    if (!packed) return;
    this.#button.hidden = true;
    // Our own pages set `fills`. A link names no mode, since its record does.
    const mode = this.hasAttribute("fills") ? this.getAttribute("mode") : this.#mode;
    // An upgrade reports each attribute in turn, and only the last report needs to read the story.
    await null;
    const story = !signal.aborted && (await readStory(packed, record, mode));
    if (signal.aborted) return;
    if (story) return this.#showStory(story, record, signal);
    this.#showCard();
    keepColours(this);
    this.dispatchEvent(new Event("storyless"));
  }

  /**
   * @param {import("./story/reader.js").Story} story
   * @param {string} record
   * @param {AbortSignal} signal
   */
  #showStory(story, record, signal) {
    const target = this.getAttribute("fills") ?? "_blank";
    const link = make("a", { href: new URL(`#r=${record}`, siteOf(this)).href, target });
    link.textContent = (WORDS[story.language] ?? this.#words).open;
    link.hidden = target === "_blank" && isSandboxed();
    const viewer = new Viewer(story, link, (step) => (this.dataset.step = String(step)));
    this.#card.hidden = true;
    this.#shadow.append(viewer.element);
    signal.addEventListener("abort", () => {
      viewer.stop();
      viewer.element.remove();
      delete this.dataset.step;
    });
  }

  /** Shows the element's own content, and `problem` if one is named. */
  #showCard(problem = MODES.includes(this.#mode) ? "" : "unknownMode") {
    const hadFocus = this.#shadow.activeElement;
    this.#pressed?.abort();
    this.#pressed = null;
    this.#frame?.remove();
    this.#card.hidden = false;
    this.#button.lang = this.#problem.lang = this.#language;
    this.#button.hidden = this.#mode === "diagram" || !MODES.includes(this.#mode);
    this.#card.classList.toggle("startable", !this.#button.hidden);
    this.#button.textContent = this.#button.hidden ? "" : this.#words[this.#mode];
    this.#button.removeAttribute("aria-busy");
    this.#problem.hidden = !problem;
    this.#problem.textContent = problem && this.#words[problem];
    if (hadFocus) this.#button.focus({ preventScroll: true });
  }

  async #start() {
    if (this.#pressed) return;
    const [packed, src] = [this.getAttribute("record"), this.getAttribute("src")];
    if (!packed && !src) return this.#showCard("noGame");
    this.#pressed = new AbortController();
    const { signal } = this.#pressed;
    this.#button.setAttribute("aria-busy", "true");
    this.#problem.hidden = true;
    const stopWaiting = startTimeout(() => this.#showCard(this.#frame ? "noSite" : "noFile"));
    signal.addEventListener("abort", stopWaiting);
    try {
      const game = packed ? { packed } : { file: await download(src ?? "", signal) };
      this.#openFrame(game, signal, stopWaiting);
    } catch {
      if (!signal.aborted) this.#showCard("noFile");
    }
  }

  /**
   * @param {{packed: string} | {file: ArrayBuffer}} game
   * @param {AbortSignal} signal
   * @param {() => void} onAnswer
   */
  #openFrame(game, signal, onAnswer) {
    const src = new URL(`embed.html?lang=${this.#language}#hosted&theme=${themeOf(this)}`, siteOf(this));
    const frame = make("iframe", { src: src.href, title: this.#words.frame });
    /** @param {MessageEvent} event */
    const answer = (event) => {
      // Its origin says nothing: the site may have moved, and in a sandbox there is none.
      if (event.source !== frame.contentWindow || !isMessage(event, "waiting")) return;
      onAnswer();
      const target = event.origin === "null" ? "*" : event.origin;
      frame.contentWindow?.postMessage(message("game", { mode: this.#mode, ...game }), target);
    };
    addEventListener("message", answer, { signal });
    followTheme(() => this.#postTheme(), signal);
    const hadFocus = this.#shadow.activeElement;
    this.#shadow.append(frame);
    this.#card.hidden = true;
    if (hadFocus) frame.focus({ preventScroll: true });
    frame.scrollIntoView({ block: "nearest" });
  }

  #postTheme() {
    this.#frame?.contentWindow?.postMessage(message("theme", { theme: themeOf(this) }), "*");
  }
}

/**
 * @param {string} src
 * @param {AbortSignal} signal
 */
async function download(src, signal) {
  const response = await fetch(src, { signal });
  if (!response.ok) throw new Error(`${src}: status ${response.status}`);
  return readCapped(response.body ?? new Blob().stream(), MOST_BYTES);
}

// Each snippet brings the script along, so it may run many times on one page.
if (!customElements.get("trimato-embed")) {
  sheet.replaceSync(STORY_STYLE + EMBED_STYLE);
  customElements.define("trimato-embed", TrimatoEmbed);
}
