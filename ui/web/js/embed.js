// <trimato-embed>, for other people's pages. It shows its own content until a reader presses its button,
// and only then opens embed.html. The builder supplies WORDS, by language.
import { followTheme, languageOf, themeOf } from "./embed/surroundings.js";
import { isMessage, message, MODES, readCapped } from "./embed/protocol.js";
import { STYLE } from "./embed/style.js";
import { losePatience } from "./lib/patience.js";

const SITE = new URL(".", document.currentScript.src);

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

class TrimatoEmbed extends HTMLElement {
  static observedAttributes = ["mode", "record", "src", "lang", "theme"];

  #card = make("div", { className: "card" });
  #button = make("button", { type: "button", onclick: () => this.#start() });
  #problem = make("p", { hidden: true });
  // Ends whatever the last press began: the download, the frame and its listeners.
  #run = null;

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    // Unlike a <style>, a constructed sheet passes a strict Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    shadow.adoptedStyleSheets = [sheet];
    this.#problem.setAttribute("role", "alert");
    this.#card.append(make("slot"), this.#button, this.#problem);
    shadow.append(this.#card);
  }

  connectedCallback() {
    this.#rest();
  }

  disconnectedCallback() {
    this.#run?.abort();
  }

  attributeChangedCallback(name, before, now) {
    if (!this.isConnected || before === now) return;
    if (name === "theme") this.#postTheme();
    else this.#rest();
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
    return this.shadowRoot.querySelector("iframe");
  }

  /** Shows the element's own content, and `problem` if one is named. */
  #rest(problem = MODES.includes(this.#mode) ? "" : "unknownMode") {
    const hadFocus = this.shadowRoot.activeElement;
    this.#run?.abort();
    this.#run = null;
    this.#frame?.remove();
    this.#card.hidden = false;
    this.#button.lang = this.#problem.lang = this.#language;
    this.#button.hidden = this.#mode === "diagram" || !MODES.includes(this.#mode);
    this.#button.textContent = this.#button.hidden ? "" : this.#words[this.#mode];
    this.#button.removeAttribute("aria-busy");
    this.#problem.hidden = !problem;
    this.#problem.textContent = problem && this.#words[problem];
    if (hadFocus) this.#button.focus({ preventScroll: true });
  }

  async #start() {
    if (this.#run) return;
    const [packed, src] = [this.getAttribute("record"), this.getAttribute("src")];
    if (!packed && !src) return this.#rest("noGame");
    const { signal } = (this.#run = new AbortController());
    this.#button.setAttribute("aria-busy", "true");
    this.#problem.hidden = true;
    const stopWaiting = losePatience(() => this.#rest(this.#frame ? "noSite" : "noFile"));
    signal.addEventListener("abort", stopWaiting);
    try {
      const game = packed ? { packed } : { file: await download(src, signal) };
      this.#open(game, signal, stopWaiting);
    } catch {
      if (!signal.aborted) this.#rest("noFile");
    }
  }

  #open(game, signal, onAnswer) {
    const src = new URL(`embed.html?lang=${this.#language}#hosted&theme=${themeOf(this)}`, SITE);
    const frame = make("iframe", { src, title: this.#words.frame });
    const answer = (event) => {
      // Inside a sandbox our frame has no origin.
      const ours = event.source === frame.contentWindow && [SITE.origin, "null"].includes(event.origin);
      if (!ours || !isMessage(event, "waiting")) return;
      onAnswer();
      const target = event.origin === "null" ? "*" : SITE.origin;
      event.source.postMessage(message("game", { mode: this.#mode, ...game }), target);
    };
    addEventListener("message", answer, { signal });
    followTheme(() => this.#postTheme(), signal);
    const hadFocus = this.shadowRoot.activeElement;
    this.shadowRoot.append(frame);
    this.#card.hidden = true;
    if (hadFocus) frame.focus({ preventScroll: true });
    frame.scrollIntoView({ block: "nearest" });
  }

  #postTheme() {
    this.#frame?.contentWindow?.postMessage(message("theme", { theme: themeOf(this) }), "*");
  }
}

async function download(src, signal) {
  const response = await fetch(src, { signal });
  if (!response.ok) throw new Error(`${src}: status ${response.status}`);
  return readCapped(response.body);
}

// Each snippet brings the script along, so it may run many times on one page.
if (!customElements.get("trimato-embed")) customElements.define("trimato-embed", TrimatoEmbed);
