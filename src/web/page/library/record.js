// A game to and from the JSON of `zertz convert`, in which the server reads and writes records.
import { ask } from "../core/connection.js";
import { Game } from "../core/game.js";
import { MoveNode } from "../core/tree.js";

/** @import { Note } from "../core/move-list.js" */
/** @import { Ending, Result } from "../core/types.js" */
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
 * The line that starts with a node. It stops short of an overlooked jump, which no record can hold.
 * @param {MoveNode | undefined} first
 * @param {Map<MoveNode, Note>} [notes]
 * @returns {Entry[]}
 */
function entriesFrom(first, notes) {
  const entries = [];
  for (let node = first; node; node = legalChildren(node)[0]) {
    const { mark = "", text = "", better = [] } = notes?.get(node) ?? {};
    const [main, ...others] = node.parent ? legalChildren(node.parent) : [];
    const variations = node === main ? others.map((other) => entriesFrom(other, notes)) : [];
    if (better.length && !variations.some(([{ move }]) => move === better[0]))
      variations.push(better.map((move) => ({ move })));
    const ending = node.ending && `The game ended here: ${endingText(node.ending)}.`;
    const remarks = [text, ending].filter((remark) => remark && !node.comment.includes(remark));
    const comment = [node.comment, ...remarks].filter(Boolean).join("\n") || undefined;
    entries.push({ move: node.move, mark: node.mark || mark || undefined, comment, variations });
  }
  return entries;
}

/** @param {MoveNode} node */
function legalChildren({ children }) {
  return children.filter(({ overlooked }) => !overlooked);
}

/** @param {Ending} ending */
function endingText({ result, termination }) {
  return [RESULTS[result], termination].filter(Boolean).join(", ");
}

/**
 * @param {Game} game
 * @param {MoveNode} from The root, or a move that overlooked a jump.
 * @param {Map<MoveNode, Note>} [notes]
 */
function partOf(game, from, notes) {
  const { board, variant, isolation, position } = game.lineTo(from);
  const isMain = from === game.recordRoot;
  const earlier = from.parent && {
    TableStart: game.start.position,
    TableMoves: from.moves().join(" "),
  };
  const name = `${game.title}: variations around an overlooked jump`;
  return {
    board,
    variant,
    isolation,
    start: position,
    result: RESULTS[isMain ? game.result : "none"],
    tags: isMain ? { ...game.tags, ...earlier } : { Name: name },
    comment: from.comment || undefined,
    moves: entriesFrom(legalChildren(from)[0], notes),
  };
}

/** @param {MoveNode} from Whether a variation or a comment lies between it and the next start. */
function holdsAnalysis(from) {
  const nodes = [from];
  for (const node of nodes) nodes.push(...legalChildren(node));
  return nodes.some((node) => node.comment || (node !== from && !node.isOnMainLine()));
}

/**
 * A record starts after the game's last overlooked jump, with the earlier moves in a tag.
 * @param {Game} game
 * @param {{ notes?: Map<MoveNode, Note>, whole?: boolean }} options A review's notes to go with the
 *   moves; and whether variations before that jump follow, as further games.
 */
export function recordOf(game, { notes, whole = false } = {}) {
  const starts = whole ? game.root.all().filter((node) => !node.parent || node.overlooked) : [];
  const others = starts.filter((node) => node !== game.recordRoot && holdsAnalysis(node));
  const games = [game.recordRoot, ...others].map((from) => partOf(game, from, notes));
  return new Blob([JSON.stringify({ format: 1, games })]);
}
