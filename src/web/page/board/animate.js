// Shows how one board became the next. The board is drawn in its final state at once, and stand-ins
// move over it, so that an animation never keeps a click waiting.
import { assign, svg } from "../core/dom.js";
import { isColour, stepsOf } from "../core/notation.js";
import { between } from "./geometry.js";
import { ringShape } from "./view.js";

/** @import { Cells, Point } from "../core/types.js" */
/** @import { BoardView } from "./view.js" */

/**
 * @typedef {object} Motion
 * @property {string[]} path The moving marble's cells, after its colour if it comes from a supply.
 * @property {Element} supply Where a placed marble comes from.
 * @property {Element} winnings Where captured marbles go.
 */

const HOP_MS = 240;
const RING_MS = 260;
const CAPTURE_MS = 420;

/**
 * @param {Point} point
 * @param {number} scale
 */
function at({ x, y }, scale = 1) {
  return { transform: `translate(${x}px, ${y}px) scale(${scale})` };
}

/**
 
 * @param {BoardView} view
 * @param {SVGElement} shape
 * @param {Keyframe[]} frames
 * @param {number} delay
 * @param {number} duration
 */
function playOnce(view, shape, frames, delay, duration) {
  view.layers.effects.append(shape);
  const animation = shape.animate(frames, { delay, duration, fill: "both", easing: "ease-in-out" });
  animation.onfinish = () => shape.remove();
}

/** @param {string} colour */
function standIn(colour) {
  return svg("use", { href: `#marble-${colour}` });
}

/**
 * @param {BoardView} view
 * @param {Cells} before
 * @param {Motion} motion
 */
function travel(view, before, { path, supply }) {
  if (path.length < 2) return;
  const points = path.map((step) => (isColour(step) ? view.locate(supply) : view.pointOf(step)));
  const frames = points.flatMap((point, index) => {
    const next = points[index + 1];
    if (!next) return [at(point)];
    return [at(point), at({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 - 24 }, 1.3)];
  });
  const duration = (path.length - 1) * HOP_MS;
  view.parts.get(path[path.length - 1])?.marble.animate({ opacity: [0, 0] }, duration);
  playOnce(
    view,
    assign(standIn(before[path[0]] ?? path[0]), { class: "traveller" }),
    frames,
    0,
    duration,
  );
}

/**
 * The marbles that leave the board: where from, their colours, and when they set out.
 * @param {BoardView} view
 * @param {Cells} before
 * @param {string[]} path
 * @returns {[string, string, number][]}
 */
function captives(view, before, path) {
  const placed = isColour(path[0]);
  if (path.length > 1 && !placed)
    return path.slice(1).map((to, hop) => {
      const cell = between(view.points, path[hop], to);
      return [cell, before[cell], (hop + 0.8) * HOP_MS];
    });
  const standing = placed ? { ...before, [path[1]]: path[0] } : before;
  return Object.entries(standing)
    .filter(([cell, content]) => isColour(content) && view.cells[cell] === ".")
    .map(([cell, colour], index) => [cell, colour, (placed ? HOP_MS : 0) + RING_MS + 60 * index]);
}

/** @param {BoardView} view Its moving marble arrives at once. */
export function skipTravel(view) {
  for (const animation of view.layers.marbles.getAnimations({ subtree: true })) animation.finish();
  view.layers.effects.querySelector(".traveller")?.remove();
}

/** @param {BoardView} view */
export function settle(view) {
  if (!view.layers.effects.firstChild) return;
  skipTravel(view);
  view.layers.effects.replaceChildren();
}

/** @param {BoardView} view */
export function timeLeft(view) {
  const left = view.layers.effects
    .getAnimations({ subtree: true })
    .map(
      ({ effect, currentTime }) =>
        Number(effect?.getComputedTiming().endTime) - Number(currentTime),
    );
  return Math.max(0, ...left);
}

/** @param {string} move */
export function pathOf(move) {
  const steps = stepsOf(move);
  return isColour(steps[0]) ? steps.slice(0, 2) : steps;
}

/**
 * @param {BoardView} view Drawn as it is afterwards.
 * @param {Cells} before
 * @param {Motion} motion
 */
export function animate(view, before, motion) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const arrival = Math.max(motion.path.length - 1, 0) * HOP_MS;
  const taken = captives(view, before, motion.path);
  for (const [cell, content] of Object.entries(view.cells)) {
    if (content !== "." || before[cell] === ".") continue;
    const point = view.pointOf(cell);
    const delay = taken.find(([from]) => from === cell)?.[2] ?? arrival;
    playOnce(view, ringShape(), [at(point), { ...at(point, 0.5), opacity: 0 }], delay, RING_MS);
  }
  for (const [cell, colour, delay] of taken) {
    const frames = [
      at(view.pointOf(cell)),
      { ...at(view.locate(motion.winnings), 0.4), opacity: 0.3 },
    ];
    const shape = standIn(colour);
    playOnce(view, shape, frames, delay, CAPTURE_MS);
    if (!isColour(before[cell])) shape.animate({ opacity: [0, 0] }, arrival);
  }
  travel(view, before, motion);
}
