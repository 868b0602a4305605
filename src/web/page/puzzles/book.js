// The puzzles that come with the program, and which of them the player has solved.
import { settings } from "../core/store.js";

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {{ board: string, position: string }} start
 * @property {number} turns
 * @property {string[]} solution
 * @property {string[]} themes
 * @property {string} [origin] Of one from the player's own games: where it came up.
 */

/** @type {Record<string, number[]>} The least and the most turns. */
export const LENGTHS = {
  Any: [1, Infinity],
  "2–3": [1, 3],
  "4–5": [4, 5],
  "6–7": [6, 7],
  "8+": [8, Infinity],
};

/** A puzzle is known by its position, which holds when the file is renumbered. */
export const progress = settings("puzzles", {
  length: "Any",
  theme: "",
  own: false,
  current: "",
  /** In the current one: the moves that stand, and a proven way to go on from them. */
  attempt: /** @type {{ moves: string[], rest: string[] } | null} */ (null),
  solved: /** @type {string[]} */ ([]),
  /** When a hint or the solution was last shown. */
  helped: /** @type {Record<string, number>} */ ({}),
});

const HELP_LASTS_MS = 24 * 60 * 60 * 1000;

/** @param {Puzzle} puzzle */
export function noteHelp({ start }) {
  progress.change({ helped: { ...progress.values.helped, [start.position]: Date.now() } });
}

/** @param {Puzzle} puzzle For a day after help, a win may be a mere copy, and does not count. */
export function wasHelped({ start }) {
  return Date.now() - (progress.values.helped[start.position] ?? -Infinity) < HELP_LASTS_MS;
}

/** @param {string} text With commas between. */
export function themesIn(text) {
  return text.split(",").filter(Boolean);
}

/**
 * The shortest first.
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle[]>}
 */
export async function loadPuzzles(signal) {
  const text = await (await fetch("puzzles.tsv", { signal })).text();
  const rows = text.split(/\r?\n/).filter((row) => row && !row.startsWith("#"));
  const puzzles = rows.map((row) => {
    const [id, board, position, turns, line, , themes = ""] = row.split("\t");
    return {
      id,
      start: { board, position },
      turns: Number(turns),
      solution: line.split(" "),
      themes: themesIn(themes),
    };
  });
  return puzzles.sort((a, b) => a.turns - b.turns);
}

/** @param {Puzzle} puzzle */
export function isSolved({ start }) {
  return progress.values.solved.includes(start.position);
}

/** @param {Puzzle[]} puzzles */
export function ofChosenKind(puzzles) {
  const { length, theme, own } = progress.values;
  const [least, most] = LENGTHS[length] ?? LENGTHS.Any;
  return puzzles.filter(
    ({ turns, themes, origin }) =>
      turns >= least &&
      turns <= most &&
      (!theme || themes.includes(theme)) &&
      own === Boolean(origin),
  );
}

/**
 * The next one of the chosen kind, unsolved if there is one. Nothing if none is of that kind.
 * @returns {Puzzle | undefined}
 * @param {Puzzle[]} puzzles
 * @param {Puzzle} [after]
 */
export function nextPuzzle(puzzles, after) {
  const chosen = ofChosenKind(puzzles);
  const from = after ? chosen.indexOf(after) + 1 : 0;
  const inTurn = [...chosen.slice(from), ...chosen.slice(0, from)];
  return inTurn.find((puzzle) => !isSolved(puzzle)) ?? inTurn[0];
}
