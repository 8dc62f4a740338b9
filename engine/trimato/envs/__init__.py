"""The games as PettingZoo environments: a module for each. See docs/bots.md."""

try:
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        'trimato.envs needs the extra "rl". Get it with: pip install "trimato[rl]"', name=missing.name
    ) from None
