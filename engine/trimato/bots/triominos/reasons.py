"""What the coach can claim of a move. `claims.py` finds which of these hold."""

from trimato.bots import explanation
from trimato.errors import N_

TOUCH_TWO = N_("Look first for a place where a tile touches two others.")
BUILD_GAPS = N_("Build gaps for tiles that you hold: each gap fits only one tile.")
THINK_AHEAD = N_("Think one tile ahead: where will your next one go?")
MAKE_PLACE = N_("Your %(piece)s needs a place.")
PREPARE = N_("Your %(piece)s could get a gap with a bonus.")
AT_RISK = N_("Your %(piece)s could lose its place.")
SHUT_OUT = N_("Leave no place for %(piece)s.")
OF_PILE = N_("Think of the pile.")
HELD = N_("Someone else holds that tile about %(held)s times in 100.")
FITS = N_("This way their tile fits about %(fits)s times in 100, rather than %(rival_fits)s.")
STUCK = N_("This way the next player is stuck about %(stuck)s times in 100, rather than %(rival_stuck)s.")


class Reason(explanation.Reason):
    # What it scores now.
    HEXAGON = N_("It completes a hexagon, for a bonus of %(bonus)s."), TOUCH_TWO
    TWO_SIDES = N_("It matches two sides at once, for a bonus of %(bonus)s."), TOUCH_TWO
    BRIDGE = N_("It builds a bridge, for a bonus of %(bonus)s."), TOUCH_TWO
    BONUS = N_("It earns a bonus of %(bonus)s."), "", N_("One of your tiles earns a bonus.")
    POINTS = (
        N_("It scores %(count)s, and the weaker move only %(fewer)s."),
        N_("When little else differs, take the most points."),
        N_("You can score %(count)s."),
    )

    # What it does for the tiles in hand.
    OWN_GAP = (
        N_("It makes a gap that only your %(piece)s can fill, for a bonus of %(bonus)s."),
        BUILD_GAPS,
        PREPARE,
    )
    OWN_PAIR = (
        N_("Next, your %(piece2)s can make a gap for your %(piece)s, with a bonus of %(bonus)s."),
        BUILD_GAPS,
        PREPARE,
    )
    BAIT = (
        N_("If someone then lays %(piece2)s, your %(piece)s can get a gap with a bonus of %(bonus)s."),
        "",
        PREPARE,
    )
    WAITS = (
        N_("Your %(piece)s can wait: nobody else can fill its gap, so the bonus stays yours."),
        N_("Save a tile that has a gap of its own for a turn when nothing else fits."),
    )
    OPENS = (
        N_("It makes a place for your %(piece)s. The weaker move leaves that tile with none."),
        THINK_AHEAD,
        MAKE_PLACE,
    )
    KEEPS = (
        N_("It keeps a place for your %(piece)s. The weaker move takes its last one away."),
        THINK_AHEAD,
        AT_RISK,
    )
    ORDER = (
        N_("Your %(piece2)s still fits afterwards. The weaker move leaves your %(piece)s with no place."),
        N_("When two of your tiles need one place, it goes to the one that fits nowhere else."),
        AT_RISK,
    )
    FOLLOWS = (
        N_(
            "Next, your %(piece2)s can make a place for your %(piece)s. "
            "After the weaker move, none of your tiles can."
        ),
        THINK_AHEAD,
        MAKE_PLACE,
    )
    HELPS = (
        N_(
            "If someone then lays %(piece2)s, your %(piece)s can get a place. "
            "After the weaker move, no unseen tile would give it one."
        ),
        "",
        MAKE_PLACE,
    )
    LIKELIER = (
        N_(
            "Your %(piece)s has no place yet. Next, %(count)s unseen tiles could make one, "
            "such as %(piece2)s. After the weaker move, only %(fewer)s could."
        ),
        "",
        MAKE_PLACE,
    )
    LATER = (
        N_(
            "If %(piece2)s and then %(piece3)s are laid, your %(piece)s can follow. "
            "After the weaker move, those two would not allow that."
        ),
        "",
        N_("Look two tiles ahead for your %(piece)s."),
    )
    SECURES = (
        N_(
            "After the weaker move, someone could lay %(piece2)s and take the last place of your %(piece)s. "
            "After the better one, no single reply can shut it out."
        ),
        "",
        AT_RISK,
    )
    URGENT = (
        N_(
            "After the weaker move, someone could lay %(piece2)s and take the last place of your %(piece)s. "
            "Your %(piece3)s is in no such danger, so it can wait."
        ),
        N_("First lay the tile that could lose its place."),
        AT_RISK,
    )
    CHAIN = (
        N_(
            "You keep %(piece)s and %(piece2)s, which can lie side by side later. "
            "The weaker move gives one of them up."
        ),
        N_("Keep tiles that match along a side: one makes a place for the other."),
        N_("Keep your %(piece)s."),
    )
    AWKWARD = (
        N_(
            "Your %(piece)s is harder to get rid of: only %(fewer)s of the tiles left can lie beside it, "
            "and %(count)s beside your %(piece2)s."
        ),
        N_("Lay the tile with the fewest partners while it fits."),
        N_("Keep your %(piece2)s."),
    )

    # What it keeps from the others.
    SAFE = (
        N_(
            "The weaker move leaves a gap in which %(piece)s earns a bonus of %(bonus)s. "
            "The better one does not."
        ),
        N_("Before you leave a gap, ask who may hold the tile that fills it."),
        N_("Leave no gap for %(piece)s."),
    )
    TWO_STEPS = (
        N_(
            "After the weaker move, %(piece2)s could make a gap for %(piece)s, with a bonus of %(bonus)s. "
            "You hold neither."
        ),
        "",
        N_("Do not let %(piece2)s make a gap for %(piece)s."),
    )
    FEEDS = (
        N_(
            "After the weaker move, %(piece2)s and then %(piece3)s could leave a place for %(piece)s, "
            "which you do not hold. After the better one, they could not."
        ),
        "",
        N_("Look two tiles ahead: %(piece)s should get no place."),
    )
    LAST_TILE = (
        N_(
            "Someone has just one tile left. If it is %(piece)s, the weaker move lets them go out. "
            "The better one does not."
        ),
        "",
        SHUT_OUT,
    )
    SHUTS_OUT = (
        N_(
            "After the weaker move, someone could lay %(piece)s for +%(count)s. "
            "After the better one, that tile fits nowhere."
        ),
        "",
        SHUT_OUT,
    )
    BLOCKS = (
        N_(
            "It is harder to follow: %(fewer)s unseen tiles fit after it, "
            "and %(count)s after the weaker move."
        ),
        N_("Leave sides that few unseen tiles match, so that the others get stuck."),
        N_("You can leave a place for just %(fewer)s of them."),
    )

    # Where drawing is a choice.
    PLACES = N_("It gets a tile out of your hand, and scores %(count)s."), "", N_("One of your tiles fits.")
    DRAW = N_("The pile may hold %(piece)s, which would earn a bonus of %(bonus)s."), "", OF_PILE
    DRAW_PAIR = (
        N_(
            "The pile may hold %(piece2)s, which would make a gap for your %(piece)s, "
            "with a bonus of %(bonus)s."
        ),
        "",
        OF_PILE,
    )
    DRAW_HELPS = N_("The pile may hold %(piece2)s, which would make a place for your %(piece)s."), "", OF_PILE
    CHOICE = N_("It gives you one more tile to choose from, and you may still lay one."), "", OF_PILE

    # These are told without a rival.
    ENDGAME = (
        N_("The pile is empty, so both hands are known. Played to the end, no move does better."),
        N_("Once the pile is empty, check the tiles not yet seen and count ahead."),
    )
    FORCED = N_("It is the only move.")
    NOTHING_FITS = N_("None of your tiles fits.")
    GOES_OUT = N_("It is your last tile, so you go out.")
    ONLY_TILE = N_("It is your only tile that fits.")
    MOST_POINTS = N_("It scores %(count)s, and no move scores more.")
    CLOSE = N_("No rule of thumb decides here, but the coach gives it better chances.")

    @staticmethod
    def piece_name(piece: str) -> str:
        return "-".join(piece)
