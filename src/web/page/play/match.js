// A game that is being played: its terms, and what has happened in it.
import { describe, startOf } from "../core/api.js";
import { Game } from "../core/game.js";
import { other, sideToMove } from "../core/notation.js";
import { settings } from "../core/store.js";

/** @import { Line, Result, Side, Start } from "../core/types.js" */

/**
 * @typedef {object} Terms
 * @property {"engine" | "person"} opponent
 * @property {number} level
 * @property {"first" | "second" | "random"} order When the person moves, against the engine.
 * @property {string} board
 * @property {string} variant
 * @property {string} isolation
 * @property {boolean} table
 * @property {number} minutes 0 for no clock.
 * @property {number} increment In seconds.
 */

/**
 * @typedef {object} Match
 * @property {Terms} terms
 * @property {Start} start
 * @property {Side} [engine] Its side, if it plays.
 * @property {number} seed
 * @property {string[]} events Moves, and under the table rules also picks and demands.
 * @property {number[]} remaining Milliseconds on each clock.
 * @property {{ result: Result, reason: "resignation" | "time forfeit" }} [ending]
 */

export const lastTerms = settings(
  "terms",
  /** @type {Terms} */ ({
    opponent: "engine",
    level: 3,
    order: "first",
    board: "37",
    variant: "standard",
    isolation: "automatic",
    table: false,
    minutes: 0,
    increment: 0,
  }),
);

/**
 * @param {Terms} terms
 * @param {Start} start
 */
function engineSide({ opponent, order }, start) {
  if (opponent !== "engine") return undefined;
  const personFirst = order === "random" ? Math.random() < 0.5 : order === "first";
  const first = sideToMove(start.position);
  return personFirst ? other(first) : first;
}

/**
 * @param {Terms} terms
 * @param {string} [position] Where to start, if not from the full board.
 */
export async function newMatch(terms, position) {
  const { board, variant, isolation } = terms;
  const start = startOf(await describe({ board, variant, isolation, position }));
  const engine = engineSide(terms, start);
  const seed = Math.floor(Math.random() * 2 ** 31);
  const remaining = [0, 1].map(() => terms.minutes * 60_000);
  const [Player1, Player2] = [0, 1].map((side) => {
    if (engine === undefined) return `Player ${side + 1}`;
    return side === engine ? `Zertz level ${terms.level}` : "You";
  });
  const tags = { Player1, Player2, Date: new Date().toLocaleDateString("sv").replaceAll("-", ".") };
  return new Game({
    ...start,
    tags,
    match: { terms: { ...terms }, start, engine, seed, events: [], remaining },
  });
}

/**
 * The same terms, with the sides swapped.
 * @param {Match} match
 */
export function rematch({ terms, start, engine }) {
  const order = engine === sideToMove(start.position) ? "first" : "second";
  return newMatch({ ...terms, order }, start.position);
}

/**
 * @param {Match} match
 * @returns {Line}
 */
export function lineOf({ start, terms, events }) {
  return { ...start, table: terms.table, moves: [...events] };
}

/** @param {string} event */
export function isMove(event) {
  return !/^(pick-|demand|accept)/.test(event);
}

/**
 * How many events stay after an undo: all before the last turn of a person's. -1 if there is none.
 * @param {Match} match
 */
export function lengthAfterUndo({ start, events, engine }) {
  let [side, length] = [sideToMove(start.position), -1];
  events.forEach((event, index) => {
    if (side !== engine && !events[index - 1]?.startsWith("pick-")) length = index;
    if (isMove(event) || event === "demand") side = other(side);
  });
  return length;
}

/** @param {Terms} terms */
export function termsText({ board, variant, isolation, table, minutes, increment }) {
  const extras = [
    minutes && `${minutes}+${increment}`,
    isolation === "optional" && "optional isolation",
    table && "table rules",
  ];
  return [`${board} rings`, variant, ...extras].filter(Boolean).join(" · ");
}
