// One picture of a story: its pieces as SVG, real buttons over its areas, and the position in words.
import { html, showChildren, styled, svg } from "./elements.js";

/** @import { Box, Panel, Piece } from "./reader.js" */

// A piece is larger than its area.
const AIR = 28;

/** @param {number} share */
const percent = (share) => `${100 * share}%`;

/**
 * @param {Piece} piece
 * @param {boolean} entering
 */
function draw({ art, transform, opacity }, entering) {
  const shapes = art.shapes.map(({ kind, attributes, paint, text }) =>
    styled(svg(kind, attributes, text), paint),
  );
  return svg("g", { transform, opacity, class: entering ? "entering" : null }, ...shapes);
}

export class PanelView {
  #picture = svg("svg", { "aria-hidden": true });
  #areas = html("div");
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #sheet = html("div", { class: "sheet" }, this.#picture, this.#areas);
  #description = html("ul", { class: "unseen" });
  /** @type {Map<Piece, SVGElement>} */
  #drawn = new Map();
  #least = 0;
  element = html("div", { class: "panel", role: "group" }, this.#sheet, this.#description);

  /**
   * `marks` lie on top of the panel's own pieces. `press` is told the number of an area.
   * @param {Panel} panel
   * @param {Piece[]} marks
   * @param {(area: number) => void} press
   */
  show(panel, marks, press) {
    const { x, y, width, height } = panel.box;
    this.element.setAttribute("aria-label", panel.label);
    styled(this.element, { "flex-grow": panel.height });
    styled(this.#sheet, { "--shape": width / height, "--least": `${panel.least}px` });
    this.#picture.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    const pieces = [...panel.pieces, ...marks];
    const entering = this.element.isConnected;
    this.#drawn = new Map(pieces.map((piece) => [piece, this.#drawn.get(piece) ?? draw(piece, entering)]));
    showChildren(this.#picture, [...this.#drawn.values()]);
    this.#buttons = panel.areas.map((area, number) => this.#button(area, panel.box, number, press));
    showChildren(this.#areas, this.#buttons);
    this.#description.replaceChildren(...panel.description.map((line) => html("li", {}, line)));
    if (panel.least !== this.#least && !panel.areas.some((area) => area.pressed !== null)) this.#centre();
    this.#least = panel.least;
    this.bringIntoView(panel.areas.findIndex((area) => area.pressed));
  }

  /**
   * @param {Panel["areas"][number]} area
   * @param {Box} shown
   * @param {number} number
   * @param {(area: number) => void} press
   */
  #button(area, { x: left, y: top, width: across, height: down }, number, press) {
    const button = this.#buttons[number] ?? html("button", { type: "button", class: "area" });
    const { x, y, width, height } = area.box;
    button.setAttribute("aria-label", area.label);
    if (area.pressed === null) button.removeAttribute("aria-pressed");
    else button.setAttribute("aria-pressed", String(area.pressed));
    button.onclick = () => press(number);
    return styled(button, {
      left: percent((x + width / 2 - left) / across),
      top: percent((y + height / 2 - top) / down),
      width: percent(width / across),
      height: percent(height / down),
    });
  }

  /**
   * Only the panel scrolls, never the article.
   * @param {number} number An area's.
   */
  bringIntoView(number) {
    const button = this.#buttons[number];
    if (!button) return;
    const [area, sight] = [button.getBoundingClientRect(), this.element.getBoundingClientRect()];
    this.element.scrollBy(
      Math.min(area.left - AIR - sight.left, 0) + Math.max(area.right + AIR - sight.right, 0),
      Math.min(area.top - AIR - sight.top, 0) + Math.max(area.bottom + AIR - sight.bottom, 0),
    );
  }

  #centre() {
    const { element } = this;
    element.scrollTo(
      (element.scrollWidth - element.clientWidth) / 2,
      (element.scrollHeight - element.clientHeight) / 2,
    );
  }
}
