// A game that is being played: its terms, and what has happened in it.
import { describe, startOf } from "../core/api.js";
import { Game } from "../core/game.js";
import { other, sideToMove } from "../core/notation.js";
import { settings } from "../core/store.js";
import { gameStore } from "../storage/game-store.js";

/** @import { Line, Side, Start, State } from "../core/types.js" */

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
 * @property {Side} [engine] Its side, if it plays.
 * @property {number} seed
 * @property {string[]} events Moves, and under the table rules also picks and demands.
 * @property {number[]} remaining Milliseconds on each clock, at the last event.
 * @property {(number[] | undefined)[]} history The same before each event, for an undo.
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
 * From the full board it is blank, and so is stored only once a move is made.
 * @param {Terms} terms
 * @param {string} [position] Where to start, if not from the full board.
 */
export async function newMatch(terms, position) {
  const { board, variant, isolation } = terms;
  const usual = await describe({ board, variant, isolation });
  const start = startOf(position ? await describe({ ...startOf(usual), position }) : usual);
  const engine = engineSide(terms, start);
  const seed = Math.floor(Math.random() * 2 ** 31);
  const remaining = [0, 1].map(() => terms.minutes * 60_000);
  const [Player1, Player2] = [0, 1].map((side) => {
    if (engine === undefined) return `Player ${side + 1}`;
    return side === engine ? `Zertz level ${terms.level}` : "You";
  });
  const date = new Date().toLocaleDateString("sv").replaceAll("-", ".");
  const game = new Game({
    ...start,
    tags: { Player1, Player2, Date: date, ...(terms.table && { TableRules: "1" }) },
    match: { terms: { ...terms }, engine, seed, events: [], remaining, history: [] },
  });
  return start.position === usual.position ? gameStore.addBlank(game) : game;
}

/** @param {Game} game One that was begun in Play. */
export function matchOf(game) {
  return /** @type {Match} */ (game.match);
}

/**
 * The same terms, with the sides swapped.
 * @param {Game} game
 */
export function rematch(game) {
  const [{ terms, engine }, { position }] = [matchOf(game), game.start];
  const order = engine === sideToMove(position) ? "first" : "second";
  return newMatch({ ...terms, order }, position);
}

/**
 * @param {Game} game
 * @returns {Line}
 */
export function lineOf(game) {
  const { terms, events } = matchOf(game);
  return { ...game.start, table: terms.table, moves: [...events] };
}

/** @param {string} event */
export function isMove(event) {
  return !/^(pick-|demand|accept)/.test(event);
}

/**
 * @param {Game} game Its cursor follows a new move, but stays for a mere look at Play.
 * @param {string[]} moves
 */
function setPlayed(game, moves) {
  const [before, end] = [game.end, game.setMainLine(moves)];
  if (end !== before) game.goTo(end);
  return end;
}

/**
 * Brings the game's main line up to its events. Under the table rules that waits for `record`,
 * since only the server knows which moves stand.
 * @param {Game} game
 */
export function recordEvents(game) {
  const { terms, events } = matchOf(game);
  if (!terms.table) setPlayed(game, events);
}

/**
 * Brings the game's main line, result and tags up to the state that its events lead to.
 * @param {Game} game
 * @param {State} state
 */
export function record(game, { table, result }) {
  if (game.result === "none") game.result = result;
  if (!table) return recordEvents(game);
  const played = setPlayed(game, table.standing.moves).path();
  const leftOut = table.standing.moves.length - table.plain.moves.length;
  if (leftOut) played[leftOut - 1].overlooked = table.plain.position;
  if (table.tags.TablePending) game.tags.TablePending = table.tags.TablePending;
  else delete game.tags.TablePending;
}

/**
 * How many events stay after an undo: all before the last turn of a person's, or -1 if there is
 * none. A resignation or a loss on time is undone on its own.
 * @param {Game} game
 */
export function lengthAfterUndo(game) {
  const { events, engine } = matchOf(game);
  if (game.ending.termination) return events.length;
  let [side, length] = [sideToMove(game.start.position), -1];
  events.forEach((event, index) => {
    if (side !== engine && !events[index - 1]?.startsWith("pick-")) length = index;
    if (isMove(event) || event === "demand") side = other(side);
  });
  return length;
}

/**
 * Goes back to the start of a turn, with the clocks as they stood then. The moves that are taken
 * back become a variation.
 * @param {Game} game
 * @param {number} length Of the events that stay.
 */
export function takeBack(game, length) {
  const match = matchOf(game);
  // Where no earlier time is known, a clock that has run out starts afresh.
  const times = match.history[length] ?? match.remaining;
  match.remaining = times.map((time) => time || match.terms.minutes * 60_000);
  match.history = match.history.slice(0, length);
  match.events.length = length;
  game.ending = { result: "none" };
  recordEvents(game);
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
