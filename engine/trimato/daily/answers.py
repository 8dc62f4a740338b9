"""What search can tell a reader: a way on from here, and where a wrong try lost its way."""

from collections.abc import Iterator

from trimato.daily.entry import Slip
from trimato.match import Match
from trimato.puzzle import Puzzle, after


def way_on(puzzle: Puzzle, match: Match) -> tuple[str, ...]:
    """Moves for the reader's turn that make sure of the goal, or none if it is out of reach."""
    return puzzle.advice(match) or next(((move,) for move in _sure_moves(puzzle, match)), ())


def slip(puzzle: Puzzle, match: Match) -> Slip | None:
    """The first wrong move of a missed attempt. It is None where one turn of several moves is all."""
    if not puzzle.lesson.best_replies and len(puzzle.solution) > 1:
        return None
    moves = match.moves
    own = [number for number in range(len(moves)) if match.after(number).to_move == puzzle.seat]
    for number in own:
        played = match.after(number + 1)
        # The reply is the best there is, so the move was sound if the goal survived it.
        if played.moves == puzzle.recorded.moves[: number + 1] or puzzle.holds(
            match.after(min(number + 2, len(moves)))
        ):
            continue
        reply = moves[number + 1 : number + 2]
        kinder = reply and any(puzzle.holds(after(played, each)) for each in played.legal_moves())
        return Slip(moves[number], [*_sure_moves(puzzle, match.after(number))], reply[0] if kinder else "")
    return None


def _sure_moves(puzzle: Puzzle, match: Match) -> Iterator[str]:
    return (move for move in match.legal_moves() if puzzle.holds(after(match, move)))
