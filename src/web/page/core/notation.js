// The spelling of moves, scores and results.

/** @import { Colour, Result, Score, Side } from "./types.js" */

/** @type {Colour[]} */
export const COLOURS = ["W", "G", "B"];
export const COLOUR_NAMES = { W: "white", G: "grey", B: "black" };
export const PASS = "-";
export const LEAVE = "~";

const NUMBERS = new Intl.NumberFormat("en");

/**
 * @param {string | undefined} text
 * @returns {text is Colour}
 */
export function isColour(text) {
  return text === "W" || text === "G" || text === "B";
}

/** @param {string | undefined} text */
export function isCell(text) {
  return text?.length === 2;
}

/**
 * A token as the choices that make it: Wd4,a1 is W, d4 and a1; xd1Gd3 is d1 and d3.
 * @param {string} move
 * @returns {string[]}
 */
export function stepsOf(move) {
  return move.match(/^[WGB-]|[a-i]\d|~/g) ?? [];
}

/** @param {Side} side */
export function other(side) {
  return /** @type {Side} */ (1 - side);
}

/** @param {string} position In ZIP. */
export function sideToMove(position) {
  return /** @type {Side} */ (position.endsWith("2") ? 1 : 0);
}

/**
 * @param {Side} side
 * @returns {Result}
 */
export function winFor(side) {
  return side ? "p2win" : "p1win";
}

/** @param {string} name */
export function winsText(name) {
  return name === "You" ? "You win" : `${name} wins`;
}

/** @param {string} name */
export function turnText(name) {
  return name === "You" ? "Your move." : `${name}:`;
}

/**
 * @param {Result} result
 * @param {string[]} names
 * @param {string} [termination] As in a record's tag.
 */
export function resultText(result, names, termination) {
  if (result === "draw") return "Draw";
  const reason =
    termination === "resignation"
      ? " by resignation"
      : termination === "time forfeit"
        ? " on time"
        : "";
  return winsText(names[result === "p1win" ? 0 : 1]) + reason;
}

/**
 * The winner's own turns in a proof of so many plies.
 * @param {number} mate
 */
export function turnsOf(mate) {
  return Math.ceil(Math.abs(mate) / 2);
}

/**
 * @param {Score} score For `side`.
 * @param {Side} side
 * @returns {Score}
 */
export function forFirstPlayer({ cp = 0, mate, chance = 0.5 }, side) {
  const sign = side ? -1 : 1;
  return mate ? { mate: sign * mate } : { cp: sign * cp, chance: side ? 1 - chance : chance };
}

/** @param {Score} score Shown in marbles, or as #N for a proven win in N turns. */
export function scoreText({ cp = 0, mate }) {
  if (mate) return `${mate < 0 ? "−" : ""}#${turnsOf(mate)}`;
  const size = Math.abs(cp / 100).toFixed(1);
  return Number(size) ? `${cp < 0 ? "−" : "+"}${size}` : size;
}

/** @param {Score} score Its chance of winning, scaled to run from -1 to 1. */
export function advantage({ mate, chance = 0.5 }) {
  return mate ? Math.sign(mate) : 2 * chance - 1;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${NUMBERS.format(count)} ${count === 1 ? noun : `${noun.replace(/y$/, "ie")}s`}`;
}
