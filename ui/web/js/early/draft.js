// The way to play and the players, before Python is up. play/line_up.py treats them alike.
import { prefix, withStorage } from "../lib/environment.js";

const FORMAT = "trimato-set-up";
// In the tab's own storage, so that Retry after a failed download loses no name.
const KEY = `${prefix}early`;

const inTab = (use) => withStorage(() => use(sessionStorage));
const settings = () => withStorage((storage) => JSON.parse(storage.getItem(`${prefix}settings`)));

// What has been handed over so far, which outlasts a visit to Home.
let handed = inTab((storage) => JSON.parse(storage.getItem(KEY)));

export const forgetDraft = () => inTab((storage) => storage.removeItem(KEY));

export class Draft {
  #facts;
  #renamed = false;

  constructor(facts) {
    const last = handed ?? settings() ?? {};
    const ways = Object.keys(facts.ways);
    this.#facts = facts;
    this.way = ways.includes(last.way) ? last.way : ways[0];
    this.lineUps = Object.fromEntries(
      ways.map((way) => [way, this.#seated(way, last[facts.ways[way].setting])]),
    );
    this.isTouched = Boolean(handed);
  }

  get players() {
    return this.lineUps[this.way];
  }

  #newcomer = (way) => ({ name: "", bot: this.#facts.ways[way].newcomer });

  #seated(way, listed) {
    const players = (Array.isArray(listed) ? listed : [])
      .filter((player) => typeof player?.name === "string")
      .slice(0, this.#facts.most)
      .map(({ name, bot }) => ({ name, bot: this.#facts.kinds.includes(bot) ? bot : null }));
    if (!players.length) players.push({ name: "", bot: null });
    while (players.length < this.#facts.fewest) players.push(this.#newcomer(way));
    return players;
  }

  add() {
    this.players.push(this.#newcomer(this.way));
  }

  rename(seat, name) {
    this.players[seat].name = name;
    this.#renamed ||= seat === 0;
  }

  /** The first name comes along if it is new, or the other way has none. */
  choose(way) {
    const [[first], next] = [this.players, this.lineUps[way]];
    const missing = first.name.trim() && next.every(({ name }) => name !== first.name);
    if (missing && !first.bot && !next[0].bot && (this.#renamed || !next[0].name)) next[0] = { ...first };
    [this.way, this.#renamed] = [way, false];
  }

  /** Leaves it where Python's set-up looks as it opens, with whether it is `started` or `focused`. */
  handOver(state) {
    const lineUps = Object.entries(this.lineUps).map(([way, players]) => [
      this.#facts.ways[way].setting,
      players,
    ]);
    handed = { format: FORMAT, way: this.way, ...Object.fromEntries(lineUps) };
    this.isTouched = true;
    inTab((storage) => storage.setItem(KEY, JSON.stringify(handed)));
    window.trimato.imported = new TextEncoder().encode(JSON.stringify({ ...handed, ...state }));
  }
}
