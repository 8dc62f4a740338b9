"""The last step: it asks where an author writes, and shows the one best way to publish there."""

import re
from functools import partial

from trimato import Match, lesson
from trimato_ui.base.markup import Child, Node, button, el, to_text
from trimato_ui.base.text import N_, _
from trimato_ui.editor.parts import radio
from trimato_ui.scenes.shapes import FELT
from trimato_ui.session.host import Host
from trimato_ui.showing import poster, snippets
from trimato_ui.showing.addresses import is_local
from trimato_ui.widgets.fields import copy_status, select

# Seconds for the page to show that it is busy.
PAINT = 0.05
PLUGIN = "trimato-wordpress.zip"
PLACES = {
    "wordpress": (N_("In WordPress"), N_("Paste a link, as with a video.")),
    "script": (N_("On my own site"), N_("Hugo, Jekyll, MkDocs, Ghost or plain HTML.")),
    "iframe": (N_("On a platform that allows iframes"), N_("Scripts are removed, as on many school sites.")),
    "picture": (
        N_("Somewhere with only pictures and links"),
        N_("Medium, Substack, forums and social media."),
    ),
}


class Publish:
    """This step publishes `match` in its lesson's mode. Assign another `match` when it changes."""

    def __init__(self, host: Host, match: Match) -> None:
        self.host = host
        self.match = match
        self.place = ""
        self.theme = ""
        self._told: Match | None = None
        # The last text that was to be copied, and what came of it.
        self._copy = "", ""
        self._drawn: tuple[object, Child] = None, None

    @property
    def _mode(self) -> str:
        return lesson.read(self.match).mode

    def draw(self) -> Node:
        # Packing and drawing are too slow to repeat for every event.
        state = self.match.record, self.place, self.theme, self._copy
        if self.place and state != self._drawn[0]:
            self._prepare(state)
        return el(
            "section.publish",
            el("h2", _("Where do you write?"), id="publish-title"),
            el("div.places", map(self._choice, PLACES), role="radiogroup", aria_labelledby="publish-title"),
            is_local(self.host.address) and self._local_warning(),
            self._drawn[1],
        )

    def _prepare(self, state: object) -> None:
        """Playing a puzzle ahead of time can take seconds, so the page says so first."""

        def finish() -> None:
            if self._drawn[0] == state:
                self._drawn, self._told = (state, self._way()), self.match

        self._drawn = state, el("p", _("Playing it through for your readers…"), aria_busy=True)
        if self._told is self.match or self._mode != "try":
            finish()
        else:
            self.host.later(PAINT, finish)

    def _choice(self, place: str) -> Node:
        name, examples = PLACES[place]
        label = [_(name), el("small", _(examples))]
        return radio("place", label, place == self.place, partial(setattr, self, "place", place), "preset")

    def _local_warning(self) -> Node:
        text = _("Your readers cannot reach %(address)s. Make your links and snippets on the published site.")
        return el("p.publish-warning", text % {"address": self.host.address}, role="note")

    def _way(self) -> Child:
        ways = {"wordpress": self._in_wordpress, "script": self._with_script, "iframe": self._in_iframe}
        steps, aside = ways.get(self.place, self._as_picture)()
        slow = self._mode in ("replay", "try") and not snippets.story(self.match, self._mode)
        waiting = _(
            "There are too many ways through this to play them ahead of time. Readers will press a button"
            " and wait for Python, a download of 6 MB."
        )
        return [
            el("ol.publish-steps", [el("li", step) for step in steps], key=self.place),
            aside,
            slow and el("p.publish-warning", waiting, role="note"),
            el("p.muted", _("Links and snippets hold the whole game, with every hand and the solution.")),
        ]

    def _in_wordpress(self) -> tuple[list[Child], Child]:
        plugin = el("a.button", _("Download the plugin"), href=self.host.address + PLUGIN, download=True)
        once = _("Once for each blog: an Administrator uploads our plugin under Plugins, and activates it.")
        steps: list[Child] = [
            [el("p", once), plugin],
            self._copier(_("Copy the link"), _("Link"), self._story_link),
            el("p", _("Paste it on an empty line of your post.")),
        ]
        without = _(
            "No plugins allowed? Choose pictures and links. The ready examples' own pages play without one."
        )
        return steps, el("p.muted", without)

    def _with_script(self) -> tuple[list[Child], Child]:
        snippet = snippets.script_snippet(self.match, self._mode, self.host.address, self.host.language)
        steps: list[Child] = [
            self._copier(_("Copy the snippet"), _("Snippet"), snippet),
            el("p", _("Paste it into your HTML or Markdown, with an empty line before and after.")),
        ]
        return steps, el("p.muted", _("Hugo leaves it out unless markup.goldmark.renderer.unsafe is true."))

    def _in_iframe(self) -> tuple[list[Child], Child]:
        themes = {"": _("Follows the reader's device"), "light": _("Light"), "dark": _("Dark")}
        choice = select(themes, self.theme, partial(setattr, self, "theme"))
        host = self.host
        snippet = snippets.iframe_snippet(self.match, self._mode, host.address, host.language, self.theme)
        steps: list[Child] = [
            el("label.written", el("span", _("Your article's background")), choice),
            self._copier(_("Copy the snippet"), _("Snippet"), snippet),
            el(
                "p",
                _(
                    "Switch the editor to HTML and paste it. If it is gone after saving, "
                    "use a picture and a link."
                ),
            ),
        ]
        return steps, None

    def _as_picture(self) -> tuple[list[Child], Child]:
        link, picture = snippets.link(self.match, self._mode, self.host.address), poster.picture(self.match)
        files = el(
            "div.publish-buttons",
            button(_("Download PNG"), lambda: self.host.download(*self._png()), "primary"),
            self.host.shares_files and button(_("Share"), lambda: self.host.share_file(*self._png())),
            button(_("Download SVG"), partial(self._save_svg, picture)),
        )
        steps: list[Child] = [
            [el("div.publish-picture", picture), files],
            self._copier(_("Copy the caption"), _("Caption"), poster.caption(self.match, link)),
            el("p", _("Post the picture with the caption below it. If you can, link the picture too.")),
        ]
        quicker = self._story_link != link and [
            el("p", _("This link is much longer, but readers need not wait for a download.")),
            self._copier(_("Copy the long link"), _("Long link"), self._story_link, ""),
        ]
        more = el(
            "details.publish-more",
            el("summary", _("Alternative text, links and more")),
            self._copier(_("Copy the text"), _("Alternative text"), str(picture.attrs["aria-label"]), ""),
            self._copier(_("Copy the link"), _("Link"), link, ""),
            quicker,
            button(
                _("Download the table alone, as SVG"),
                partial(self._save_svg, snippets.picture(self.match, self._mode)),
            ),
        )
        return steps, more

    @property
    def _story_link(self) -> str:
        return snippets.story_link(self.match, self._mode, self.host.address)

    def _copier(self, command: str, name: str, text: str, look: str = "primary") -> Node:
        def copied(done: bool) -> None:
            self._copy = text, copy_status(done)

        return el(
            "div.publish-output",
            el("textarea", value=text, rows=2, readonly=True, spellcheck="false", aria_label=name),
            button(command, partial(self.host.copy, text, copied), look),
            el("p", self._copy[0] == text and self._copy[1], role="status"),
        )

    def _save_svg(self, picture: Node) -> None:
        self.host.download(self._file_name("svg"), to_text(picture), "image/svg+xml")

    def _png(self) -> tuple[str, bytes, str]:
        scene, height, _alt = poster.scene(self.match)
        return self._file_name("png"), self.host.png(scene, poster.WIDTH, height, FELT), "image/png"

    def _file_name(self, kind: str) -> str:
        words = re.findall(r"\w+", lesson.read(self.match).title.lower())
        return f"{'-'.join(words)[:60] or self.match.game}.{kind}"
