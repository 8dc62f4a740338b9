"""The last step: it asks where an author publishes, and hands over what works there."""

import re
from functools import partial

from trimato import Match, lesson
from trimato_ui.base.markup import Child, Node, button, el
from trimato_ui.base.text import N_, _
from trimato_ui.scenes.shapes import FELT
from trimato_ui.session.host import Host
from trimato_ui.showing import snippets
from trimato_ui.showing.addresses import is_local
from trimato_ui.showing.stills import still
from trimato_ui.widgets.fields import copy_status, select

# Seconds for the page to show that it is busy.
PAINT = 0.05
PLACES = {
    "script": (N_("On my own site"), N_("Scripts are allowed, as with Hugo, Ghost or your own WordPress.")),
    "iframe": (N_("On a platform that allows iframes"), N_("Scripts are removed, as on many school sites.")),
    "picture": (N_("Somewhere with only pictures and links"), N_("Newsletters, forums and social media.")),
}
DIRECTIONS = {
    "script": [
        N_(
            "WordPress: paste it into a Custom HTML block. Your account needs the right to post scripts, "
            "which Administrators and Editors of a single site usually have."
        ),
        N_(
            "Jekyll, Eleventy and most other generators: paste it into your Markdown, with an empty line "
            "before and after."
        ),
        N_("Hugo: do the same, and set markup.goldmark.renderer.unsafe to true, or Hugo leaves it out."),
    ],
    "iframe": [
        N_("Switch the editor to HTML and paste it. If it is gone after saving, use a picture and a link.")
    ],
    "picture": [
        N_("Medium and Substack: upload the PNG, and put the link on it or in its caption."),
        N_(
            "WordPress without the right to post scripts, as for Authors: it removes iframes too, so use "
            "an Image block with the link."
        ),
    ],
}


class Publish:
    """This step publishes `match` in its lesson's mode. Assign another `match` when it changes."""

    def __init__(self, host: Host, match: Match) -> None:
        self.host = host
        self.match = match
        self.place = "script"
        self.theme = ""
        self._status = ""
        self._told: Match | None = None
        self._drawn: tuple[object, list[Child]] = None, []

    @property
    def _mode(self) -> str:
        return lesson.read(self.match).mode

    def draw(self) -> Node:
        # Packing and drawing are too slow to repeat for every event.
        state = self.match.record, self.place, self.theme
        if state != self._drawn[0]:
            self._status = ""
            self._prepare(state)
        return el(
            "section.publish",
            el("h2", _("Where do you publish?"), id="publish-title"),
            el("div", map(self._choice, PLACES), role="radiogroup", aria_labelledby="publish-title"),
            is_local(self.host.address) and self._local_warning(),
            self._drawn[1],
            el("p", self._status, role="status"),
            el("p.muted", _("Links and snippets hold the whole game, with every hand and the solution.")),
        )

    def _prepare(self, state: object) -> None:
        """Playing a puzzle ahead of time can take seconds, so the page says so first."""

        def finish() -> None:
            if self._drawn[0] == state:
                self._drawn, self._told = (state, [self._offer(), self._directions()]), self.match

        self._drawn = state, [el("p", _("Playing it through for your readers…"), aria_busy=True)]
        if self._told is self.match or self._mode != "try":
            finish()
        else:
            self.host.later(PAINT, finish)

    def _directions(self) -> Child:
        slow = self._mode in ("replay", "try") and not snippets.story(self.match, self._mode)
        text = _(
            "There are too many ways through this to play them ahead of time. Readers will press a button"
            " and wait for Python, a download of 6 MB."
        )
        place = "picture" if self._takes_picture else self.place
        return [
            slow and el("p.publish-warning", text, role="note"),
            el("ul.directions", [el("li", _(line)) for line in DIRECTIONS[place]]),
        ]

    @property
    def _takes_picture(self) -> bool:
        # A still needs no frame, and a platform that removes scripts mostly removes SVG too.
        return self.place == "picture" or (self.place == "iframe" and self._mode == "diagram")

    def _choice(self, place: str) -> Node:
        name, examples = PLACES[place]
        radio = el(
            "input",
            type="radio",
            name="place",
            checked=place == self.place,
            on_input=lambda _value: setattr(self, "place", place),
        )
        return el("label.check.preset", radio, el("span", _(name), el("small", _(examples))))

    def _theme_choice(self) -> Node:
        themes = {"": _("Follows the reader's device"), "light": _("Light"), "dark": _("Dark")}
        choice = select(themes, self.theme, partial(setattr, self, "theme"))
        return el("label.publish-output", _("Your article's background"), choice)

    def _local_warning(self) -> Node:
        text = _("Your readers cannot reach %(address)s. Make your links and snippets on the published site.")
        return el("p.publish-warning", text % {"address": self.host.address}, role="note")

    def _offer(self) -> list[Child]:
        match, mode, address = self.match, self._mode, self.host.address
        link = snippets.story_link(match, mode, address)
        copy_link = self._copier(_("Copy the link"), link)
        save_svg = button(_("Download SVG"), self._save_svg)
        if self._takes_picture:
            alt = still(match, snippets.WIDTH, snippets.HEIGHT)[1]
            save_png = button(_("Download PNG"), self._save_png, "primary")
            return [
                el("div.publish-picture", snippets.picture(match, mode)),
                self.place == "iframe" and el("p", _("A diagram stands still, so it needs no iframe.")),
                el("p", _("Upload the picture, give it this alternative text, and link it to the game.")),
                _output(_("Alternative text"), alt, 2),
                _output(_("Link"), link, 2),
                el(
                    "div.publish-buttons",
                    save_png,
                    self._copier(_("Copy the text"), alt),
                    copy_link,
                    save_svg,
                ),
            ]
        if self.place == "script":
            snippet = snippets.script_snippet(match, mode, address, self.host.language)
        else:
            snippet = snippets.iframe_snippet(match, mode, address, self.host.language, self.theme)
        return [
            self.place == "iframe" and self._theme_choice(),
            el("p", _("Paste this into your article as HTML.")),
            _output(_("Snippet"), snippet, 4),
            _output(_("Link"), link, 2),
            el(
                "div.publish-buttons",
                self._copier(_("Copy the snippet"), snippet, "primary"),
                copy_link,
                save_svg,
            ),
        ]

    def _copier(self, label: str, text: str, look: str = "") -> Node:
        return button(label, partial(self.host.copy, text, self._copied), look)

    def _copied(self, done: bool) -> None:
        self._status = copy_status(done)

    def _save_svg(self) -> None:
        self.host.download(self._file_name("svg"), snippets.svg(self.match, self._mode), "image/svg+xml")

    def _save_png(self) -> None:
        size = snippets.WIDTH, snippets.HEIGHT
        scene = still(self.match, *size)[0]
        self.host.download(self._file_name("png"), self.host.png(scene, *size, FELT), "image/png")

    def _file_name(self, kind: str) -> str:
        words = re.findall(r"\w+", lesson.read(self.match).title.lower())
        return f"{'-'.join(words)[:60] or self.match.game}.{kind}"


def _output(label: str, text: str, rows: int) -> Node:
    field = el("textarea", value=text, rows=rows, readonly=True, spellcheck="false")
    return el("label.publish-output", label, field, key=label)
