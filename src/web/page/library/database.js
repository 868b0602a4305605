// The library of games, which the server keeps in a file. The static site has none.
import { ask } from "../core/connection.js";
import { el } from "../core/dom.js";
import { counted } from "../core/notation.js";
import { report } from "../core/notices.js";
import { button } from "../core/widgets.js";
import { gameStore } from "../storage/game-store.js";
import { gamesFrom } from "./record.js";

/** @import { App } from "../app.js" */

/**
 * @typedef {object} FoundGame
 * @property {number} id
 * @property {string[]} players
 * @property {string} date
 * @property {string} board
 * @property {string} result
 * @property {number} plies
 * @property {number} ply The moves before the position that was asked for.
 */

/**
 * Opens the game in Analyse, at the position by which it was found.
 * @param {App} app
 * @param {FoundGame} found
 */
async function open(app, { id, ply }) {
  const { text } = await ask("library/game", { id });
  if (!text) throw new Error("the library is no longer there");
  const [fresh] = gamesFrom(text);
  const { ids } = await gameStore.import([fresh]);
  const game = (await gameStore.get(ids[0])) ?? fresh;
  game.goTo(fresh.root.mainLine()[ply - 1] ?? game.root);
  app.open(game, "analyse");
}

/**
 * @param {App} app
 * @param {FoundGame} found
 */
export function rowFor(app, found) {
  const { players, date, board, result, plies } = found;
  const details = [result !== "*" && result, counted(plies, "move"), `${board} rings`, date];
  const label = [
    el("strong", {}, players.map((name) => name || "?").join(" – ")),
    el("span", { class: "help" }, details.filter(Boolean).join(" · ")),
  ];
  const action = () => open(app, found).catch(report);
  return el("li", {}, button(label, action, { class: "entry" }));
}

/** A field for a player's name, which offers the library's names that start so. */
export class NameField {
  /**
   * @param {string} label
   * @param {() => void} onInput
   */
  constructor(label, onInput) {
    const id = `names-${label.replace(/\W/g, "")}`;
    const attributes = { type: "search", "aria-label": label, placeholder: label, list: id };
    this.input = el("input", { ...attributes, spellcheck: "false", oninput: onInput });
    this.list = el("datalist", { id });
    this.root = el("div", {}, this.input, this.list);
  }

  get name() {
    return this.input.value.trim() || undefined;
  }

  /** @param {string[]} names */
  offer(names) {
    this.list.replaceChildren(...names.map((value) => el("option", { value })));
  }
}
