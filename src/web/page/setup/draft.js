// A position that is being composed. Whether it is a valid one is for the server to say.
import { columnsOf } from "../board/geometry.js";
import { COLOURS } from "../core/notation.js";

/** @import { State } from "../core/types.js" */

/**
 * @param {State} state
 * @returns {State}
 */
export function draftOf(state) {
  return structuredClone({
    ...state,
    legal: [],
    last: undefined,
    before: undefined,
    result: "none",
  });
}

/**
 * Marbles come from the pool and go back to it. Putting what is there already takes it away.
 * @param {State} draft
 * @param {string} cell
 * @param {string} content
 */
export function put(draft, cell, content) {
  const old = draft.cells[cell];
  const fresh = old !== content ? content : old === "o" ? "." : "o";
  COLOURS.forEach((colour, index) => {
    draft.pool[index] = Math.max(
      draft.pool[index] + Number(colour === old) - Number(colour === fresh),
      0,
    );
  });
  draft.cells = { ...draft.cells, [cell]: fresh };
}

/**
 * ZIP counts rows along a slant, so each column beyond the tallest starts one higher.
 * @param {State} draft
 */
export function zipOf({ cells, pool, captures, turn }) {
  const columns = columnsOf(cells);
  const heights = columns.map(({ length }) => length);
  const tallest = heights.indexOf(Math.max(...heights));
  const board = columns.map((names, column) => {
    const row =
      ".".repeat(Math.max(column - tallest, 0)) + names.map((name) => cells[name]).join("");
    return row.replace(/\.+$/, "").replace(/\.+/g, (gap) => String(gap.length));
  });
  return [board, pool, ...captures, [turn + 1]].map((field) => field.join("/")).join(" ");
}
