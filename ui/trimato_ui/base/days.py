"""The device's own calendar, and dates in words."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta

from trimato_ui.base.text import _

DAY = timedelta(1)


def now() -> datetime:
    return datetime.now()


def today() -> date:
    return now().date()


def at(milliseconds: int) -> datetime | None:
    """The local time at which something was saved, if its clock gave one that a calendar has."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(milliseconds / 1000) if milliseconds > 0 else None
    return None


def seconds_to_midnight() -> float:
    return (datetime.combine(today() + DAY, time()) - now()).total_seconds()


def week_of(day: date) -> list[date]:
    """Monday to Sunday, as the difficulty rises."""
    return [day + DAY * (index - day.weekday()) for index in range(7)]


def weekday_name(day: date) -> str:
    return _("Mon Tue Wed Thu Fri Sat Sun").split()[day.weekday()]


def month_name(day: date) -> str:
    names = _("January February March April May June July August September October November December")
    return names.split()[day.month - 1]


def day_name(day: date, *, year: bool = False) -> str:
    name = _("%(day)s %(month)s") % {"day": day.day, "month": month_name(day)}
    return name if day.year == today().year and not year else f"{name} {day.year}"
