// The opening table: what is proven of each first move, and how a lost one is beaten.
import { layOut, PITCH, translation } from "../board/geometry.js";
import { ask } from "../core/connection.js";
import { el, fill, svg } from "../core/dom.js";
import { COLOURS, other, stepsOf } from "../core/notation.js";
import { button, choice, marble } from "../core/widgets.js";
import { preferences } from "./preferences.js";

/** @import { Colour, Line, Point, State } from "../core/types.js" */
/** @typedef {"win" | "loss" | "open"} Verdict For the player who makes the first move. */

/**
 * @typedef {object} OpeningResults
 * @property {Record<string, Verdict>} moves At the start: every first move.
 * @property {string[]} table At the start: one of each family of them.
 * @property {Verdict} [result] After a first move.
 * @property {boolean} lost Whether the side to move is on the losing side of one of its lines.
 * @property {string[][]} lines After a lost one: how it is beaten.
 */

/** @type {Record<Verdict, { word: string, sign: string }>} */
const VERDICTS = {
  win: { word: "won", sign: "M-21 2-7 17 21-17" },
  open: { word: "open", sign: "" },
  loss: { word: "lost", sign: "M-15-15 15 15M15-15-15 15" },
};

/**
 * @param {Verdict} verdict
 * @param {import("../core/dom.js").Attributes} attributes
 */
function marker(verdict, attributes = {}) {
  const shapes = [svg("circle", { r: 43 }), svg("path", { d: VERDICTS[verdict].sign })];
  return svg("g", { class: `spot ${verdict}`, ...attributes }, ...shapes);
}

/** @param {OpeningResults["moves"]} moves */
function legend(moves) {
  const all = Object.values(moves);
  const entries = Object.entries(VERDICTS).map(([verdict, { word }]) => {
    const count = all.filter((each) => each === verdict).length;
    const sample = marker(/** @type {Verdict} */ (verdict));
    const icon = svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, sample);
    return el("li", {}, icon, `${count.toLocaleString("en")} ${word}`);
  });
  return el("ul", {}, ...entries);
}

export class OpeningPanel {
  root = el("div", { class: "openings" });
  /** @type {Colour} */
  #colour = "W";

  /** @param {(lines: string[][]) => void} onPlay Adds the lines, and makes their first move. */
  constructor(onPlay) {
    this.onPlay = onPlay;
  }

  clear() {
    fill(this.root);
  }

  /**
   * Returns the moves that are proven to lose.
   * @param {Line} line
   * @param {State} state
   * @param {string[]} names
   * @param {AbortSignal} signal
   */
  async study(line, state, names, signal) {
    /** @type {OpeningResults} */
    const results = await ask("openings", line, signal);
    if (results.table.length) fill(this.root, this.#table(results, layOut(state.cells)));
    else if (results.result) fill(this.root, this.#verdict(results, names[other(state.turn)]));
    if (results.lost) return state.legal;
    return Object.keys(results.moves).filter((move) => results.moves[move] === "loss");
  }

  /**
   * A small board for each ring that the table's moves remove.
   * @param {OpeningResults} results
   * @param {Map<string, Point>} points
   */
  #table({ moves, table }, points) {
    const rings = [...new Set(table.map((move) => stepsOf(move)[2]))];
    const maps = el("div", { class: "maps" });
    const draw = () => fill(maps, ...rings.map((ring) => this.#map(moves, ring, points)));
    draw();
    const colours = choice(
      "Marble",
      COLOURS.map((colour) => [colour, marble(colour)]),
      this.#colour,
      (colour) => {
        this.#colour = colour;
        draw();
      },
    );
    const title = "Every other first move is one of these, turned or mirrored";
    const box = el(
      "details",
      { open: preferences.values.openings },
      el("summary", { title }, "Proven first moves"),
      el("div", { class: "chart" }, maps, el("div", { class: "key" }, colours, legend(moves))),
    );
    box.addEventListener("toggle", () => preferences.change({ openings: box.open }));
    return box;
  }

  /**
   * @param {OpeningResults["moves"]} moves
   * @param {string} ring
   * @param {Map<string, Point>} points
   */
  #map(moves, ring, points) {
    const markers = [...points].map(([cell, point]) => {
      const [move, transform] = [`${this.#colour}${cell},${ring}`, translation(point)];
      if (!moves[move]) return svg("circle", { class: "gone", r: 36, transform });
      const onclick = () => this.onPlay([[move]]);
      const shape = marker(moves[move], { transform, role: "button", "data-move": move, onclick });
      shape.prepend(svg("title", {}, `${move}: ${VERDICTS[moves[move]].word}`));
      return shape;
    });
    const reach = Math.max(...[...points.values()].map(({ y }) => y)) + PITCH / 2;
    const viewBox = [-reach, -reach, 2 * reach, 2 * reach].join(" ");
    const caption = el("figcaption", {}, `Removing ${ring}`);
    return el("figure", {}, svg("svg", { viewBox }, ...markers), caption);
  }

  /**
   * @param {OpeningResults} results
   * @param {string} mover
   */
  #verdict({ result, lines }, mover) {
    if (result === "open")
      return el("p", { class: "help" }, "This first move is open: no proof either way is known.");
    const whose = mover === "You" ? "Your" : `${mover}’s`;
    return el(
      "div",
      { class: `proof ${result}` },
      el("strong", {}, `${whose} first move ${result === "win" ? "wins" : "loses"}`),
      el("span", { class: "tag" }, "proven"),
      lines.length > 0 && button("See how", () => this.onPlay(lines)),
    );
  }
}
