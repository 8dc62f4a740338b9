// One picture of a story: its pieces as SVG, real buttons over its areas, and the position in words.
import { html, showChildren, styled, svg } from "./elements.js";

const percent = (share) => `${100 * share}%`;

function draw({ art, transform, opacity }, entering) {
  const shapes = art.shapes.map(({ kind, attributes, paint, text = "" }) =>
    styled(svg(kind, attributes, text), paint),
  );
  return svg("g", { transform, opacity, class: entering ? "entering" : null }, ...shapes);
}

export class Panel {
  #picture = svg("svg", { "aria-hidden": true });
  #areas = html("div");
  #sheet = html("div", { class: "sheet" }, this.#picture, this.#areas);
  #description = html("ul", { class: "unseen" });
  #drawn = new Map();
  #least = 0;
  element = html("div", { class: "panel", role: "group" }, this.#sheet, this.#description);

  /** `marks` lie on top of the panel's own pieces. `press` is told the number of an area. */
  show(panel, marks, press) {
    const [, , width, height] = panel.box;
    this.element.setAttribute("aria-label", panel.label);
    styled(this.element, { "flex-grow": panel.height });
    styled(this.#sheet, { "--shape": width / height, "--least": `${panel.least}px` });
    this.#picture.setAttribute("viewBox", panel.box.join(" "));
    const pieces = [...panel.pieces, ...marks];
    const entering = this.element.isConnected;
    this.#drawn = new Map(pieces.map((piece) => [piece, this.#drawn.get(piece) ?? draw(piece, entering)]));
    showChildren(this.#picture, [...this.#drawn.values()]);
    showChildren(
      this.#areas,
      panel.areas.map((area, number) => this.#button(area, panel.box, number, press)),
    );
    this.#description.replaceChildren(...panel.description.map((line) => html("li", {}, line)));
    if (panel.least !== this.#least && !panel.areas.some((area) => area.pressed !== null)) this.#centre();
    this.#least = panel.least;
  }

  #button(area, [left, top, across, down], number, press) {
    const button = this.#areas.children[number] ?? html("button", { type: "button", class: "area" });
    const [x, y, width, height] = area.box;
    button.setAttribute("aria-label", area.label);
    if (area.pressed === null) button.removeAttribute("aria-pressed");
    else button.setAttribute("aria-pressed", area.pressed);
    button.onclick = () => press(number);
    return styled(button, {
      left: percent((x + width / 2 - left) / across),
      top: percent((y + height / 2 - top) / down),
      width: percent(width / across),
      height: percent(height / down),
    });
  }

  #centre() {
    const { element } = this;
    element.scrollTo(
      (element.scrollWidth - element.clientWidth) / 2,
      (element.scrollHeight - element.clientHeight) / 2,
    );
  }
}
