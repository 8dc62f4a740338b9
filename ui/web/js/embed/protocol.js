// What the element and its frame agree on. The frame says "waiting"; the element sends "game" and "theme".

export const MODES = ["diagram", "replay", "try", "play"];

// Past the engine's limit, so that it is the engine that refuses a record, and names the cause.
export const MOST_BYTES = 1_100_000;

/** @typedef {"waiting" | "game" | "theme"} MessageType */

/** @type {(type: MessageType, fields?: object) => object} */
export const message = (type, fields) => ({ trimato: 1, type, ...fields });

/** @type {(event: MessageEvent, type: MessageType) => boolean} */
export const isMessage = ({ data }, type) => data?.trimato === 1 && data.type === type;
