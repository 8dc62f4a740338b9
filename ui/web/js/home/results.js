// How the people at this device have fared against the bots.
import { originOf, parsed } from "./records.js";

const origins = new WeakMap();

function originOfSave(save) {
  if (!origins.has(save)) origins.set(save, originOf(parsed(save.record)) ?? save.key);
  return origins.get(save);
}

const counts = ({ kind, state, summary }) =>
  kind === "game" && state === "finished" && summary.players.filter((player) => !player.bot).length === 1;

/** Finished games of one person against bots, by game and bot. A deal counts once, as it first ended. */
export function resultsAgainstBots(saves) {
  const [results, counted] = [new Map(), new Set()];
  for (const save of saves.filter(counts).sort((one, other) => one.updated - other.updated)) {
    if (counted.has(originOfSave(save))) continue;
    counted.add(originOfSave(save));
    const { game, players, winners } = save.summary;
    for (const bot of new Set(players.map((player) => player.bot).filter(Boolean))) {
      const key = `${game} ${bot}`;
      const result = results.get(key) ?? { game, bot, won: 0, played: 0 };
      result.played += 1;
      if (winners.some((seat) => !players[seat].bot)) result.won += 1;
      results.set(key, result);
    }
  }
  return [...results.keys()].sort().map((key) => results.get(key));
}
