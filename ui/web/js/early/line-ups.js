// The way to play and each way's players, before Python is up. tests/cases/line-ups.json holds this equal to
// play/line_up.py.

/** @typedef {{name: string, bot: string | null}} Player */

/**
 * What sitebuilder/early.py says about a game's set-up.
 * @typedef {object} Facts
 * @property {number} fewest
 * @property {number} most
 * @property {number} longestName
 * @property {Record<string, {setting: string, newcomer: string | null}>} ways
 * @property {(string | null)[]} kinds A person, then each bot.
 * @property {Record<string, string>} levels
 * @property {string[]} botNames
 * @property {string[]} seatNames
 */

export class LineUps {
  #facts;
  #byWay;
  #renamed = false;

  /**
   * @param {Facts} facts
   * @param {Record<string, unknown>} remembered The settings, or an earlier `dump`.
   */
  constructor(facts, remembered) {
    const ways = Object.keys(facts.ways);
    this.#facts = facts;
    this.way = ways.find((way) => way === remembered.way) ?? ways[0];
    this.#byWay = Object.fromEntries(
      ways.map((way) => [way, this.#seated(way, remembered[facts.ways[way].setting])]),
    );
  }

  get players() {
    return this.#byWay[this.way];
  }

  /** What each seat is called if it is left empty. No bot takes a name that is in use. */
  get unnamed() {
    const { botNames, seatNames } = this.#facts;
    const taken = new Set(this.players.map(({ name }) => name.trim().toLowerCase()));
    return this.players.map(({ bot }, seat) => {
      const wishes = bot ? [...botNames.slice(seat), ...botNames.slice(0, seat)] : [];
      const name = wishes.find((wish) => !taken.has(wish.toLowerCase())) ?? seatNames[seat];
      taken.add(name.toLowerCase());
      return name;
    });
  }

  /** The way, and each way's players by the name of its setting. */
  dump() {
    const lists = Object.entries(this.#facts.ways).map(([way, { setting }]) => [setting, this.#byWay[way]]);
    return { way: this.way, ...Object.fromEntries(lists) };
  }

  add() {
    this.players.push(this.#newcomer(this.way));
  }

  /** @param {number} seat */
  remove(seat) {
    this.players.splice(seat, 1);
  }

  /**
   * @param {number} seat
   * @param {string} name
   */
  rename(seat, name) {
    this.players[seat].name = name;
    this.#renamed ||= seat === 0;
  }

  /**
   * @param {number} seat
   * @param {string | null} bot
   */
  setBot(seat, bot) {
    this.players[seat].bot = bot;
  }

  /**
   * The first name comes along if it is new, or the other way has none.
   * @param {string} way
   */
  choose(way) {
    const [[first], next] = [this.players, this.#byWay[way]];
    const missing = first.name.trim() && next.every(({ name }) => name !== first.name);
    if (missing && !first.bot && !next[0].bot && (this.#renamed || !next[0].name)) next[0] = { ...first };
    [this.way, this.#renamed] = [way, false];
  }

  /** @type {(way: string) => Player} */
  #newcomer = (way) => ({ name: "", bot: this.#facts.ways[way].newcomer });

  /**
   * @param {string} way
   * @param {unknown} listed
   */
  #seated(way, listed) {
    const { fewest, most, longestName, kinds } = this.#facts;
    const players = (Array.isArray(listed) ? listed : [])
      .filter((player) => typeof player?.name === "string")
      .slice(0, most)
      .map(({ name, bot }) => ({
        name: [...name].slice(0, longestName).join(""),
        bot: kinds.find((kind) => kind === bot) ?? null,
      }));
    if (!players.length) players.push({ name: "", bot: null });
    while (players.length < fewest) players.push(this.#newcomer(way));
    return players;
  }
}
