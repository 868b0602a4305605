// A position that is being composed. Whether it is a valid one is for the server to say.
import { columnsOf } from "../board/geometry.js";
import { COLOURS, isColour } from "../core/notation.js";

/** @import { Cells, State } from "../core/types.js" */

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
 * A pool below zero counts the marbles too many, so that taking them off again makes it right.
 * @param {State} draft
 * @param {string} cell
 * @param {string} content
 */
export function put(draft, cell, content) {
  const old = draft.cells[cell];
  const fresh = old !== content ? content : old === "o" ? "." : "o";
  COLOURS.forEach((colour, index) => {
    draft.pool[index] += Number(colour === old) - Number(colour === fresh);
  });
  draft.cells = { ...draft.cells, [cell]: fresh };
}

/**
 * The names in each column, at their rows in ZIP. It counts rows along a slant, so each column
 * beyond the tallest starts one higher.
 * @param {Cells} cells
 * @returns {(string | undefined)[][]}
 */
function slantedColumns(cells) {
  const columns = columnsOf(cells);
  const heights = columns.map(({ length }) => length);
  const tallest = heights.indexOf(Math.max(...heights));
  return columns.map((names, column) => [...Array(Math.max(column - tallest, 0)), ...names]);
}

/**
 * Moves a draft to a board of another size. Marbles that fall off it go back to the pool.
 * @param {State} draft
 * @param {State} empty The other board, with all its rings.
 */
export function resize(draft, empty) {
  const [cells, columns] = [{ ...empty.cells }, slantedColumns(empty.cells)];
  slantedColumns(draft.cells).forEach((names, column) =>
    names.forEach((name, row) => {
      const [content, target] = [name && draft.cells[name], columns[column]?.[row]];
      if (content && target) cells[target] = content;
      else if (isColour(content)) draft.pool[COLOURS.indexOf(content)]++;
    }),
  );
  Object.assign(draft, { board: empty.board, cells });
}

/** @param {State} draft */
export function zipOf({ cells, pool, captures, turn }) {
  const board = slantedColumns(cells).map((names) => {
    const row = names.map((name) => (name ? cells[name] : ".")).join("");
    return row.replace(/\.+$/, "").replace(/\.+/g, (gap) => String(gap.length));
  });
  const fields = [board, pool.map((count) => Math.max(count, 0)), ...captures, [turn + 1]];
  return fields.map((field) => field.join("/")).join(" ");
}
