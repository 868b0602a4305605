// What is stored beside a game, so that a list or a search for duplicates need not load it.

/** @import { Game } from "../core/game.js" */
/** @import { Ending } from "../core/types.js" */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {number} updated
 * @property {string} title
 * @property {string[]} names
 * @property {string} event
 * @property {string} date As the record spells it, if it has one.
 * @property {Ending} ending
 * @property {number} moves
 * @property {string} board
 * @property {boolean} isMatch
 * @property {boolean} isReviewed
 */

/**
 * @param {Game} game
 * @param {number} updated
 * @returns {Summary}
 */
export function summaryOf(game, updated = Date.now()) {
  const { id, title, names, ending, tags } = game;
  return {
    id,
    updated,
    title,
    names,
    event: tags.Event ?? "",
    date: tags.Date ?? "",
    ending,
    moves: game.end.ply,
    board: game.start.board,
    isMatch: Boolean(game.match),
    isReviewed: Boolean(game.review),
  };
}

/**
 * Two records are one game if they have the same start, main line, result and tags. The name
 * that a player gave it does not count, nor do the tags that carry the state of the table rules.
 * @param {Game} game
 */
export function identityOf(game) {
  const tags = Object.entries(game.tags).filter(([name]) => !/^(Name$|Table)/.test(name));
  return JSON.stringify([game.lineTo(game.end), game.result, tags.sort()]);
}
