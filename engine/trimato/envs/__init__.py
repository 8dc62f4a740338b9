"""The games as PettingZoo environments: a module for each. See docs/bots.md."""

try:
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as missing:
    # pip finds the package itself installed, and fetches only what the extra adds.
    raise ModuleNotFoundError(
        'trimato.envs needs the extra "rl". Get it with: pip install "trimato[rl]"', name=missing.name
    ) from None
