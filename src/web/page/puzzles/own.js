// The player's own puzzles: wins missed in reviewed games, and those kept from a file of puzzles.
import { reviewedNodes } from "../analyse/review.js";
import { gameStore } from "../storage/game-store.js";
import { themesIn } from "./book.js";

/** @import { Game } from "../core/game.js" */
/** @import { Puzzle } from "./book.js" */

/**
 * The engine's misses are left out.
 * @param {Game} game
 * @returns {Puzzle[]}
 */
function missedIn(game) {
  const missed = reviewedNodes(game).length ? (game.review?.puzzles ?? []) : [];
  return missed
    .filter(({ player }) => player - 1 !== game.match?.engine)
    .map(({ ply, player, position, turns, line, themes }) => ({
      id: `${game.title}, ply ${ply}`,
      start: { ...game.start, position },
      turns,
      solution: line,
      themes,
      origin: `${game.names[player - 1]} missed this win in ${game.title}, at ply ${ply}.`,
    }));
}

/**
 * @param {Game} game
 * @returns {Puzzle[]}
 */
function keptAs({ tags, start, root, result }) {
  const solution = root.mainLine().map(({ move }) => move);
  if (!tags.Puzzle || result === "none" || solution.length % 2 === 0) return [];
  const verb = tags.Missed === "yes" ? "missed" : "had";
  const origin = tags.FromGame
    ? `${tags.Player1 ?? tags.Player2 ?? "A player"} ${verb} this win in ${tags.FromGame}.`
    : `Puzzle ${tags.Puzzle}, from a file.`;
  const [turns, themes] = [(solution.length + 1) / 2, themesIn(tags.Themes ?? "")];
  return [{ id: tags.Puzzle, start, turns, solution, themes, origin }];
}

/** The shortest first. */
export async function loadOwnPuzzles() {
  const summaries = (await gameStore.list()).filter(
    ({ isReviewed, event }) => isReviewed || event.startsWith("Puzzle "),
  );
  const games = await Promise.all(summaries.map(({ id }) => gameStore.get(id)));
  const puzzles = games.flatMap((game) => (game ? [...missedIn(game), ...keptAs(game)] : []));
  return puzzles.sort((a, b) => a.turns - b.turns);
}
