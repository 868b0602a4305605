// Reads the games that release 0.1.0 kept in local storage, one entry to a game.
import { describe, startOf } from "../core/api.js";
import { Game } from "../core/game.js";
import { keysFrom, load } from "../core/store.js";
import { grow } from "../core/tree.js";

/** @import { Start } from "../core/types.js" */

/**
 * That release cut a game's tree off at its last overlooked jump, and left the earlier moves in a
 * tag. This puts them back in front.
 * @param {Game} game
 * @param {Start} start
 */
async function restoreEarlierMoves(game, start) {
  const [moves, cursor] = [game.tags.TableMoves.split(" "), game.cursor.moves()];
  const whole = new Game(start);
  for (const node of whole.root.play(...moves).path()) {
    const { table, position } = await describe({ ...start, table: true, moves: node.moves() });
    if (table?.state === "may-demand") node.overlooked = position;
  }
  whole.merge(game);
  Object.assign(game, { start, root: whole.root, cursor: whole.root.find([...moves, ...cursor]) });
  delete game.tags.TableMoves;
  delete game.tags.TableStart;
}

/**
 * That release dropped the result when a variation was promoted, but the match still has it.
 * @param {Game} game
 * @param {any} match
 */
function restoreEnding(game, { ending, events, terms }) {
  const lost = { result: ending.result, termination: ending.reason };
  const played = game.root.find(events);
  const isDisplaced = !terms.table && played.ply === events.length && !played.isOnMainLine();
  if (!isDisplaced) game.ending = lost;
  else {
    played.ending = lost;
    game.promote(game.end);
  }
}

/** @param {any} data */
async function gameFrom({ match, ...data }) {
  const game = new Game(data, data.id);
  game.goTo(grow(data.nodes)[data.cursor] ?? game.root);
  if (!match) return game;
  const { terms, engine, seed, events, remaining } = match;
  game.match = { terms, engine, seed, events, remaining, history: [] };
  if (game.tags.TableMoves) await restoreEarlierMoves(game, startOf(match.start));
  if (match.ending && game.result === "none") restoreEnding(game, match);
  return game;
}

/** A damaged entry is passed over, and left as it is. */
export async function* releasedGames() {
  for (const source of keysFrom("game.")) {
    const data = load(source);
    const isWhole = typeof data?.id === "string" && typeof data.position === "string";
    const game = isWhole && (await gameFrom(data).catch(() => undefined));
    if (game) yield { game, updated: Number(data.updated), source };
  }
}
