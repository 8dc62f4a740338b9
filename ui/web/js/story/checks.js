// Each check takes a value of a story, and returns it with its type or throws.

const LONGEST_TEXT = 20_000;

/** @type {(holds: unknown) => asserts holds} */
export function must(holds) {
  if (!holds) throw new Error("This story is faulty.");
}

/** @param {unknown} value */
export function text(value) {
  must(typeof value === "string" && value.length <= LONGEST_TEXT);
  return value;
}

/** @type {(pattern: RegExp, value: unknown) => string} */
export function matching(pattern, value) {
  must(pattern.test(text(value)));
  return text(value);
}

/** @type {<const T>(choices: T[], value: unknown) => T} */
export function oneOf(choices, value) {
  const chosen = choices.find((choice) => choice === value);
  must(chosen !== undefined);
  return chosen;
}

/** @type {(low: number, high: number, value: unknown) => number} */
export function between(low, high, value) {
  must(typeof value === "number" && value >= low && value <= high);
  return value;
}

/** @type {(value: unknown) => Record<string, unknown>} */
export function fields(value) {
  must(typeof value === "object" && value);
  return { ...value };
}

/** @type {(value: unknown) => unknown[]} */
export function row(value) {
  must(Array.isArray(value));
  return value;
}

/** @type {<T>(value: unknown, most: number, read: (item: unknown) => T) => T[]} */
export function list(value, most, read) {
  must(row(value).length <= most);
  return row(value).map((item) => read(item));
}

/** @type {(table: unknown[], value: unknown) => number} */
export function index(table, value) {
  must(Number.isInteger(value));
  return between(0, table.length - 1, value);
}

/**
 * The check for a reference into `table`, which returns what it refers to.
 * @type {<T>(table: T[]) => (value: unknown) => T}
 */
export const from = (table) => (value) => table[index(table, value)];
