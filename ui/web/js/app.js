// The app's page: Home, and Python starting behind it.
import { standIn } from "./early/early.js";
import { showHome, startHome } from "./home/home.js";
import { boot, whenReady } from "./lib/boot.js";
import { requireDeliberatePresses } from "./lib/deliberate.js";
import { root, whenParsed } from "./lib/environment.js";
import { goOffline, isCached, isDamaged, restart } from "./lib/offline.js";
import { applyPreferences } from "./lib/preferences.js";
import { showStory, storyFields } from "./lib/story-page.js";

function route() {
  const screen = location.hash ? "app" : "home";
  const arriving = screen === "home" && root.dataset.screen === "app";
  root.dataset.screen = screen;
  if (arriving) whenParsed(showHome);
}

function start() {
  route();
  addEventListener("hashchange", route);
  boot({ retry: restart, cached: isCached(), isDamaged });
  requireDeliberatePresses();
  whenParsed(startHome);
  whenParsed(standIn);
  // By then the browser has the big files, and the service worker takes them from there.
  whenReady(goOffline);
}

function startWithStory() {
  // Whatever the address becomes, it needs the app.
  const leave = () => location.reload();
  addEventListener("hashchange", leave);
  showStory(storyFields(), "_self", () => {
    removeEventListener("hashchange", leave);
    start();
  });
}

if (applyPreferences()) (storyFields() ? startWithStory : start)();
