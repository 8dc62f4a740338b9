"""Presets and house rules: from what a record says to a game's rules, and back."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from trimato import checks
from trimato.errors import N_, RecordError

Check = Callable[[object, str], object]


class Rules(Protocol):
    """A game's options, as a named tuple."""

    @property
    def preset(self) -> str: ...

    def _replace(self, *args: Any, **changes: Any) -> Self: ...


R = TypeVar("R", bound=Rules)


class RuleBook(NamedTuple, Generic[R]):
    """A game's presets, and one check for each option."""

    presets: Mapping[str, R]
    options: Mapping[str, Check]
    # For what no single option can tell.
    check_together: Callable[[R], None] | None = None

    def read(self, written: object) -> R:
        given = checks.fields(written, "rules", ["preset", *self.options])
        preset = checks.one_of(given.pop("preset", "classic"), "preset", self.presets)
        for name in given:
            if name not in self.options:
                raise RecordError(
                    N_("There is no option %(name)s. The options are %(options)s."),
                    name=checks.quoted(name),
                    options=", ".join(self.options),
                )
        changes = {name: self.options[name](value, name) for name, value in given.items()}
        rules = self.presets[preset]._replace(**changes)
        if self.check_together:
            self.check_together(rules)
        return rules

    def write(self, rules: R) -> dict[str, object]:
        """The preset, and the options that differ from it."""
        preset = self.presets[rules.preset]
        changed = [name for name in self.options if getattr(rules, name) != getattr(preset, name)]
        return {"preset": rules.preset} | {name: written(getattr(rules, name)) for name in changed}


def written(value: object) -> object:
    """An option's value as JSON has it."""
    if hasattr(value, "written"):
        return value.written()
    return list(value) if isinstance(value, tuple) else value
