// embed.html. Under <trimato-embed> it is sent its game; as a plain iframe it has the game in its address,
// and shows its story or waits for a press. It touches no storage and registers no service worker.
import { unpack } from "./embed/packed.js";
import { isMessage, MODES, MOST_BYTES, message } from "./embed/protocol.js";
import { isSandboxed } from "./embed/surroundings.js";
import { reportToWordPress, wordPressSecret } from "./embed/wordpress.js";
import { boot } from "./lib/boot.js";
import { requireDeliberatePresses } from "./lib/deliberate.js";
import { onAction, root, whenParsed } from "./lib/environment.js";
import { find } from "./lib/find.js";
import { applyTheme, switchLanguage, wantedLanguage } from "./lib/preferences.js";
import { showStoryPage } from "./lib/story-page.js";
import { storyFields } from "./story/address.js";

const fields = new URLSearchParams(location.hash.slice(1));

/** @param {EmbeddedGame} game */
function start(game) {
  root.dataset.frame = "running";
  boot();
  requireDeliberatePresses();
  window.trimato.game = game;
}

function askHost() {
  addEventListener("message", (event) => {
    if (event.source !== parent) return;
    const { mode, packed, file, theme } = event.data ?? {};
    if (isMessage(event, "theme")) applyTheme(theme);
    if (isMessage(event, "game") && root.dataset.frame !== "running") {
      start({ mode: String(mode), packed: String(packed ?? ""), file: new Uint8Array(file ?? 0) });
    }
  });
  parent.postMessage(message("waiting"), "*");
}

/** @param {string} packed */
async function showPoster(packed) {
  const { title, text, alt, svg } = JSON.parse(await unpack(packed, MOST_BYTES));
  find("#poster-title", HTMLElement).textContent = title;
  find("#poster-text", HTMLElement).textContent = text;
  // As an image with no origin, a picture from a stranger's address can run nothing.
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  Object.assign(find("#poster-picture", HTMLImageElement), { src, alt, className: "" });
}

/**
 * @param {string} mode
 * @param {string} packed
 */
function waitForPress(mode, packed) {
  const problem = !packed ? "noGame" : MODES.includes(mode) ? "" : "unknownMode";
  find(`#poster [data-when="${problem || mode}"]`, HTMLElement).hidden = false;
  const link = find("#poster-link", HTMLAnchorElement);
  link.hash = `r=${packed}`;
  link.hidden ||= isSandboxed();
  onAction("start", () => start({ mode, packed, file: new Uint8Array() }));
  // Without its poster the game still opens, and the engine says what is wrong with a record.
  const poster = fields.get("poster");
  if (poster) showPoster(poster).catch(() => {});
  root.dataset.frame = "poster";
}

const offerGame = () => whenParsed(() => waitForPress(fields.get("mode") ?? "replay", fields.get("r") ?? ""));

if (!switchLanguage(wantedLanguage())) {
  root.classList.add("guest");
  applyTheme(fields.get("theme"));
  const [story, secret] = [storyFields(location.hash), wordPressSecret()];
  if (fields.has("hosted") && parent !== window) askHost();
  else if (story && secret) reportToWordPress(showStoryPage(story, "_top", offerGame), secret);
  else if (story) showStoryPage(story, "_blank", offerGame);
  else offerGame();
}
