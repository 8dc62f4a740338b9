// The app's page: Home, and Python starting behind it.
import { showEarlyScreens } from "./early/early.js";
import { fetchPuzzle } from "./early/puzzle.js";
import { showHome, startHome } from "./home/home.js";
import { boot, whenReady } from "./lib/boot.js";
import { defineCodeElements } from "./lib/codes.js";
import { requireDeliberatePresses } from "./lib/deliberate.js";
import { root, whenParsed } from "./lib/environment.js";
import { goOffline, isCached, isDamaged, restart } from "./lib/offline.js";
import { applyPreferences, followPreferences } from "./lib/preferences.js";
import { showStoryPage } from "./lib/story-page.js";
import { exportKept } from "./library/exporting.js";
import { memory } from "./library/store.js";
import { storyFields } from "./story/address.js";

function route() {
  const screen = location.hash ? "app" : "home";
  const arriving = screen === "home" && root.dataset.screen === "app";
  root.dataset.screen = screen;
  // An import may have brought a theme and a language.
  if (arriving && followPreferences()) whenParsed(showHome);
}

function start() {
  route();
  addEventListener("hashchange", route);
  fetchPuzzle(location.hash.slice(1));
  boot({ retry: restart, cached: isCached(), isDamaged });
  Object.assign(window.trimato, { memory, export: exportKept });
  requireDeliberatePresses();
  defineCodeElements();
  whenParsed(startHome);
  whenParsed(showEarlyScreens);
  // By then the browser has the big files, and the service worker takes them from there.
  whenReady(goOffline);
}

/** @param {import("./story/address.js").StoryFields} story */
function startWithStory(story) {
  // Whatever the address becomes, it needs the app.
  const leave = () => location.reload();
  addEventListener("hashchange", leave);
  showStoryPage(story, "_self", () => {
    removeEventListener("hashchange", leave);
    start();
  });
}

if (applyPreferences()) {
  const story = storyFields(location.hash);
  if (story) startWithStory(story);
  else start();
}
