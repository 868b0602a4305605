// Where the cells lie. Columns stand upright, each half a cell off its neighbours.

/** @import { Cells, Point } from "../core/types.js" */

export const PITCH = 100;

/**
 * The names in each column, from the bottom up.
 * @param {Cells} cells
 */
export function columnsOf(cells) {
  /** @type {string[][]} */
  const columns = [];
  for (const name of Object.keys(cells).sort())
    (columns[name.charCodeAt(0) - "a".charCodeAt(0)] ??= []).push(name);
  return columns;
}

/**
 * The centres, around (0, 0).
 * @param {Cells} cells
 * @returns {Map<string, Point>}
 */
export function layOut(cells) {
  const columns = columnsOf(cells);
  const points = new Map();
  columns.forEach((names, column) => {
    const x = ((column - (columns.length - 1) / 2) * PITCH * Math.sqrt(3)) / 2;
    names.forEach((name, row) =>
      points.set(name, { x, y: ((names.length - 1) / 2 - row) * PITCH }),
    );
  });
  return points;
}

/**
 * The cell that a hop passes over.
 * @param {Map<string, Point>} points
 * @param {string} from
 * @param {string} to
 */
export function between(points, from, to) {
  const [a, b] = [points.get(from), points.get(to)];
  if (!a || !b) return "";
  const middle = [...points].find(
    ([, { x, y }]) => Math.hypot(2 * x - a.x - b.x, 2 * y - a.y - b.y) < 1,
  );
  return middle?.[0] ?? "";
}

/** @param {Point} point */
export function translation({ x, y }) {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}
