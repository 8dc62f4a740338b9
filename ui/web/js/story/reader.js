// Reads a story, which is a stranger's data. Whatever passes is numbers, colours, outlines and plain text,
// with every reference resolved, so the viewer checks nothing. docs/stories.md describes the format.
import { unpack } from "../embed/packed.js";

const MOST_BYTES = 1_000_000;
const COLOUR = /^(#[0-9a-f]{3,8})?$/i;
const OUTLINE = /^[-+.,\d\sMLHVCSQTAZ]*$/i;
const ANCHORS = { left: "start", center: "middle", right: "end" };
// Tables let a short story ask for a huge picture.
const MOST_SHAPES_SHOWN = 10_000;
const MOST_LETTERS_SHOWN = 1_000_000;

function must(holds, value) {
  if (!holds) throw new Error("This story is faulty.");
  return value;
}

const text = (value) => must(typeof value === "string" && value.length <= 20_000, value);
const matching = (pattern, value) => must(pattern.test(text(value)), value);
const colour = (value) => matching(COLOUR, value);
const oneOf = (choices, value) => must(choices.includes(value), value);
const between = (low, high, value) => must(typeof value === "number" && value >= low && value <= high, value);
const number = (value) => between(-1e5, 1e5, value);
const list = (value, most, read) =>
  must(Array.isArray(value) && value.length <= most, value).map((each) => read(each));
const index = (rows, value) => must(Number.isInteger(value), between(0, rows.length - 1, value));
const from = (rows) => (value) => rows[index(rows, value)];
const box = ([x, y, width, height]) => [
  number(x),
  number(y),
  between(0.1, 1e5, width),
  between(0.1, 1e5, height),
];
const sum = (rows, measure) => rows.reduce((total, row) => total + measure(row), 0);

function crc32(written) {
  let crc = ~0;
  for (const byte of new TextEncoder().encode(written)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 && 0xedb88320);
  }
  return ~crc >>> 0;
}

function shape([kind, content, fill, ...rest]) {
  const paint = { fill: colour(fill) || "none" };
  if (oneOf(["path", "text"], kind) === "path") {
    const [stroke, width, dash] = rest;
    const attributes = { d: matching(OUTLINE, content), "stroke-width": between(0, 1e3, width) };
    if (dash) attributes["stroke-dasharray"] = between(1, 1e3, dash);
    return {
      kind,
      attributes,
      paint: { ...paint, stroke: colour(stroke) || "none" },
      letters: content.length,
    };
  }
  const [x, y, size, weight, align] = rest;
  const attributes = {
    x: number(x),
    y: number(y),
    "font-size": between(0, 1e3, size),
    "font-weight": between(1, 1e3, weight),
    "text-anchor": ANCHORS[oneOf(Object.keys(ANCHORS), align)],
  };
  return { kind, attributes, paint, text: text(content), letters: content.length };
}

function piecesFrom(table) {
  return (written) => {
    const pieces = list(written, 1000, from(table));
    must(sum(pieces, (piece) => piece.art.shapes.length) <= MOST_SHAPES_SHOWN);
    return must(sum(pieces, (piece) => piece.art.letters) <= MOST_LETTERS_SHOWN, pieces);
  };
}

function readTables(story) {
  const table = (name, read) => list(story[name], Infinity, read);
  const said = from(table("texts", text));
  const shapes = table("shapes", shape);
  const arts = table("arts", (written) => {
    const own = list(written, 500, from(shapes));
    return { shapes: own, letters: sum(own, (each) => each.letters) };
  });
  const pieces = piecesFrom(
    table("pieces", ([art, x, y, scale, angle, alpha]) => ({
      art: from(arts)(art),
      transform: `translate(${number(x)} ${number(y)}) rotate(${number(angle)}) scale(${between(0, 100, scale)})`,
      opacity: between(0, 1, alpha),
    })),
  );
  const areas = table("areas", (area) => ({
    box: box(area),
    label: said(area[4]),
    pressed: oneOf([null, true, false], area[5]),
  }));
  const panels = table("panels", ([label, height, shown, least, drawn, description, pressable]) => ({
    label: said(label),
    height: between(1, 1000, height),
    box: box(shown),
    least: between(0, 1e4, least),
    pieces: pieces(drawn),
    description: list(description, 300, said),
    areas: list(pressable, 300, from(areas)),
  }));
  const misfits = table("misfits", ([line, marks]) => ({ line: said(line), pieces: pieces(marks) }));
  return { said, panels, misfits };
}

function readFrame(frame, { said, panels, misfits }, frames, seats) {
  const target = (value) =>
    value === null ? null : value < 0 ? from(misfits)(-1 - value) : index(frames, value);
  const [headline = "", remarks = "", comment = ""] = list(frame.words, 3, said);
  return {
    panels: must(frame.panels.length, list(frame.panels, 4, from(panels))),
    headline,
    remarks,
    comment,
    seat: "seat" in frame ? from(seats)(frame.seat) : null,
    look: oneOf(["", "answered", "solved", "missed"], frame.look ?? ""),
    standings: list(frame.standings ?? [], seats.length, ([score, note, now]) => [
      said(score),
      said(note),
      !!now,
    ]),
    targets: list(frame.targets ?? [], 1200, target),
    buttons: list(frame.buttons ?? [], 6, ([label, to, look, icon]) => ({
      label: said(label),
      target: target(to),
      look: oneOf(["primary", "plain", "tool"], look),
      icon: matching(OUTLINE, said(icon)),
    })),
    seconds: "seconds" in frame ? between(0.5, 1000, frame.seconds) : 0,
    following: "following" in frame ? index(frames, frame.following) : null,
  };
}

/** The story, or null if it is faulty, too new, or made for another record or mode. */
export async function readStory(packed, record, mode) {
  try {
    const story = JSON.parse(await unpack(packed, MOST_BYTES));
    must(story.story === 1 && story.record === crc32(record) && story.mode === (mode ?? story.mode));
    const tables = readTables(story);
    const seats = list(story.seats, 8, ([name, own, emblem]) => ({
      name: text(name),
      colour: colour(own),
      emblem: matching(OUTLINE, emblem),
    }));
    const named = story.mode === "replay" ? ["back", "forward", "run", "pause", "slider", "position"] : [];
    return {
      mode: oneOf(["diagram", "replay", "try"], story.mode),
      language: matching(/^[a-z]{2,3}$/, story.language),
      title: text(story.title),
      labels: Object.fromEntries(named.map((name) => [name, text(story.labels[name])])),
      seats,
      frames: list(story.frames, 3000, (frame) => readFrame(frame, tables, story.frames, seats)),
      first: index(story.frames, story.first),
    };
  } catch {
    return null;
  }
}
