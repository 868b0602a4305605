// What is drawn over the board: suggested moves, a combination's plan, and the safety map.
import { svg } from "../core/dom.js";
import { isCell, isColour, stepsOf } from "../core/notation.js";
import { translation } from "./geometry.js";

/** @import { Point } from "../core/types.js" */
/** @import { BoardView } from "./view.js" */
/** @typedef {{ move: string, kind: "best" | "threat" }} Mark */
/** @typedef {{ target: string[], moat: string[] }} Plan The cells of a capture to come. */

const CROSS = "M-14-14 14 14M14-14-14 14";
/** Those of neighbouring cells meet, so that a group reads as one shape. */
const HEXAGON = "M58 0 29 50H-29L-58 0-29-50H29z";

/**
 * @param {Point} from
 * @param {Point} to
 */
function arrow(from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const d = `M22-7H${length - 42}v-14L${length - 6} 0L${length - 42} 21v-14H22z`;
  return svg("path", { class: "arrow", d, transform: `${translation(from)} rotate(${degrees})` });
}

/**
 * @param {BoardView} view
 * @param {string} move
 * @returns {SVGElement[]}
 */
function shapesOf(view, move) {
  const steps = stepsOf(move);
  const points = steps.filter(isCell).map((cell) => view.pointOf(cell));
  if (!isColour(steps[0])) return points.slice(1).map((to, index) => arrow(points[index], to));
  const [placed, removed] = points.map(translation);
  const marble = svg("use", { href: `#marble-${steps[0]}`, transform: "scale(0.62)" });
  const shapes = [svg("g", { transform: placed }, svg("circle", { class: "halo", r: 37 }), marble)];
  if (!removed) return shapes;
  const cross = [
    svg("circle", { class: "cover", r: 27 }),
    svg("path", { class: "cross", d: CROSS }),
  ];
  return [...shapes, svg("g", { transform: removed }, ...cross)];
}

/**
 * @param {BoardView} view
 * @param {Mark[]} marks
 */
export function drawMarks(view, marks) {
  // Most of a search's reports name the same move, and any change repaints the board.
  const shown = [...view.layers.marks.children].map(
    (group) => `${group.classList[1]} ${group.getAttribute("data-move")}`,
  );
  if (String(shown) === String(marks.map(({ move, kind }) => `${kind} ${move}`))) return;
  const groups = marks.map(({ move, kind }) =>
    svg("g", { class: `mark ${kind}`, "data-move": move }, ...shapesOf(view, move)),
  );
  view.layers.marks.replaceChildren(...groups);
}

/**
 * @param {BoardView} view
 * @param {Plan} [plan]
 */
export function drawPlan(view, plan) {
  const tiles = /** @type {const} */ (["moat", "target"]).flatMap((kind) =>
    (plan?.[kind] ?? []).map((cell) =>
      svg("path", {
        class: `plan ${kind}`,
        "data-plan": cell,
        d: HEXAGON,
        transform: translation(view.pointOf(cell)),
      }),
    ),
  );
  view.layers.plan.replaceChildren(...tiles);
}

/**
 * Colours so much of each ring as the share of the moves through it that lose by force.
 * @param {BoardView} view
 * @param {Map<string, number>} shares
 */
export function drawRisks(view, shares) {
  const arcs = [...shares].map(([cell, share]) =>
    svg("circle", {
      class: share === 1 ? "risk certain" : "risk",
      "data-risk": cell,
      r: 37,
      pathLength: 1,
      "stroke-dasharray": share < 1 && `${share} 1`,
      transform: `${translation(view.pointOf(cell))} rotate(-90)`,
    }),
  );
  view.layers.risks.replaceChildren(...arcs);
}
