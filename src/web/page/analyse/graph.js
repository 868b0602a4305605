// The course of a reviewed game, as the first player's chance of winning.
import { svg } from "../core/dom.js";

/** @import { Review } from "./review.js" */

const WIDTH = 340;
const HEIGHT = 56;
const EDGE = 6;

/**
 * @param {Review} review
 * @param {number} current The ply that is on the board, or -1.
 * @param {(ply: number) => void} onSelect
 */
export function graph({ start_score, moves }, current, onSelect) {
  const step = (WIDTH - 2 * EDGE) / Math.max(moves.length, 1);
  const points = [start_score, ...moves.map(({ score }) => score)].map(({ chance }, ply) => ({
    x: EDGE + ply * step,
    y: EDGE + (1 - chance) * (HEIGHT - 2 * EDGE),
  }));
  const course = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const area = `${EDGE},${HEIGHT / 2} ${course} ${points[moves.length].x},${HEIGHT / 2}`;
  // A nested picture clips its half of the area, to give each player a colour.
  const halves = [0, 1].map((side) => {
    const y = (side * HEIGHT) / 2;
    const frame = { y, width: WIDTH, height: HEIGHT / 2, viewBox: `0 ${y} ${WIDTH} ${HEIGHT / 2}` };
    return svg("svg", frame, svg("polygon", { class: `area side-${side}`, points: area }));
  });
  const dots = moves.map(({ grade }, index) =>
    svg("circle", { "data-grade": grade, cx: points[index + 1].x, cy: points[index + 1].y, r: 4 }),
  );
  const columns = points.map(({ x }, ply) =>
    svg("rect", {
      class: "column",
      x: x - step / 2,
      width: step,
      height: HEIGHT,
      onclick: () => onSelect(ply),
    }),
  );
  return svg(
    "svg",
    {
      class: "graph",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": "Graph of the game",
    },
    ...halves,
    svg("path", { class: "axis", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    svg("polyline", { points: course }),
    current >= 0 && svg("path", { class: "now", d: `M${points[current].x} 0V${HEIGHT}` }),
    ...dots,
    ...columns,
  );
}
