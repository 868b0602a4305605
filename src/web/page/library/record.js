// A game to and from the JSON of `zertz convert`, in which the server reads and writes records.
import { ask } from "../core/connection.js";
import { Game } from "../core/game.js";
import { MoveNode } from "../core/tree.js";

/** @import { Note } from "../core/move-list.js" */
/** @import { Result } from "../core/types.js" */
/** @typedef {{ move: string, mark?: string, comment?: string, variations?: Entry[][] }} Entry */
/** @typedef {{ text: string, faults: string[], warnings: string[], more: boolean }} Conversion */

/** @type {Record<Result, string>} */
const RESULTS = { none: "*", p1win: "1-0", p2win: "0-1", draw: "1/2-1/2" };

/**
 * @param {Blob} bytes
 * @param {string} to
 * @param {string} name For the messages.
 * @param {string} [board] For a record that does not name its own.
 * @returns {Promise<Conversion>}
 */
export function convert(bytes, to, name, board) {
  const query = new URLSearchParams({ to, name: name.slice(0, 100), ...(board && { board }) });
  return ask(`convert?${query}`, bytes);
}

/**
 * @param {MoveNode} parent
 * @param {Entry[]} line
 */
function addLine(parent, line) {
  for (const { move, mark = "", comment = "", variations = [] } of line) {
    const node = Object.assign(new MoveNode(parent, move), { mark, comment });
    for (const variation of variations) addLine(parent, variation);
    parent = node;
  }
}

/**
 * @param {string} json
 * @returns {Game[]}
 */
export function gamesFrom(json) {
  return JSON.parse(json).games.map((/** @type {any} */ record) => {
    const { board, variant, isolation, start, tags, comment = "", moves } = record;
    const result = /** @type {Result[]} */ (Object.keys(RESULTS)).find(
      (name) => RESULTS[name] === record.result,
    );
    const game = new Game({ board, variant, isolation, position: start, tags, result });
    game.root.comment = comment;
    addLine(game.root, moves);
    return game;
  });
}

/**
 * @param {Game} game
 * @param {Map<MoveNode, Note>} [notes] A review's, to go with the moves.
 */
export function recordOf({ start, tags, result, root }, notes) {
  /**
   * @param {MoveNode} node
   * @returns {Entry}
   */
  const entry = (node) => {
    const { mark = "", text = "", better = [] } = notes?.get(node) ?? {};
    const others = node.alternatives();
    const variations = others.map((other) => [other, ...other.mainLine()].map(entry));
    if (better.length && !others.some(({ move }) => move === better[0]))
      variations.push(better.map((move) => ({ move })));
    const comment = node.comment.includes(text) ? node.comment : `${node.comment}\n${text}`.trim();
    return {
      move: node.move,
      mark: node.mark || mark || undefined,
      comment: comment || undefined,
      variations,
    };
  };
  const { board, variant, isolation, position } = start;
  const moves = root.mainLine().map(entry);
  const record = {
    board,
    variant,
    isolation,
    start: position,
    result: RESULTS[result],
    tags,
    comment: root.comment || undefined,
    moves,
  };
  return new Blob([JSON.stringify({ format: 1, games: [record] })]);
}
