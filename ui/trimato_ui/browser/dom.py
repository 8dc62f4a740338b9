"""Keeps the DOM equal to the markup, touching only what changed, so that focus and scrolling stay."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any, Protocol

from pyscript import document

from trimato_ui.base.markup import Node
from trimato_ui.browser.events import after, options

SVG = "http://www.w3.org/2000/svg"
# What the player can change, so the element is asked and not the last drawing.
LIVE = ("value", "checked")
NOT_ATTRIBUTES = ("key", "focus", "picture", "style", *LIVE)
CONTROLS = ("input", "select", "textarea")
# Icons and names come up again and again. Cloning one is a single call, and building it up to a dozen.
CLONED = ("svg", "bdi")
BLANK = Node("", {}, ())
UNSCROLLED = options(preventScroll=True)
# Long enough for a screen reader to be told of two moves of the focus, and too short to act in.
DIALOG_FIRST_SECONDS = 0.04

# Patching is the hottest loop of a tap, so it holds raw handles and bound methods: see docs/performance.md.
_element, _element_in, _text = document.createElement, document.createElementNS, document.createTextNode


class Canvas(Protocol):
    def show(self, picture: Any) -> None: ...
    def remove(self) -> None: ...


class Mounted:
    """A node, and the element that stands for it."""

    def __init__(self, node: Node | str, element: Any) -> None:
        self.node = node
        self.element = element
        self.children: dict[object, Mounted] = {}
        self.canvas: Canvas | None = None
        self.ticket: int | None = None
        # Whether it holds a control or a picture, which can change while its markup stays equal.
        self.always_patched = False


class Dom:
    def __init__(self, make_canvas: Callable[[Any], Canvas]) -> None:
        self._make_canvas = make_canvas
        self._handled: dict[int, Mounted] = {}
        self._tickets = count(1)
        # What needs its element to be in the page first.
        self._afterwards: list[Callable[[], object]] = []
        self._opened: Any = None
        self._focus: Any = None
        self._originals: dict[object, Any] = {}

    def patch(self, parent: Mounted, children: Sequence[Node | str]) -> None:
        self._patch_children(parent, children, svg=False)

    def empty(self, parent: Mounted) -> None:
        self.patch(parent, [])

    def reset(self, root: Mounted) -> None:
        """Empty the page after a patch that broke off, when what is mounted can no longer be trusted."""
        root.element.replaceChildren()
        root.children, self._handled, self._afterwards, self._focus = {}, {}, [], None

    def settle(self, *, may_focus: bool, may_scroll: bool) -> None:
        """After patching: open dialogs, draw canvases, move the focus."""
        while self._afterwards:
            self._afterwards.pop(0)()
        element, self._focus = self._focus, None
        if element is not None and may_focus:
            element.focus(None if may_scroll else UNSCROLLED)
        opened, self._opened = self._opened, None
        if opened is not None and may_focus:
            _introduce(opened)

    def handler(self, target: Any, kind: str) -> Callable[..., object] | None:
        """The `on-<kind>` of an element or of the nearest above it."""
        while target:
            mounted = self._handled.get(getattr(target, "trimatoTicket", 0))
            if mounted and isinstance(mounted.node, Node) and f"on-{kind}" in mounted.node.attrs:
                handler: Callable[..., object] = mounted.node.attrs[f"on-{kind}"]
                return handler
            target = target.parentElement
        return None

    def _patch_children(self, parent: Mounted, nodes: Sequence[Node | str], *, svg: bool) -> None:
        old, wanted = parent.children, _keyed(nodes)
        if _lost_its_text(parent):
            self._restore(parent)
        for key in [key for key in old if key not in wanted]:
            self._release(old[key])
            old.pop(key).element.remove()
        parent.children = {
            key: self._patch(old[key], node, svg=svg) if key in old else self._mount(node, svg=svg)
            for key, node in wanted.items()
        }
        if not old:
            parent.element.append(*[child.element for child in parent.children.values()])
        elif list(old) != list(wanted):
            self._arrange(parent, old)

    def _restore(self, parent: Mounted) -> None:
        focused = document.activeElement
        parent.element.replaceChildren(*[child.element for child in parent.children.values()])
        if self._focus is None and focused != document.activeElement:
            self._focus = focused

    def _arrange(self, parent: Mounted, old: dict[object, Mounted]) -> None:
        staying = list(old)
        for key, child in parent.children.items():
            if staying and staying[0] == key:
                staying.pop(0)
                continue
            if key in old:
                staying.remove(key)
                # Moving an element takes the focus from it.
                if self._focus is None and child.element == document.activeElement:
                    self._focus = child.element
            if staying:
                old[staying[0]].element.before(child.element)
            else:
                parent.element.append(child.element)

    def _mount(self, node: Node | str, *, svg: bool) -> Mounted:
        if isinstance(node, str):
            return Mounted(node, _text(node))
        if node.tag not in CLONED or "key" not in node.attrs:
            return self._create(node, svg=svg)
        key = node.tag, node.attrs["key"]
        if key not in self._originals:
            self._originals[key] = self._create(node, svg=svg).element
        return Mounted(node, self._originals[key].cloneNode(True))

    def _create(self, node: Node, *, svg: bool) -> Mounted:
        in_svg = svg or node.tag == "svg"
        element = _element_in(SVG, node.tag) if in_svg else _element(node.tag)
        if node.tag == "dialog":
            self._afterwards.append(element.showModal)
            self._opened = element
        return self._patch(Mounted(BLANK, element), node, svg=svg)

    def _patch(self, mounted: Mounted, node: Node | str, *, svg: bool) -> Mounted:
        last = mounted.node
        # Comparing whole branches is far quicker than walking them.
        if last is node or (not mounted.always_patched and last == node):
            return mounted
        mounted.node = node
        if isinstance(node, str) or isinstance(last, str):
            mounted.element.data = node
            return mounted
        if last.attrs != node.attrs:
            self._patch_attributes(mounted, last.attrs, node.attrs)
        mounted.always_patched = "picture" in node.attrs or node.tag in CONTROLS
        if "picture" in node.attrs:
            self._afterwards.append(lambda: self._show(mounted, node.attrs["picture"]))
        elif node.children or mounted.children:
            self._patch_children(mounted, node.children, svg=svg or node.tag == "svg")
            mounted.always_patched |= any(child.always_patched for child in mounted.children.values())
        if node.tag in CONTROLS:
            _patch_control(mounted.element, node.attrs)
        return mounted

    def _patch_attributes(self, mounted: Mounted, old: dict[str, Any], new: dict[str, Any]) -> None:
        element = mounted.element
        for name in old.keys() - new.keys():
            element.removeAttribute(name)
        for name, value in new.items():
            if name.startswith("on-"):
                if mounted.ticket is None:
                    mounted.ticket = element.trimatoTicket = next(self._tickets)
                    self._handled[mounted.ticket] = mounted
            elif name in old and old[name] == value:
                continue
            elif name == "focus":
                self._focus = element
            elif name == "style":
                _patch_style(element.style, old.get("style", {}), value)
            elif name not in NOT_ATTRIBUTES or (
                name == "value" and element.tagName in ("OPTION", "PROGRESS")
            ):
                element.setAttribute(name, "" if value is True else str(value))

    def _show(self, mounted: Mounted, picture: object) -> None:
        mounted.canvas = mounted.canvas or self._make_canvas(mounted.element)
        mounted.canvas.show(picture)

    def _release(self, mounted: Mounted) -> None:
        if mounted.ticket:
            del self._handled[mounted.ticket]
        if mounted.canvas:
            mounted.canvas.remove()
        if isinstance(mounted.node, Node) and mounted.node.tag == "dialog":
            # Closing first hands the focus back to the button that opened it.
            mounted.element.close()
        for child in mounted.children.values():
            self._release(child)


def _lost_its_text(parent: Mounted) -> bool:
    """A browser that translates the page puts elements of its own in place of our text nodes."""
    texts = [child.element for child in parent.children.values() if isinstance(child.node, str)]
    return bool(texts) and any(text.parentNode != parent.element for text in texts)


def _patch_control(element: Any, attrs: dict[str, Any]) -> None:
    if attrs.get("type") in ("checkbox", "radio"):
        element.checked = "checked" in attrs
    # Writing an equal value would move the caret.
    if "value" in attrs and element.value != str(attrs["value"]):
        element.value = str(attrs["value"])


def _patch_style(style: Any, old: dict[str, object], new: dict[str, object]) -> None:
    for name in old.keys() | new.keys():
        if old.get(name) != new.get(name):
            style.setProperty(name, str(new.get(name, "")))


def _keyed(nodes: Sequence[Node | str]) -> dict[object, Node | str]:
    """Without a key, a node is known by its tag, its first class, and how many such came before it."""
    keyed: dict[object, Node | str] = {}
    seen: dict[object, int] = {}
    for node in nodes:
        if isinstance(node, str):
            kind: object = ""
        else:
            kind = node.tag, node.attrs.get("key") or node.attrs.get("class", "").partition(" ")[0]
        seen[kind] = number = seen.get(kind, 0) + 1
        keyed[kind, number] = node
    return keyed


def _introduce(dialog: Any) -> None:
    """Orca may say nothing when the focus leaves a covered page, unless it lands on the dialog itself."""
    control = document.activeElement
    dialog.focus(UNSCROLLED)
    after(DIALOG_FIRST_SECONDS, lambda: document.activeElement == dialog and control.focus(UNSCROLLED))
