// Comparing records as plain JSON, to tell one game from another. Nothing here knows what a move means.

const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** A record's keys, without where its players are. Null if the text is no JSON object. */
export function parsed(text) {
  try {
    const { table_state, ...record } = JSON.parse(text);
    return "format" in record ? record : null;
  } catch {
    return null;
  }
}

/** Whether `later` has all of `earlier`, and differs only by further deals, moves or entries. */
export function continues(later, earlier) {
  if (!later || !earlier || !alike(Object.keys(later).sort(), Object.keys(earlier).sort())) return false;
  return Object.entries(earlier).every(([key, value]) => {
    const grows = Array.isArray(value) && Array.isArray(later[key]) && key !== "players";
    return alike(grows ? later[key].slice(0, value.length) : later[key], value);
  });
}

export const isSame = (one, other) => continues(one, other) && continues(other, one);

/** What a game has in common with its copies, and with whatever was played on from it. */
export function originOf(record) {
  return record?.deals?.[0] && JSON.stringify([record.game, record.players, record.deals[0]]);
}
