"""What the diagram, the replay and the puzzle share: the table's layout, with room for an author's words."""

from collections.abc import Callable
from functools import partial

from trimato import Match
from trimato.lesson import Lesson
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Action, Child, Node, button, el
from trimato_ui.base.seating import keeping_names
from trimato_ui.base.text import _
from trimato_ui.games.table import Reveal
from trimato_ui.scenes.shapes import Picture
from trimato_ui.scenes.svg import art_svg
from trimato_ui.session.host import Cancel, Host
from trimato_ui.session.screen import Screen
from trimato_ui.session.settings import Settings
from trimato_ui.session.table import Bookmark
from trimato_ui.showing.captions import Caption
from trimato_ui.showing.stills import hands_layout
from trimato_ui.showing.timeline import Sight, Timeline
from trimato_ui.widgets.bar import bar
from trimato_ui.widgets.dialogs import dialog
from trimato_ui.widgets.log import LogPages, log_list
from trimato_ui.widgets.seats import seat_card
from trimato_ui.widgets.speech import Announcer, Answer
from trimato_ui.widgets.stage import stage

# Buttons that lead away, given the moment on show.
Exits = Callable[[Bookmark], Child]

LOG_LINES = 12


class Viewer(Screen):
    sight: Sight

    def __init__(
        self, host: Host, settings: Settings, match: Match, lesson: Lesson, exits: Exits | None
    ) -> None:
        self.host = host
        self.settings = settings
        self.lesson = lesson
        self.timeline = Timeline(match, lesson)
        self.ui, self.replays, self.seating = self.timeline.ui, self.timeline.replays, self.timeline.seating
        self.dialog: Callable[[], Node] | None = None
        # When this changes, nothing of the last picture glides into the next.
        self.reset_key: object = None
        self._announcer = Announcer()
        self._exits = exits
        self._cancel: Cancel | None = None

    def leave(self) -> None:
        self.stop_waiting()

    def press(self, key: str) -> bool:
        if self.dialog:
            return False
        if len(key) == 1 and not self.settings.get("keys", True):
            return False
        if key == "m":
            self.open(self._menu)
            return True
        return self.use_key(key)

    def use_key(self, key: str) -> bool:
        return False

    def bookmark(self) -> Bookmark:
        """The moment on show."""
        raise NotImplementedError

    def exits(self) -> Child:
        return self._exits and self._exits(self.bookmark())

    def open(self, dialog: Callable[[], Node] | None) -> None:
        self.dialog = dialog

    def framed(self, title: str, *body: Child) -> Node:
        return dialog(title, partial(self.open, None), *body)

    def wait(self, cancel: Cancel) -> None:
        """Wait for a timer or an answer, in place of any other."""
        self.stop_waiting()
        self._cancel = cancel

    def stop_waiting(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None

    def page(
        self, words: Caption, *controls: Child, felt: Picture | None = None, extra: Child = None
    ) -> Node:
        """The whole screen. `extra` goes into the bar."""
        sight, ui = self.sight, self.ui
        supply = not sight.round_end and ui.words.supply(sight.view)
        subtitle = sight.reveal.title if sight.reveal else ui.words.stage_of_game(sight.view)
        table = el(
            f"div.play.watch.{sight.view.game}",
            bar(
                self.lesson.title or ui.title,
                "" if self.lesson.title else subtitle,
                extra,
                button(_("Menu"), partial(self.open, self._menu), "quiet"),
                home=not self.host.guest,
                page=self.lesson.title or ui.title,
            ),
            el(
                "main",
                self._seats(),
                el(
                    "div.felt",
                    stage((felt or sight.felt)._replace(reset_key=self.reset_key)),
                    supply and el("p.supply", supply),
                ),
                self._hands(),
                self._words(words),
                controls,
                self._announcer.draw(self._told(words), self.seating),
                el("div.side", log_list(sight.log, self.seating, LOG_LINES)),
            ),
            data_seats=len(self.seating),
        )
        return el("div.game-screen", table, self.dialog and self.dialog())

    def _seats(self) -> Node:
        sight = self.sight
        cards = [
            seat_card(
                seat,
                sight.scores[seat.number],
                self.ui.score_sign,
                self.ui.words.holding(sight.round_end or sight.view, seat.number),
                current=not sight.round_end and seat.number == sight.view.to_move,
                among=self.seating,
            )
            for seat in self.seating
        ]
        return el("ol.seats", cards, aria_label=_("Players"))

    def _hands(self) -> Node | None:
        hands = self.sight.hands
        if not hands:
            return None
        picture = Picture(
            _("Hands"), hands_layout(self.replays, hands, sums=self.lesson.sums), reset_key=self.reset_key
        )
        shown = stage(self.timeline.highlighting(picture, self.sight.marks))
        return el("div.hands", shown, style={"--rows": len(hands)})

    def answer(self) -> Answer:
        """What only a screen reader says of the last press."""
        return Answer("", "")

    def _reveal_in(self, words: Caption) -> Reveal | None:
        reveal = self.sight.reveal
        return reveal if reveal and reveal.headline == words.headline else None

    def _told(self, words: Caption) -> list[str | Answer]:
        """A round's end shows more than its caption says."""
        reveal = self._reveal_in(words)
        return [*reveal.spoken, words.comment] if reveal else [self.answer()]

    def _words(self, words: Caption) -> Node:
        lesson = self.lesson
        said = el(
            "div.said",
            el(
                "h2",
                words.seat and emblem(words.seat),
                el("span", keeping_names(words.headline, self.seating)),
            ),
            any(words.lines) and el("p.lines", keeping_names(words.remarks, self.seating)),
            words.comment and el("p.comment", words.comment),
            role="status",
            aria_atomic=False,
            aria_live="off" if self._reveal_in(words) else "polite",
        )
        # Unseen, the longest text keeps its room, so that the felt does not jump from step to step.
        on_steps = (text for steps in lesson.step_comments.values() for text in steps.values())
        longest = max([lesson.text, *lesson.comments.values(), *on_steps], key=len)
        ruler = el("div.ruler", el("h2", "\xa0"), el("p", longest or "\xa0"), aria_hidden=True)
        return el(
            f"div.words.{words.look}", said, ruler, tabindex=0, role="group", aria_label=_("What happened")
        )

    def _menu(self) -> Node:
        log = LogPages(lambda: reversed(self.sight.log), self.seating)
        pages: dict[str, Callable[[], Node]] = {_("Rules"): self._rules, _("Log"): partial(self._log, log)}
        if self.sight.view.secrets:
            pages[_("Still to be drawn")] = self._undrawn
        actions: dict[str, Action] = {label: partial(self.open, page) for label, page in pages.items()}
        return self.framed(
            _("Menu"), el("div.menu", [button(*each) for each in actions.items()], self.exits())
        )

    def _rules(self) -> Node:
        from trimato_ui.showing.rules import how_to_play

        match = self.timeline.match
        return self.framed(_("Rules of this game"), how_to_play(self.host, match.game, match.rules))

    def _log(self, pages: LogPages) -> Node:
        return self.framed(_("Log"), pages.draw())

    def _undrawn(self) -> Node:
        replays = self.replays
        rows = [
            [
                el("h3", title),
                el(
                    "div.pieces",
                    [art_svg(replays.piece_art(each), replays.piece_name(each)) for each in names],
                ),
            ]
            for title, names in replays.undrawn(self.sight.view, self.seating).items()
            if names
        ]
        return self.framed(_("Still to be drawn"), rows or el("p", _("Nothing is left to draw.")))
