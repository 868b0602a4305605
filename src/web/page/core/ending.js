// Why a game ended on the board.
import { el } from "./dom.js";
import { COLOUR_NAMES, COLOURS, PASS, resultText } from "./notation.js";

/** @import { Side, State } from "./types.js" */

/**
 * The set that a player has completed: the index of its colour, or "each".
 * @param {State} state
 * @param {Side} side
 * @returns {number | "each" | undefined}
 */
export function winningSet({ captures, goals, goalOfEach }, side) {
  const colour = goals.findIndex((goal, index) => captures[side][index] >= goal);
  if (colour >= 0) return colour;
  return captures[side].every((count) => count >= goalOfEach) ? "each" : undefined;
}

/**
 * @param {State} state Of a game that is over.
 * @param {string[]} moves Those that led to it.
 */
function reasonFor(state, moves) {
  if (state.result === "draw")
    return moves.at(-1) === PASS && moves.at(-2) === PASS
      ? "Both players passed."
      : "The same position arose three times.";
  const set = winningSet(state, state.result === "p1win" ? 0 : 1);
  if (set === undefined || (state.last && !Object.values(state.cells).includes("o")))
    return "The last vacant ring went, which takes everything.";
  return set === "each"
    ? `Captured ${state.goalOfEach} marbles of each colour.`
    : `Captured ${state.goals[set]} ${COLOUR_NAMES[COLOURS[set]]} marbles.`;
}

/**
 * Who won, and why, for the line under the board.
 * @param {State} state Of a game that is over.
 * @param {string[]} moves
 * @param {string[]} names
 * @param {string} [termination] If it ended off the board.
 */
export function outcome(state, moves, names, termination) {
  return [
    el("strong", { class: "outcome" }, resultText(state.result, names, termination)),
    !termination && el("span", { class: "reason" }, reasonFor(state, moves)),
  ];
}
