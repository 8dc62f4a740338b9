"""Saved games, with what is particular to the copies of a game by link."""

from trimato.copies import Standing
from trimato_ui.holder.by_link.game import LinkGame
from trimato_ui.library.envelope import Envelope
from trimato_ui.session.saves import Saves, saved_in


class LinkSaves(Saves):
    def arriving(self, theirs: Envelope) -> Envelope:
        """Its seats stay behind, so whoever opens it is asked who is here."""
        if not isinstance(state := theirs.table.get("by_link"), dict):
            return theirs
        turn = theirs.summary.get("turn")
        sendable = {key: turn[key] for key in ("link", "words") if isinstance(turn, dict) and key in turn}
        versions = {key: state[key] for key in ("lines", "undecided") if key in state}
        return theirs._replace(
            summary={**theirs.summary, "turn": sendable}, table={**theirs.table, "by_link": versions}
        )

    def merge(self, ours: Envelope, theirs: Envelope) -> Envelope | None:
        """One game by link is one save, which holds its other versions."""
        here, there = saved_in(ours), saved_in(theirs)
        if not here.match.record.post_id or not there.match.record.post_id:
            return super().merge(ours, theirs)
        game = LinkGame(here, self.steps_for(here.match.game))
        before, history = self.wrap(game.table), self.history(game.table, ours)
        # What was taken back or set aside here does not come up again.
        if history.standing(self.history(self.table_at(there), theirs)) is not Standing.AHEAD:
            game.receive(there.match)
        game.receive_lines(there.state)
        if (after := self.wrap(game.table)) == before:
            return ours
        corrections = history.then(self.steps(game.table)).corrections
        return after._replace(updated=max(ours.updated, theirs.updated), corrections=corrections)
