// Any number of tabs may show a game in Play, but only one runs its clock and its engine.
import { PerGame, TAB, watch } from "../core/store.js";

/** @import { Game } from "../core/game.js" */

/** @type {PerGame<string>} */
const activeTabs = new PerGame("active-tabs");

/**
 * Makes this tab the one, until another claims the game.
 * @param {Game} game
 */
export function claim(game) {
  activeTabs.set(game.id, TAB);
}

/**
 * @param {Game} game
 * @param {() => void} listener Called when another tab has claimed the game.
 * @param {AbortSignal} signal
 */
export function onClaimed(game, listener, signal) {
  watch(activeTabs.key, () => (activeTabs.get(game.id) ?? TAB) !== TAB && listener(), signal);
}
