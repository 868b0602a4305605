// Draws a board in SVG.
import { assign, svg } from "../core/dom.js";
import { COLOUR_NAMES, isColour } from "../core/notation.js";
import { layOut, PITCH, translation } from "./geometry.js";

/** @import { Cells, Point } from "../core/types.js" */

const MARGIN = 0.58 * PITCH;

export function ringShape() {
  return svg(
    "g",
    { class: "ring" },
    svg("circle", { class: "ring-side", r: 37, cy: 3 }),
    svg("circle", { class: "ring-top", r: 37 }),
    svg("circle", { class: "ring-lip", r: 28 }),
  );
}

/** @param {string} content */
function contentName(content) {
  if (isColour(content)) return `${COLOUR_NAMES[content]} marble`;
  return content === "o" ? "vacant ring" : "no ring";
}

export class BoardView {
  /** @type {Cells} */
  cells = {};
  /** @type {Map<string, Point>} */
  points = new Map();
  /** @type {Map<string, { cell: SVGGElement, marble: SVGUseElement }>} */
  parts = new Map();
  layers = {
    plan: svg("g", { class: "overlay" }),
    cells: svg("g"),
    marbles: svg("g", { class: "overlay" }),
    risks: svg("g", { class: "overlay" }),
    marks: svg("g", { class: "overlay" }),
    effects: svg("g", { class: "overlay" }),
    picker: svg("g"),
  };
  root = svg(
    "svg",
    { class: "board", role: "group", "aria-label": "Board" },
    ...Object.values(this.layers),
  );

  /** @param {Cells} cells Only their names count. */
  fit(cells) {
    if (Object.keys(cells).length !== this.points.size) this.#build(cells);
  }

  /** @param {Cells} cells */
  draw(cells) {
    this.fit(cells);
    for (const [name, { cell, marble }] of this.parts) {
      const content = cells[name];
      if (content === cell.dataset.content) continue;
      assign(cell, { "data-content": content, "aria-label": `${name}, ${contentName(content)}` });
      assign(marble, { href: isColour(content) && `#marble-${content}` });
    }
    this.cells = cells;
  }

  /** @param {string} name */
  pointOf(name) {
    return this.points.get(name) ?? { x: 0, y: 0 };
  }

  /**
   * The middle of any element of the page, in the board's coordinates.
   * @param {Element} element
   * @returns {Point}
   */
  locate(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return new DOMPoint(x + width / 2, y + height / 2).matrixTransform(
      this.root.getScreenCTM()?.inverse(),
    );
  }

  /** @param {Cells} cells */
  #build(cells) {
    this.points = layOut(cells);
    this.parts.clear();
    for (const layer of Object.values(this.layers)) layer.replaceChildren();
    for (const [name, point] of this.points) this.#addCell(name, translation(point));
    const points = [...this.points.values()];
    const right = Math.max(...points.map(({ x }) => x)) + MARGIN;
    const bottom = Math.max(...points.map(({ y }) => y)) + MARGIN;
    assign(this.root, { viewBox: [-right, -bottom, 2 * right, 2 * bottom].join(" ") });
  }

  /**
   * @param {string} name
   * @param {string} transform
   */
  #addCell(name, transform) {
    const cell = svg(
      "g",
      { class: "cell", "data-cell": name, role: "img", transform },
      svg("circle", { class: "hit", r: PITCH / 2 }),
      svg("circle", { class: "trace", r: 4 }),
      ringShape(),
      svg("circle", { class: "hole", r: 27 }),
      svg("text", { "aria-hidden": "true" }, name),
      svg("circle", { class: "outline", r: 48 }),
    );
    const marble = svg("use");
    this.layers.cells.append(cell);
    this.layers.marbles.append(svg("g", { transform }, marble));
    this.parts.set(name, { cell, marble });
  }
}
