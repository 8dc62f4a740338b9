"""The first step: who plays, by which rules, and what lies where."""

from functools import partial
from typing import Any

from trimato.record import MAX_NAME
from trimato_ui.base.icons import emblem, icon
from trimato_ui.base.markup import Child, Node, button, el
from trimato_ui.base.seating import Seat, default_name
from trimato_ui.base.text import _, explain
from trimato_ui.editor.parts import Sheet, Step, drawn, finding, option_button, radio
from trimato_ui.games.editing import Group, Holding
from trimato_ui.scenes.shapes import Picture
from trimato_ui.showing.house_rules import HouseRules
from trimato_ui.widgets.parts import dialog, remove_player

# Of a long pile, only the top is drawn.
MOST_SHOWN = 12


class Position(Step):
    def prepare(self) -> None:
        self._bench = self.editing.bench(self.desk.draft.record, self._lay_out)
        self._rules: HouseRules | None = None

    def draw(self) -> Sheet:
        bench, record = self._bench, self.desk.draft.record
        bench.look(record)
        seats = range(len(record.players))
        room = len(seats) < record.game.seats[-1]
        panel = [
            el("div.findings", self._problem(), self._later_start(), role="status"),
            el("ol.cast", [self._seat(seat) for seat in self.seating], aria_label=_("Players")),
            [self._holding(holding) for holding in bench.spare()],
            el(
                "div.row",
                room and button([icon("plus"), _("Add a player")], partial(self._reseat, [*seats, None])),
                button(_("Rules"), self._open_rules),
                bench.table_fields(),
            ),
        ]
        picture = Picture(_("Position"), bench.scene, bench.open)
        return Sheet(bench.prompt, panel, picture, self._rules_dialog() or self._tray())

    def _lay_out(self, deal: Any) -> None:
        self.desk.change(self.desk.draft.laid_out(deal))
        self._bench.look(self.desk.draft.record)

    def _reseat(self, seats: list[int | None]) -> None:
        self.desk.change(self.desk.draft.reseated(seats))

    def _problem(self) -> Node | None:
        match, fault = self.desk.trial
        return finding(explain(self._bench.plainly(fault))) if fault and not match else None

    def _later_start(self) -> Node | None:
        draft, match = self.desk.draft, self.desk.trial.match
        if not match or not 0 < draft.lesson.start <= len(match.moves):
            return None
        start = match.after(draft.lesson.start)
        take = button(_("Edit that position"), lambda: self.desk.change(draft.beginning_at(start)))
        text = _("This is the position before the first move. Readers start at a later one.")
        return finding(text, not start.over and take, good=True)

    def _seat(self, seat: Seat) -> Node:
        bench, record, values = self._bench, self.desk.draft.record, {"number": seat.number + 1}
        player = record.players[seat.number]
        others: list[int | None] = [other for other in range(len(record.players)) if other != seat.number]

        def rename(name: str) -> None:
            renamed = self.desk.draft.with_player(seat.number, player._replace(name=name[:MAX_NAME]))
            self.desk.change(renamed, ("name", seat.number))

        name = el(
            "input",
            type="text",
            value=player.name,
            placeholder=default_name(seat.number),
            maxlength=MAX_NAME,
            autocomplete="off",
            dir="auto",
            aria_label=_("Name of player %(number)s") % values,
            on_input=rename,
        )
        to_move = bench.to_move is not None and radio(
            "to-move",
            [el("span.visually-hidden", f"{seat.name}: "), _("to move")],
            seat.number == bench.to_move,
            partial(bench.give_turn, seat.number),
        )
        remove = len(others) >= record.game.seats[0] and remove_player(
            seat.number, len(record.players), partial(self._reseat, others)
        )
        return el(
            "li",
            el("div.who", emblem(seat), name, bench.seat_fields(seat.number), to_move),
            el("div.held", self._holding(bench.hand(seat.number)), remove),
        )

    def _holding(self, holding: Holding) -> Node:
        hidden = len(holding.things) - MOST_SHOWN
        return el(
            "button.holding",
            el("span.holding-title", holding.title),
            el(
                "span.things",
                [drawn(thing) for thing in holding.things[:MOST_SHOWN]],
                hidden > 0 and el("span", f"+{hidden}"),
            ),
            el("span.change", _("Change") if holding.things else _("Add")),
            type="button",
            aria_haspopup="dialog",
            on_click=partial(self._bench.open, holding.place),
        )

    def _tray(self) -> Node | None:
        bench = self._bench
        if not bench.place:
            return None
        tray, close = bench.tray(bench.place), partial(bench.open, None)
        foot = el(
            "div.tray-foot",
            el("div.findings", finding(bench.remark) if bench.remark else self._problem(), role="status"),
            el(
                "div.row",
                [button(control.label, control.action) for control in tray.controls],
                button(_("Done"), close, "done"),
            ),
        )
        groups = [self._group(group) for group in tray.groups if group.options or group.empty]
        return el("div.tray.with-foot", dialog(tray.title, close, el("div.tray-body", groups), foot))

    def _group(self, group: Group) -> Node:
        bench = self._bench
        head: Child = group.title and el("h3", group.title)
        if group.folded:
            unfold = partial(setattr, bench, "unfolded", not bench.unfolded)
            head = button([icon("right"), group.title], unfold, "quiet.fold", aria_expanded=bench.unfolded)
        shown = group.options if bench.unfolded or not group.folded else ()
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
        self._rules = HouseRules(self.desk.draft.game, self.desk.draft.record.rules)

    def _rules_dialog(self) -> Node | None:
        rules = self._rules
        if not rules:
            return None
        close, problem = partial(setattr, self, "_rules", None), rules.problem

        def use() -> None:
            self.desk.change(self.desk.draft.with_rules(rules.read()))
            close()

        presets = [
            radio("preset", _(label), name == rules.preset, partial(rules.reset, {"preset": name}), "preset")
            for name, label in self.ui.presets.items()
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
