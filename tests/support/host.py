"""A host without a browser: it draws screens to markup, presses their buttons, and owns the clock."""

import json
import pickle
from functools import partial
from itertools import groupby

from support.scripts import run_script
from support.wifi import FakeWifi
from trimato_ui.app import App
from trimato_ui.library.library import Library
from trimato_ui.library.storage import MemoryStorage, StorageError
from trimato_ui.scenes.shapes import Intent
from trimato_ui.session import routes
from trimato_ui.session.table import Bookmark

SIZE = (380, 480)


class FakeStorage(MemoryStorage):
    full = False

    def set(self, key, value):
        if self.full:
            raise StorageError
        super().set(key, value)


class FakeHost:
    """Runs the app, or with `show` any one screen."""

    address = "https://example.org/trimato/"
    language = "en"
    guest = False
    calm = False
    large_print = False
    shares_files = False
    has_mouse = False
    device = "desktop"
    # What the share sheet does: None where there is none, else whether the player goes through with it.
    sharing = None
    copying = True
    wifi = None

    def __init__(self, route="", storage=None, tab=None):
        self.storage = storage or FakeStorage()
        self.library, self.tab = Library(self.storage), tab or MemoryStorage()
        self.now = 0.0
        self.timers, self.tasks = [], []
        self.sounds, self.downloads, self.copied = [], [], []
        self.shared = []
        self.printed = []
        self.awake = False
        self.reloads = self.vibrations = 0
        self.imported = None
        self.route = self._next_route = None
        self.app = App(self)
        self.go(route)

    def go(self, route, *, replace=False):
        # As in a browser, the address changes after the handler that asked for it.
        self.route = self._next_route = str(route)

    back = go

    def rename(self, route):
        self.route = str(route)

    def reload(self):
        self.reloads += 1

    def later(self, seconds, action):
        return _queued(self.timers, [self.now + seconds, action])

    def think(self, task, answered, failed):
        return _queued(self.tasks, [pickle.dumps(task), answered, failed])

    def sound(self, name):
        self.sounds.append(name)

    def vibrate(self):
        self.vibrations += 1

    def connect(self, listener, offer=None):
        return (self.wifi or FakeWifi()).connect(self, listener, offer)

    def keep_awake(self, wanted):
        self.awake = wanted

    def export(self, key):
        export = f"([key, text]) => script.exportOf(key, text, '{self.address}')"
        (file,) = run_script("library/files.js", export, [[key, self.library.get(key)]])
        self.downloads.append((file["name"], file["text"]))

    def download(self, name, content, kind):
        self.downloads.append((name, content))

    def share_file(self, name, content, kind):
        self.shared.append((name, content))

    def png(self, scene, width, height, background):
        return repr(scene).encode()

    def copy(self, text, done):
        self.copied += [text] * self.copying
        done(self.copying)

    def share_text(self, text, shared, unable):
        if self.sharing is None:
            unable()
        elif self.sharing:
            self.shared.append(text)
            shared()

    def print_page(self):
        self.printed.append(self.text)

    def take_import(self):
        imported, self.imported = self.imported, None
        return imported

    # What a test does.

    @property
    def screen(self):
        while self._next_route is not None:
            route, self._next_route = self._next_route, None
            self.app.open(routes.parse(route))
        return self.app.screen

    @property
    def table(self):
        """What lies behind the play screen, the match included."""
        return self.screen.holder.table

    @property
    def draft(self):
        """The record of this tab's draft, as it is stored."""
        assert self.screen
        kept = self.tab.get("draft")
        return json.loads(json.loads(self.library.get(f"draft:{kept}") or kept)["record"])

    def importing(self, file):
        self.imported = file if isinstance(file, bytes) else file.encode()
        self.go("import")
        return self.wait()

    def show(self, screen):
        self._next_route = None
        self.app.show(screen)
        return self

    def start(self, match, **state):
        self.app.start(Bookmark(match, state))
        return self.wait()

    def reloaded(self):
        return FakeHost(self.route, self.storage, self.tab).wait()

    def wait(self, seconds=0.6):
        """By default, less than any bot or showdown takes."""
        until = self.now + seconds
        # As in a browser, the page is drawn before any timer runs.
        self.screen.draw()
        while self.screen and (due := [timer for timer in self.timers if timer[0] <= until]):
            timer = min(due, key=lambda timer: timer[0])
            self.timers.remove(timer)
            self.now = timer[0]
            timer[1]()
        self.now = until
        self.screen.draw()
        return self

    def answer(self, *, failing=False, **budget):
        """Let the worker finish its tasks, quickly unless given another budget."""
        while self.tasks:
            pickled, answered, failed = self.tasks.pop(0)
            task = pickle.loads(pickled)
            if failing:
                failed()
            elif isinstance(task, partial):
                answered(task(**(budget or {"seconds": None, "iterations": 4})))
            else:
                answered(task())
        return self

    @property
    def nodes(self):
        return list(self.screen.draw().walk())

    @property
    def text(self):
        """All the text on screen, with plain spaces and hyphens."""
        lines = (line for node in self.nodes if node.tag != "bdi" for line in _lines_of(node))
        return plain("\n".join(lines))

    def having(self, css_class):
        return [node for node in self.nodes if css_class in node.attrs.get("class", "").split()]

    def buttons(self, label=""):
        return [node for node in self.nodes if node.tag in ("button", "a") and label in name_of(node)]

    def click(self, label, *, wait=True):
        """The last button with this in its name: a dialog's comes after the screen's."""
        found = self.buttons(label)
        assert found, f"no button {label!r} among {[name_of(node) for node in self.buttons()]}"
        attrs = found[-1].attrs
        assert "disabled" not in attrs, f"{label!r} is disabled"
        attrs["on-click"]() if "on-click" in attrs else self.go(attrs["href"].removeprefix("#"))
        return self.wait() if wait else self

    def enter(self, label, value, index=0):
        """Type, tick or choose in a control, found by its own name or the label around it."""
        around = [node for node in self.nodes if "aria-label" in node.attrs or node.tag == "label"]
        named = [node for node in around if label in name_of(node)]
        control = [inner for node in named for inner in node.walk() if "on-input" in inner.attrs][index]
        if control.tag == "select":
            value = next(
                str(option.attrs["value"]) for option in control.children if plain(option.text) == value
            )
        control.attrs["on-input"](value)
        return self

    def press(self, *keys):
        for key in keys:
            self.screen.press(key)
            self.wait()
        return self

    @property
    def pictures(self):
        return [node.attrs["picture"] for node in self.nodes if "picture" in node.attrs]

    def scenes(self, size=SIZE):
        return [picture.scene(*size) for picture in self.pictures]

    def hits(self, verb):
        return [hit for scene in self.scenes() for hit in scene.hits if hit.intent.verb == verb]

    def tap(self, verb, what, *, wait=True):
        self._picture_with(Intent(verb, what)).act(Intent(verb, what))
        return self.wait() if wait else self

    def drag(self, held, target):
        held, target = Intent(*held), Intent(*target)
        source = self._picture_with(held)
        source.lift(held)
        self._picture_with(target)
        source.drop(held, target)
        return self.wait()

    def everything(self):
        """All that is drawn or spoken, to compare two tables by."""
        markup = [
            (node.tag, {name: value for name, value in node.attrs.items() if _is_shown(name)})
            for node in self.nodes
        ]
        return markup, self.text, self.scenes()

    def _picture_with(self, intent):
        for picture, scene in zip(self.pictures, self.scenes(), strict=True):
            if any(hit.intent == intent for hit in (*scene.hits, *scene.spots)):
                return picture
        raise AssertionError(f"nothing on screen for {intent}")


def plain(text):
    return text.replace("\xa0", " ").replace("\u2060", "")


def name_of(node):
    return plain(node.attrs.get("aria-label") or node.text)


def _lines_of(node):
    """Its own runs of text. A name is part of its sentence."""
    for inline, run in groupby(node.children, lambda child: isinstance(child, str) or child.tag == "bdi"):
        if inline:
            yield node._replace(children=tuple(run)).text


def _is_shown(attribute):
    return attribute != "picture" and not attribute.startswith("on-")


def _queued(queue, entry):
    def cancel():
        queue[:] = [other for other in queue if other is not entry]

    queue.append(entry)
    return cancel
