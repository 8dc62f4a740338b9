"""The first step: who plays, by which rules, and what lies where."""

from functools import partial

from trimato.record import MAX_NAME
from trimato_ui.base.icons import emblem, icon
from trimato_ui.base.markup import Child, Node, button, el
from trimato_ui.base.seating import Seat
from trimato_ui.base.text import _, explain
from trimato_ui.editor.parts import EditorStep, StepLayout, drawn, finding, hand_note, option_button, radio
from trimato_ui.games.editing import Group, Holding
from trimato_ui.scenes.shapes import Picture
from trimato_ui.showing.house_rules import HouseRules, edition_line
from trimato_ui.widgets.buttons import remove_player
from trimato_ui.widgets.dialogs import dialog
from trimato_ui.widgets.fields import name_field

# Of a long pile, only the top is drawn.
MOST_SHOWN = 12


class PositionStep(EditorStep):
    def prepare(self) -> None:
        self._position_editor = self.editing.position_editor(*self.history.draft.position, self._lay_out)
        self._rules: HouseRules | None = None

    def draw(self) -> StepLayout:
        position_editor, record = self._position_editor, self.history.draft.record
        position_editor.look(*self.history.draft.position)
        seats = range(len(record.players))
        room = len(seats) < record.game.seats[-1]
        panel = [
            el("div.findings", self._problem(), self._later_start(), role="status"),
            el("ol.cast", [self._seat(seat) for seat in self.seating], aria_label=_("Players")),
            [self._holding(holding) for holding in position_editor.spare()],
            el(
                "div.row",
                room and button([icon("plus"), _("Add a player")], partial(self._reseat, [*seats, None])),
                button(_("Rules"), self._open_rules),
                position_editor.table_fields(),
            ),
        ]
        picture = Picture(_("Position"), position_editor.scene, position_editor.open)
        return StepLayout(position_editor.prompt, panel, picture, self._rules_dialog() or self._tray())

    def _lay_out(self, deal: object) -> None:
        self.history.change(self.history.draft.laid_out(deal))
        self._position_editor.look(*self.history.draft.position)

    def _reseat(self, seats: list[int | None]) -> None:
        self.history.change(self.history.draft.reseated(seats))

    def _problem(self) -> Node | None:
        match, fault = self.history.playthrough
        return finding(explain(self._position_editor.plainly(fault))) if fault and not match else None

    def _later_start(self) -> Node | None:
        draft, match = self.history.draft, self.history.playthrough.match
        if not match or not 0 < draft.lesson.start <= len(match.moves):
            return None
        start = match.after(draft.lesson.start)
        take = button(_("Edit that position"), lambda: self.history.change(draft.beginning_at(start)))
        text = _("This is the position before the first move. Readers start at a later one.")
        return finding(text, not start.over and take, good=True)

    def _seat(self, seat: Seat) -> Node:
        position_editor, record = self._position_editor, self.history.draft.record
        player = record.players[seat.number]
        others: list[int | None] = [other for other in range(len(record.players)) if other != seat.number]

        def rename(name: str) -> None:
            renamed = self.history.draft.with_player(seat.number, player._replace(name=name[:MAX_NAME]))
            self.history.change(renamed, ("name", seat.number))

        name = name_field(seat.number, player.name, rename)
        to_move = position_editor.to_move is not None and radio(
            "to-move",
            [el("span.visually-hidden", f"{seat.name}: "), _("to move")],
            seat.number == position_editor.to_move,
            partial(position_editor.give_turn, seat.number),
        )
        remove = len(others) >= record.game.seats[0] and remove_player(
            seat.number, len(record.players), partial(self._reseat, others)
        )
        return el(
            "li",
            el("div.who", emblem(seat), name, position_editor.seat_fields(seat.number), to_move),
            el("div.held", self._hand(seat.number), remove),
        )

    def _hand(self, seat: int) -> Node:
        holding = self._position_editor.hand(seat)
        total = self.ui.replays().hand_sum([thing.name for thing in holding.things])
        return self._holding(holding, total and hand_note(total))

    def _holding(self, holding: Holding, note: str = "") -> Node:
        hidden = len(holding.things) - MOST_SHOWN
        return el(
            "button.holding",
            el("span.holding-title", holding.title),
            el(
                "span.things",
                [drawn(thing) for thing in holding.things[:MOST_SHOWN]],
                hidden > 0 and el("span", f"+{hidden}"),
                note and el("small.sum", note),
            ),
            el("span.change", _("Change") if holding.things else _("Add")),
            type="button",
            aria_haspopup="dialog",
            on_click=partial(self._position_editor.open, holding.place),
        )

    def _tray(self) -> Node | None:
        position_editor = self._position_editor
        if not position_editor.place:
            return None
        tray, close = position_editor.tray(position_editor.place), partial(position_editor.open, None)
        foot = el(
            "div.tray-foot",
            el(
                "div.findings",
                finding(position_editor.remark) if position_editor.remark else self._problem(),
                role="status",
            ),
            el(
                "div.row",
                [button(control.label, control.action) for control in tray.controls],
                button(_("Done"), close, "done"),
            ),
        )
        groups = [self._group(group) for group in tray.groups if group.options or group.empty]
        return el("div.tray.with-foot", dialog(tray.title, close, el("div.tray-body", groups), foot))

    def _group(self, group: Group) -> Node:
        position_editor = self._position_editor
        head: Child = group.title and el("h3", group.title)
        if group.folded:
            unfold = partial(setattr, position_editor, "unfolded", not position_editor.unfolded)
            head = button(
                [icon("right"), group.title], unfold, "quiet.fold", aria_expanded=position_editor.unfolded
            )
        shown = group.options if position_editor.unfolded or not group.folded else ()
        options = [option_button(option, index) for index, option in enumerate(shown, 1)]
        content: Child = options or (group.empty and el("p", group.empty))
        return el(
            "div.group",
            head,
            bool(content) and el("div.options", content),
            key=group.title,
            role="group",
            aria_label=group.title or None,
        )

    def _open_rules(self) -> None:
        self._rules = HouseRules(self.history.draft.game, self.history.draft.record.rules)

    def _rules_dialog(self) -> Node | None:
        rules = self._rules
        if not rules:
            return None
        close, problem = partial(setattr, self, "_rules", None), rules.problem

        def use() -> None:
            self.history.change(self.history.draft.with_rules(rules.read()))
            close()

        game = self.history.draft.record.game
        presets = [
            radio(
                "preset",
                edition_line(game.name, edition),
                name == rules.preset,
                partial(rules.reset, {"preset": name}),
                "preset",
            )
            for name, edition in game.rule_book.presets.items()
        ]
        choice = dialog(
            _("Which rules?"),
            close,
            el(
                "div.tray-body",
                el("div.presets", presets, role="radiogroup", aria_label=_("Rules")),
                el("details.house-rules", el("summary", _("House rules")), rules.form()),
            ),
            el(
                "div.tray-foot",
                problem and el("p.error", problem, role="alert"),
                button(_("Use these rules"), use, "primary", disabled=bool(problem)),
            ),
        )
        return el("div.with-foot", choice)
