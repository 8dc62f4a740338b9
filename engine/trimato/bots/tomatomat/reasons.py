"""What the coach can claim of a card. `claims.py` finds which of these hold."""

from trimato.bots import explanation
from trimato.errors import N_
from trimato.tomatomat.cards import COLOURS, POLICE, THIEF

LOOK = N_("Look at your %(piece)s, and at slot %(slot)s.")
KEEP_APART = N_("A thief robs you too, so keep it away from your own coins of its colour.")
LET_STEAL = N_("Police stop your own thief too, so keep the two apart.")
WINS = N_("This way you take slot %(slot)s about %(wins)s times in 100, rather than %(rival_wins)s.")
DENIES = N_("Someone else then takes slot %(slot)s about %(wins)s times in 100, rather than %(rival_wins)s.")


class Reason(explanation.Reason):
    SPARES = N_("It keeps your own %(piece)s from robbing your %(piece2)s at %(slot)s."), KEEP_APART, LOOK
    RESCUES = (
        N_("At %(other)s, your %(piece)s would meet your own %(piece2)s. At %(slot)s, it does not."),
        KEEP_APART,
        LOOK,
    )
    FREES = N_("It keeps your own %(piece)s from stopping your %(piece2)s at %(slot)s."), LET_STEAL, LOOK
    ESCAPES = (
        N_("Your %(piece)s can steal at %(slot)s. At %(other)s, your own %(piece2)s would stop it."),
        LET_STEAL,
        LOOK,
    )
    GUARDS = (
        N_("Your %(piece)s guards your %(piece2)s at %(slot)s."),
        N_("Lay police with your own coins of their colour."),
        LOOK,
    )
    HUNTS = (
        N_("Your %(piece)s waits at %(slot)s, where the others' coins of its colour would count double."),
        N_("Send a thief to a machine of its colour: that is where such coins go."),
        LOOK,
    )
    ROBS = (
        N_("Your %(piece)s has more of the others' cards to rob at %(slot)s than at %(other)s."),
        N_("Send a thief where the others have laid the most cards."),
        LOOK,
    )
    DOUBLES = (
        N_("Your %(piece)s counts double at %(slot)s, and only once at %(other)s."),
        N_("Lay coins at machines of their own colour."),
        LOOK,
    )
    RICHER = (
        N_("Your %(piece)s plays for %(count)s stars at %(slot)s, and for only %(fewer)s at %(other)s."),
        N_("Spend the most where the most stars are."),
        LOOK,
    )
    OUTBIDS = (
        N_("Your %(piece)s meets fewer of the others' cards at %(slot)s than at %(other)s."),
        N_("Count the others' cards: a quiet slot is cheap to win."),
        LOOK,
    )
    ENOUGH = (
        N_("Your %(piece)s is needed at %(slot)s. You will probably win %(other)s without it."),
        N_("Winning a slot by one is enough. Put the rest where it is close."),
        LOOK,
    )
    HOPELESS = (
        N_("Your %(piece)s can help at %(slot)s. You would probably lose %(other)s even with it."),
        N_("Let a lost slot go, and put those coins where you have a chance."),
        LOOK,
    )
    MIXES = (
        N_("Your %(piece)s is a second colour at %(slot)s, so no one thief takes all your coins there."),
        N_("Mix your colours at a machine that matters: a thief takes only one."),
        LOOK,
    )
    ADDS = N_("Your %(piece)s helps to raise your bid at %(slot)s from %(fewer)s to %(count)s."), "", LOOK
    STEALS = N_("Your %(piece)s can take the others' coins of its colour at %(slot)s."), "", LOOK
    TIPS = N_("Your %(piece)s raises your bid at %(slot)s, where that could decide it."), "", LOOK
    WASTED = (
        N_(
            "Your %(piece)s does little at %(slot)s. "
            "You take that slot about %(rival_wins)s times in 100 with it, and %(wins)s without."
        ),
        "",
        LOOK,
    )
    CLOSE = N_("No single card explains it, but the coach gives these better chances.")

    @staticmethod
    def piece_name(piece: str) -> str:
        colour = ("red", "blue", "green", "yellow")[COLOURS.index(piece[0])]
        return f"{colour} " + {THIEF: "thief", POLICE: "police"}.get(piece[1], f"coin {piece[1]}")
