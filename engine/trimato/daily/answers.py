"""What search can tell a reader: a way on from here, and where a wrong try lost its way."""

from trimato.daily.entry import Slip
from trimato.match import Match
from trimato.puzzle import Puzzle, after


def way_on(puzzle: Puzzle, match: Match) -> tuple[str, ...]:
    """Moves for the reader's turn that make sure of the goal, or none if it is out of reach."""
    sure = (move for move in match.legal_moves() if puzzle.holds(after(match, move)))
    return puzzle.advice(match) or next(((move,) for move in sure), ())


def slip(puzzle: Puzzle, match: Match) -> Slip | None:
    """The first wrong move of a missed attempt. It is None in a puzzle without replies."""
    if not puzzle.lesson.best_replies:
        return None
    moves = match.moves
    own = [number for number in range(len(moves)) if match.after(number).to_move == puzzle.seat]
    for number in own:
        played = match.after(number + 1)
        if played.moves == puzzle.recorded.moves[: number + 1]:
            continue
        if number + 1 == len(moves):
            return Slip(moves[number], last=True)
        # The reply is the best there is, so the move was sound if the goal survived it.
        if not puzzle.holds(match.after(number + 2)):
            kinder = any(puzzle.holds(after(played, reply)) for reply in played.legal_moves())
            return Slip(moves[number], moves[number + 1] if kinder else "")
    return None
