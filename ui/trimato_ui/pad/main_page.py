"""The page that lies on the table: the totals, the newest entries, and the keys for the next."""

from dataclasses import replace
from functools import partial

from trimato.triominos.pad.entries import Place
from trimato.triominos.scoring import free_opener
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Action, Child, Node, button, deliberate, el
from trimato_ui.base.seating import keeping_names
from trimato_ui.base.text import _, ngettext, number, signed
from trimato_ui.pad import keys, words
from trimato_ui.pad.entry_page import Ending, correct
from trimato_ui.pad.lines import Rows
from trimato_ui.pad.referee import OpenTile, Referee
from trimato_ui.pad.scorer import Scorer
from trimato_ui.pad.sheet import Sheet
from trimato_ui.scenes.names import longest_word
from trimato_ui.widgets.buttons import Control, press_by_key, tool
from trimato_ui.widgets.evening import evening_tally
from trimato_ui.widgets.speech import toolbar

# Earlier entries are on the score sheet, so a tap costs the same however long the game is.
NEWEST = 16


class MainPage:
    editing = False

    def __init__(self, scorer: Scorer, play_again: Action) -> None:
        self._scorer = scorer
        self._play_again = play_again
        self._rows = Rows(scorer, partial(correct, scorer))
        self._number_keys = keys.number_keys(keys.NUMBERS, self._type)
        self._typed = ""
        # Who was chosen to move, and at which point of the pad. Any change to the pad ends the choice.
        self._chosen: tuple[object, int] | None = None
        self._presses = self._undos = 0

    def draw(self) -> Node:
        # The tools appear where a form's last button was, and Undo must count a double tap once.
        tools = [deliberate(tool(each), each.key == "Undo" and self._undos) for each in self._tools()]
        controls = el("div.pad-controls", self._controls(), el("div.pad-tools", tools))
        return el(
            "main.pad-main",
            self._totals(),
            self._newest(),
            controls if self._scorer.pad.over else toolbar(controls),
        )

    def press(self, key: str) -> bool:
        pad, seat = self._scorer.pad, self._seat
        controls = [*self._tools(), Control("", None if pad.over else self._choose_next, "n")]
        if seat is not None:
            controls += [*self._moves(seat), Control("", self._erase, "Backspace")]
            controls += [Control("", partial(self._type, each), each) for each in keys.NUMBERS]
        if key in keys.BONUS_KEYS and (tiles := self._open_tiles):
            bonus = keys.bonus_after(key, pad.rules, tiles[0].bonus)
            controls.append(Control("", partial(tiles[0].award, bonus), key))
        return press_by_key(controls, key)

    @property
    def _seat(self) -> int | None:
        pad = self._scorer.pad
        return self._chosen[1] if self._chosen and self._chosen[0] is pad.lines else pad.to_move

    @property
    def _ruled(self) -> tuple[int, str] | None:
        return self._scorer.save.content.ruled

    @_ruled.setter
    def _ruled(self, ruled: tuple[int, str] | None) -> None:
        if ruled != self._ruled:
            self._scorer.save.content.ruled = ruled
            self._scorer.save.write()

    @property
    def _last_tile(self) -> OpenTile | None:
        """The newest entry, if it is a tile that can earn a bonus and no other has been begun."""
        lines = self._scorer.pad.lines
        if not lines or self._typed or lines[-1].opening or not isinstance(tile := lines[-1].entry, Place):
            return None
        values = {"name": self._scorer.seating[tile.seat].name, "tile": words.named_tile(tile.tile)}
        return OpenTile(_("%(name)s's %(tile)s") % values, tile.bonus, partial(self._amend, tile))

    @property
    def _next_tile(self) -> OpenTile | None:
        if (seat := self._seat) is None or not self._scorer.pad.standing.opened:
            return None
        bonus = self._ruled[1] if self._ruled and self._ruled[0] == seat else None
        name = _("%(name)s's next tile") % {"name": self._scorer.seating[seat].name}
        return OpenTile(name, bonus, partial(self._rule, seat))

    @property
    def _open_tiles(self) -> list[OpenTile]:
        """The one that the bonus keys are for, if any."""
        waiting = self._next_tile
        return [tile for tile in [waiting if waiting and waiting.bonus else self._last_tile] if tile]

    def _totals(self) -> Node:
        pad = self._scorer.pad
        cards = [
            el(
                "button.pad-total",
                el("span.pad-name", keys.named(seat)),
                " ",
                el("strong", number(score)),
                " ",
                not (pad.over or pad.standing.under_way)
                and el("small", ngettext("%(count)s tile", "%(count)s tiles", held) % {"count": held}),
                type="button",
                style={"--seat": seat.colour, "--letters": longest_word(seat.name)},
                disabled=pad.over,
                aria_pressed=seat.number in (*pad.winners, self._seat),
                on_click=partial(self._choose, seat.number),
            )
            for seat, score, held in zip(self._scorer.seating, pad.scores, pad.standing.held, strict=True)
        ]
        longest = max(3, *(len(str(score)) for score in pad.scores))
        return el(
            "div.pad-totals",
            # A form's Close lies where they appear.
            map(deliberate, cards),
            role="toolbar",
            aria_label=_("Totals. Press a player to make it their turn."),
            data_seats=len(cards),
            style={"--seats": len(cards), "--digits": longest},
        )

    def _newest(self) -> Node:
        lines = self._scorer.pad.lines
        earlier = button(_("Earlier entries"), self._show_sheet, "quiet")
        first = _("A tile is three taps. Then tap its bonus, if it has one. Tap any entry to correct it.")
        return el(
            "ol.pad-lines.newest",
            self._gone_out(),
            self._rows.draw(lines[: -NEWEST - 1 : -1]),
            len(lines) > NEWEST and el("li.earlier", earlier),
            not lines and el("li.first", first),
            aria_label=_("Entries, newest first"),
        )

    def _gone_out(self) -> Child:
        pad, seating = self._scorer.pad, self._scorer.seating
        if pad.over or pad.standing.under_way or 0 not in pad.standing.held:
            return None
        text = _("%(name)s has no tiles left. End the round") % {
            "name": seating[pad.standing.held.index(0)].name
        }
        return el("li.gone-out", button(el("span", keeping_names(text, seating)), self._end_round, "primary"))

    def _controls(self) -> Child:
        if self._scorer.pad.over:
            return self._result()
        return self._who_opens() if (seat := self._seat) is None else self._turn(seat)

    def _prompt(self, phase: str) -> Node:
        """It takes the focus when the keys below it have been replaced."""
        seating = self._scorer.seating
        text = keeping_names(words.what_next(self._scorer.pad, seating, self._seat), seating)
        return el("h2.pad-prompt", text, tabindex=-1, focus=phase)

    def _who_opens(self) -> Child:
        pad, seating = self._scorer.pad, self._scorer.seating
        rule = _("The highest triple opens: three equal numbers. If nobody has one, the highest sum does.")
        if pad.rules.opening == "free":
            due = seating[free_opener(pad.round, len(seating))]
            rule = _("By your rules it is %(name)s, with any tile.") % {"name": due.name}
        seats = [deliberate(button(keys.named(seat), partial(self._choose, seat.number))) for seat in seating]
        return el(
            "div.pad-asking",
            self._prompt("asking"),
            not pad.standing.under_way and el("p.muted", keeping_names(rule, seating)),
            el("div.pad-openers", seats),
        )

    def _turn(self, seat: int) -> Child:
        scorer, tile = self._scorer, next(iter(self._open_tiles), None)
        named = scorer.seating[seat]
        draw, passing = (
            button(
                [el("span", label), " ", el("strong", emblem(named), signed(-cost))],
                action,
                "pad-move",
                aria_keyshortcuts=key.upper(),
                aria_label=f"{label} {signed(-cost)}, {named.name}",
            )
            for (label, action, key, _icon), cost in zip(self._moves(seat), self._costs(seat), strict=True)
        )
        other = button(emblem(named), self._choose_next, "round", aria_label=_("Next player"))
        whose = _("Bonus for %(tile)s") % {"tile": tile.name} if tile else ""
        rules, chosen = scorer.pad.rules, tile.bonus if tile else None
        return el(
            "div.pad-turn",
            el("p.pad-whose", keeping_names(whose, scorer.seating)),
            keys.bonus_keys(rules, chosen, tile.award if tile else None, tile.name if tile else ""),
            el("div.pad-now", other, self._prompt("turn"), keys.slots(self._typed, self._erase)),
            # A double tap must draw one tile, and must not pass for the next player too.
            el(
                "div.pad-keys",
                self._number_keys,
                deliberate(draw, self._presses),
                deliberate(passing, self._presses),
            ),
        )

    def _result(self) -> Child:
        scorer = self._scorer
        return el(
            "div.pad-result",
            el("div.winners", [emblem(scorer.seating[seat]) for seat in scorer.pad.winners]),
            self._prompt("over"),
            evening_tally(scorer.host.library, scorer.save.key, scorer.seating),
            deliberate(button(_("Play again"), self._play_again, "primary")),
        )

    def _costs(self, seat: int) -> tuple[int, int]:
        pad = self._scorer.pad
        draws = pad.standing.draws_of(seat)
        return pad.rules.draw_cost(draws), pad.rules.pass_cost(draws)

    def _moves(self, seat: int) -> list[Control]:
        return [
            Control(_("Draw"), partial(self._draw, seat), "d"),
            Control(_("Pass"), partial(self._pass, seat), "p"),
        ]

    def _tools(self) -> list[Control]:
        pad = self._scorer.pad
        can_undo = pad.knows_last_change or self._typed or self._ruled or self._seat != pad.to_move
        return [
            Control(_("Undo"), self._undo if can_undo else None, "Undo", "undo"),
            Control(_("Redo"), self._redo if pad.can_redo else None, "Redo", "redo"),
            Control(_("Bonus?"), self._ask_referee, "q", "hint"),
            Control(_("Sheet"), self._show_sheet, "l", "sort"),
            Control(_("End round"), None if pad.to_move is None else self._end_round, "e", "hands"),
        ]

    def _choose(self, seat: int) -> None:
        scorer = self._scorer
        self._chosen = scorer.pad.lines, seat
        scorer.said = words.what_next(scorer.pad, scorer.seating, seat)

    def _choose_next(self) -> None:
        seat = self._seat
        self._choose(0 if seat is None else (seat + 1) % len(self._scorer.seating))

    def _type(self, corner: str) -> None:
        self._typed += corner
        self._scorer.said = " ".join(self._typed)
        if len(self._typed) == keys.CORNERS and (seat := self._seat) is not None:
            bonus, self._ruled = self._next_tile.bonus if self._next_tile else None, None
            self._change(partial(self._scorer.pad.place, seat, self._typed, bonus))

    def _erase(self) -> None:
        self._typed = self._typed[:-1]
        self._scorer.said = " ".join(self._typed)

    def _amend(self, tile: Place, bonus: str | None) -> None:
        if tile.bonus != bonus:
            self._change(partial(self._scorer.pad.replace, -1, replace(tile, bonus=bonus)))

    def _rule(self, seat: int, bonus: str | None) -> None:
        self._ruled = (seat, bonus) if bonus else None

    def _draw(self, seat: int) -> None:
        self._presses += 1
        self._change(partial(self._scorer.pad.draw, seat))

    def _pass(self, seat: int) -> None:
        self._presses, self._ruled = self._presses + 1, None
        self._change(partial(self._scorer.pad.pass_turn, seat))

    def _undo(self) -> None:
        """What has not been entered yet goes first: half a tile, a ruling, then a choice of player."""
        self._undos += 1
        if self._typed:
            self._typed = ""
        elif self._ruled:
            self._ruled = None
        elif self._seat != self._scorer.pad.to_move:
            self._chosen = None
        else:
            self._change(self._scorer.pad.undo, _("Undone."))

    def _redo(self) -> None:
        self._change(self._scorer.pad.redo, _("Redone."))

    def _change(self, change: Action, done: str = "") -> None:
        self._typed, self._chosen = "", None
        self._scorer.change(change, done)

    def _ask_referee(self) -> None:
        self._scorer.open(
            Referee(self._scorer, [tile for tile in (self._last_tile, self._next_tile) if tile]).draw
        )

    def _show_sheet(self) -> None:
        self._scorer.turn_to(Sheet(self._scorer))

    def _end_round(self) -> None:
        self._typed, self._ruled = "", None
        self._scorer.turn_to(Ending(self._scorer))
