// Reads a story, which is a stranger's data. Whatever passes is numbers, colours, outlines and plain text,
// with every reference resolved, so the viewer checks nothing. docs/formats.md describes the format.
import { unpack } from "../embed/packed.js";
import { between, fields, from, index, list, matching, must, oneOf, row, text } from "./checks.js";

/**
 * @typedef {ReturnType<typeof readParsed>} Story
 * @typedef {ReturnType<typeof readSeat>} Seat
 * @typedef {ReturnType<typeof readFrame>} Frame
 * @typedef {ReturnType<typeof readTables>} Tables
 * @typedef {Tables["panels"][number]} Panel
 * @typedef {Tables["misfits"][number]} Misfit
 * @typedef {number | Misfit | null} Target Where a press leads: a frame, a remark on this one, or nowhere.
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{art: {shapes: Shape[], letters: number}, transform: string, opacity: number}} Piece
 */

/**
 * @typedef {object} Shape
 * @property {"path" | "text"} kind
 * @property {Record<string, string | number>} attributes
 * @property {Record<string, string>} paint
 * @property {string} text
 * @property {number} letters
 */

const MOST_BYTES = 1_000_000;
const COLOUR = /^(#[0-9a-f]{3,8})?$/i;
const OUTLINE = /^[-+.,\d\sMLHVCSQTAZ]*$/i;
const ANCHORS = { left: "start", center: "middle", right: "end" };
const REPLAY_LABELS = ["back", "forward", "run", "pause", "slider", "position"];
// Tables let a short story ask for a huge picture.
const MOST_SHAPES_SHOWN = 10_000;
const MOST_LETTERS_SHOWN = 1_000_000;

/** @param {unknown} value */
const colour = (value) => matching(COLOUR, value);

/** @param {unknown} value */
const number = (value) => between(-1e5, 1e5, value);

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @param {string} written */
function crc32(written) {
  let crc = ~0;
  for (const byte of new TextEncoder().encode(written)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 && 0xedb88320);
  }
  return ~crc >>> 0;
}

/** @type {(written: unknown) => Box} */
function readBox(written) {
  const [x, y, width, height] = row(written);
  return { x: number(x), y: number(y), width: between(0.1, 1e5, width), height: between(0.1, 1e5, height) };
}

/** @type {(written: unknown) => Shape} */
function readShape(written) {
  const [kind, content, fill, ...rest] = row(written);
  const [paint, letters] = [{ fill: colour(fill) || "none" }, text(content).length];
  if (kind === "path") {
    const [stroke, width, dash] = rest;
    /** @type {Shape["attributes"]} */
    const attributes = { d: matching(OUTLINE, content), "stroke-width": between(0, 1e3, width) };
    if (dash) attributes["stroke-dasharray"] = between(1, 1e3, dash);
    return { kind, attributes, paint: { ...paint, stroke: colour(stroke) || "none" }, text: "", letters };
  }
  must(kind === "text");
  const [x, y, size, weight, align] = rest;
  const attributes = {
    x: number(x),
    y: number(y),
    "font-size": between(0, 1e3, size),
    "font-weight": between(1, 1e3, weight),
    "text-anchor": ANCHORS[oneOf(["left", "center", "right"], align)],
  };
  return { kind, attributes, paint, text: text(content), letters };
}

/**
 * @param {Piece[]} table
 * @param {unknown} written
 */
function piecesFrom(table, written) {
  const pieces = list(written, 1000, from(table));
  must(sum(pieces.map(({ art }) => art.shapes.length)) <= MOST_SHAPES_SHOWN);
  must(sum(pieces.map(({ art }) => art.letters)) <= MOST_LETTERS_SHOWN);
  return pieces;
}

/** @param {Record<string, unknown>} story */
function readTables(story) {
  const said = from(row(story.texts).map(text));
  const shapes = row(story.shapes).map(readShape);
  const arts = row(story.arts).map((written) => {
    const own = list(written, 500, from(shapes));
    return { shapes: own, letters: sum(own.map(({ letters }) => letters)) };
  });
  /** @param {unknown} table */
  const rows = (table) => row(table).map(row);
  const pieces = rows(story.pieces).map(([art, x, y, scale, angle, alpha]) => ({
    art: from(arts)(art),
    transform: `translate(${number(x)} ${number(y)}) rotate(${number(angle)}) scale(${between(0, 100, scale)})`,
    opacity: between(0, 1, alpha),
  }));
  const areas = rows(story.areas).map((area) => ({
    box: readBox(area),
    label: said(area[4]),
    pressed: oneOf([null, true, false], area[5]),
  }));
  const panels = rows(story.panels).map(([label, height, box, least, drawn, description, pressable]) => ({
    label: said(label),
    height: between(1, 1000, height),
    box: readBox(box),
    least: between(0, 1e4, least),
    pieces: piecesFrom(pieces, drawn),
    description: list(description, 300, said),
    areas: list(pressable, 300, from(areas)),
  }));
  const misfits = rows(story.misfits).map(([line, marks]) => ({
    line: said(line),
    pieces: piecesFrom(pieces, marks),
  }));
  return { said, panels, misfits };
}

/** @param {unknown[]} written */
function readSeat([name, own, emblem]) {
  return { name: text(name), colour: colour(own), emblem: matching(OUTLINE, emblem) };
}

/**
 * @param {Record<string, unknown>} frame
 * @param {Tables} tables
 * @param {unknown[]} frames
 * @param {Seat[]} seats
 */
function readFrame(frame, { said, panels, misfits }, frames, seats) {
  /** @type {(value: unknown) => Target} */
  function target(value) {
    if (value === null) return null;
    return typeof value === "number" && value < 0 ? from(misfits)(-1 - value) : index(frames, value);
  }

  const [headline = "", remarks = "", comment = ""] = list(frame.words, 3, said);
  must(row(frame.panels).length);
  return {
    panels: list(frame.panels, 4, from(panels)),
    headline,
    remarks,
    comment,
    seat: "seat" in frame ? from(seats)(frame.seat) : null,
    look: oneOf(["", "answered", "solved", "missed"], frame.look ?? ""),
    standings: list(frame.standings ?? [], seats.length, row).map(([score, note, toMove]) => ({
      score: said(score),
      note: said(note),
      toMove: Boolean(toMove),
    })),
    targets: list(frame.targets ?? [], 1200, target),
    buttons: list(frame.buttons ?? [], 6, row).map(([label, to, look, icon]) => ({
      label: said(label),
      target: target(to),
      look: oneOf(["primary", "plain", "tool"], look),
      icon: matching(OUTLINE, said(icon)),
    })),
    seconds: "seconds" in frame ? between(0.5, 1000, frame.seconds) : 0,
    following: "following" in frame ? index(frames, frame.following) : null,
  };
}

/** @param {Record<string, unknown>} story */
function readParsed(story) {
  const tables = readTables(story);
  const seats = list(story.seats, 8, row).map(readSeat);
  const frames = list(story.frames, 3000, fields);
  const named = story.mode === "replay" ? REPLAY_LABELS : [];
  return {
    mode: oneOf(["diagram", "replay", "try"], story.mode),
    language: matching(/^[a-z]{2,3}$/, story.language),
    title: text(story.title),
    labels: Object.fromEntries(named.map((name) => [name, text(fields(story.labels)[name])])),
    seats,
    frames: frames.map((frame) => readFrame(frame, tables, frames, seats)),
    first: index(frames, story.first),
  };
}

/**
 * The story, or null if it is faulty, too new, or made for another record or mode.
 * @param {string} packed
 * @param {string} record
 * @param {string | null} [mode]
 */
export async function readStory(packed, record, mode) {
  try {
    const story = fields(JSON.parse(await unpack(packed, MOST_BYTES)));
    must(story.story === 1 && story.record === crc32(record) && story.mode === (mode ?? story.mode));
    return readParsed(story);
  } catch {
    return null;
  }
}
