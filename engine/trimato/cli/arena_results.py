"""What the arena's games add up to, as JSON and in words."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf, sqrt
from statistics import fmean
from typing import Any

import trimato
from trimato.bots.search import estimate
from trimato.cli.arena_games import Contest, DealResult, Loss

Report = dict[str, Any]
# Standard errors on each side of a 95% interval.
Z = 1.96


class Results:
    """Of whole deals, each played by every pairing."""

    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.deals: list[Sequence[DealResult]] = []
        self._worst: dict[str, Loss] = {}

    def add(self, deal: Sequence[DealResult], losses: Sequence[Loss]) -> None:
        self.deals.append(deal)
        for loss in losses:
            if loss.bot not in self._worst or loss.by > self._worst[loss.bot].by:
                self._worst[loss.bot] = loss

    def report(self) -> Report:
        contest, effort = self.contest, self.contest.effort
        by_pairing = zip(contest.pairings, zip(*self.deals, strict=True), strict=True)
        pairings = [
            {"bot": bot, "rival": rival, **self._figures(results)} for (bot, rival), results in by_pairing
        ]
        return {
            "format": "trimato-round-robin" if contest.round_robin else "trimato-arena",
            "version": 1,
            "game": contest.game,
            "rules": {"preset": contest.preset, **contest.options},
            "players": contest.players,
            "seconds": None if effort.seconds == inf else effort.seconds,
            "iterations": None if effort.iterations == inf else effort.iterations,
            "seed": contest.seed,
            **(
                {"standings": self._standings(), "pairings": pairings} if contest.round_robin else pairings[0]
            ),
            "worst_losses": {bot: self._worst_loss(bot) for bot in contest.bots},
        }

    def _figures(self, results: Sequence[DealResult]) -> Report:
        turns = max(1, sum(result.turns for result in results))
        return {
            "games": len(results) * self.contest.players,
            **_share([result.share for result in results]),
            "lead": round(fmean(result.lead for result in results), 2),
            "mean_turn_seconds": round(sum(result.seconds for result in results) / turns, 4),
            "longest_turn_seconds": round(max(result.longest_turn for result in results), 4),
        }

    def _standings(self) -> list[Report]:
        """Each bot's share against all the others, best first."""
        contest = self.contest
        by_deal = defaultdict(list)
        for deal in self.deals:
            shares = defaultdict(list)
            for (bot, rival), result in zip(contest.pairings, deal, strict=True):
                shares[bot].append(result.share)
                if contest.players == 2:
                    shares[rival].append(1 - result.share)
            for bot, own in shares.items():
                by_deal[bot].append(fmean(own))
        games = len(self.deals) * contest.players * (len(contest.bots) - 1)
        rows: list[Report] = [{"bot": bot, "games": games, **_share(by_deal[bot])} for bot in contest.bots]
        return sorted(rows, key=lambda row: -row["share"])

    def _worst_loss(self, bot: str) -> Report | None:
        if not (loss := self._worst.get(bot)):
            return None
        link = trimato.load(loss.record).link(self.contest.site)
        return {"by": loss.by, "winner": loss.winner, "deal": loss.deal, "file": loss.file, "link": link}


def _share(shares: Sequence[float]) -> Report:
    return {"share": round(fmean(shares), 4), "interval": [round(end, 4) for end in interval(shares)]}


def interval(shares: Sequence[float]) -> tuple[float, float]:
    """Wilson's 95% interval. A deal's games share their luck, so the spread between deals sets its size."""
    share, error = estimate(shares)
    # Where there is no spread to measure, each deal counts as one toss of a coin.
    tosses = share * (1 - share) / error**2 if error > 1e-9 and len(shares) > 1 else len(shares)
    pull = Z**2 / tosses
    middle = (share + pull / 2) / (1 + pull)
    half = Z * sqrt(share * (1 - share) / tosses + pull / (4 * tosses)) / (1 + pull)
    return max(0.0, middle - half), min(1.0, middle + half)


def in_words(report: Report) -> str:
    losses = [_loss(bot, loss) for bot, loss in report["worst_losses"].items()]
    return "\n\n".join([_table(report) if "standings" in report else _sentence(report), *losses])


def _sentence(report: Report) -> str:
    low, high = report["interval"]
    return (
        f"{report['bot']} won {report['share']:.1%} of {report['games']:,} games against {report['rival']}"
        f" (95% interval {low:.1%} to {high:.1%}; an even share is {1 / report['players']:.1%}).\n"
        f"On average it finished {report['lead']:+.1f} from its rivals,"
        f" and took {report['mean_turn_seconds']:.3f} s a turn."
    )


def _table(report: Report) -> str:
    won = {(each["bot"], each["rival"]): each["share"] for each in report["pairings"]}
    # Two players play each pairing one way round only.
    won = {(rival, bot): 1 - share for (bot, rival), share in won.items()} | won
    bots = [row["bot"] for row in report["standings"]]
    rows = [["Bot", "Won", "95% interval", *(f"v {bot}" for bot in bots)]]
    for bot, row in zip(bots, report["standings"], strict=True):
        against = ["-" if rival == bot else f"{won[bot, rival]:.1%}" for rival in bots]
        rows.append([bot, f"{row['share']:.1%}", "{:.1%} to {:.1%}".format(*row["interval"]), *against])
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = ["  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows]
    games = report["pairings"][0]["games"]
    return "\n".join(
        [*lines, f"Each pairing played {games:,} games. An even share is {1 / report['players']:.1%}."]
    )


def _loss(bot: str, loss: Report | None) -> str:
    if not loss:
        return f"{bot} lost no game."
    kept = f", kept as {loss['file']}" if loss["file"] else ""
    how = f"by {loss['by']} to {loss['winner']}, in deal {loss['deal']}"
    return f"The worst loss of {bot}: {how}{kept}.\n{loss['link']}"
