"""Finds text that is clipped or lies under something else, in the page and on its canvases."""

# An init script: each canvas keeps the ink of the words last written on it, in its own pixels.
WATCH_CANVASES = """{
  const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    this.canvas.written = [];
    clearRect.apply(this, area);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const [ink, matrix] = [this.measureText(text), this.getTransform()];
    const at = (across, down) => matrix.transformPoint({ x: x + across, y: y + down });
    const from = at(-ink.actualBoundingBoxLeft, -ink.actualBoundingBoxAscent);
    const to = at(ink.actualBoundingBoxRight, ink.actualBoundingBoxDescent);
    // A piece's own digit may lie under another piece.
    const onPiece = /^900/.test(this.font) && /^\\d$/.test(text);
    this.canvas.written?.push({ text, onPiece, left: from.x, top: from.y, right: to.x, bottom: to.y });
    fillText.call(this, text, x, y);
  };
}"""

FAULTS = """async () => {
  await document.fonts.ready;
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const faults = new Set();
  const common = (a, b) => [
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  ];
  const meets = (a, b) => common(a, b).every((length) => length > 1);
  const sticksOut = (a, b) => [
    a.left < b.left - 1 || a.right > b.right + 1,
    a.top < b.top - 1 || a.bottom > b.bottom + 1,
  ];
  const compare = (words) => words.forEach((one, index) => {
    for (const other of words.slice(index + 1)) {
      if (meets(one, other)) faults.add(`overlap: ${one.text} / ${other.text}`);
    }
  });
  const anyAbove = (element, has) =>
    element && (has(getComputedStyle(element)) || anyAbove(element.parentElement, has));
  const within = document.querySelector("#app dialog[open]") ?? document.querySelector("#app");

  const words = [];
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [element, text] = [texts.currentNode.parentElement, texts.currentNode.data.trim()];
    const unseen = element.closest(".visually-hidden, .on-focus, .ruler, option, svg");
    if (!text || unseen || !element.checkVisibility()) continue;
    if (anyAbove(element, (style) => style.clipPath !== "none")) continue;
    const range = document.createRange();
    // A longer word is nobody's name, and has to be broken, also where it was shortened.
    const whole = /(?<![\\p{L}…])\\p{L}{2,14}(?![\\p{L}…])/gu;
    for (const { 0: word, index } of texts.currentNode.data.matchAll(whole)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const tops = [...range.getClientRects()].map((part) => Math.round(part.top));
      if (new Set(tops).size > 1) faults.add(`broken: ${word}`);
    }
    range.selectNode(texts.currentNode);
    lines: for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const [top, bottom] = [line.top + line.height / 5, line.bottom - line.height / 5];
      const word = { text, element, left: line.left, right: line.right, top, bottom };
      const scrolls = [false, false];
      for (let frame = element; frame !== within.parentElement; frame = frame.parentElement) {
        const [style, box] = [getComputedStyle(frame), frame.getBoundingClientRect()];
        if (style.overflowX === "visible" && !frame.matches(".button, .seat")) continue;
        // These leave their oldest lines out, whole.
        if (frame.matches(".news, .side .log") && word.left > box.right) continue lines;
        const [across, down] = sticksOut(word, box);
        scrolls[0] ||= frame.matches(".score-sheet");
        scrolls[1] ||= frame.matches(".dialog-body, .play");
        if ((across && !scrolls[0]) || (down && !scrolls[1])) faults.add(`clipped: ${text}`);
        if (across || down) continue lines;
      }
      if (word.left < -1 || word.right > innerWidth + 1) faults.add(`clipped: ${text}`);
      words.push(word);
    }
  }
  // A bar that sticks to the window's edge is meant to slide over the page.
  const floats = (element) => anyAbove(element, (style) => style.position === "sticky");
  const settled = words.filter((word) => !floats(word.element));
  compare(settled);
  for (const cover of within.querySelectorAll(".button:not(.on-focus), .rack")) {
    if (floats(cover)) continue;
    for (const word of settled) {
      const covered = !cover.contains(word.element) && meets(word, cover.getBoundingClientRect());
      if (covered && cover.checkVisibility()) faults.add(`covered: ${word.text}`);
    }
  }

  for (const canvas of within.querySelectorAll(".stage > canvas")) {
    const labels = (canvas.written ?? []).filter((word) => !word.onPiece);
    compare(labels);
    // Under a camera, what is out of sight is a drag away.
    if (canvas.parentElement.matches(".pans")) continue;
    const box = { left: 0, top: 0, right: canvas.width, bottom: canvas.height };
    for (const word of canvas.written ?? []) {
      if (sticksOut(word, box).includes(true)) faults.add(`clipped: ${word.text}`);
    }
  }

  const names = [...within.querySelectorAll(".seat-name")].map((name) => name.innerText);
  if (new Set(names).size < names.length) faults.add(`alike: ${names}`);
  return [...faults];
}"""


def illegible(page):
    return page.evaluate(FAULTS)
