// A game in two lines, for a list.
import { el } from "../core/dom.js";
import { counted, resultText } from "../core/notation.js";

/** @import { Game } from "../core/game.js" */

/** @param {Game} game */
export function summary(game) {
  const facts = [
    game.result !== "none" ? resultText(game.result, game.names) : game.match && "In progress",
    counted(game.root.mainLine().length, "move"),
    `${game.start.board} rings`,
    game.review && "reviewed",
    game.tags.Date,
  ];
  return [
    el("strong", {}, game.title),
    el("span", { class: "help" }, facts.filter(Boolean).join(" · ")),
  ];
}
