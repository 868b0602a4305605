// What the line under the board says of a game, and of a hint.
import { el } from "../core/dom.js";
import { outcome } from "../core/ending.js";
import { other, turnsOf, turnText } from "../core/notation.js";
import { button } from "../core/widgets.js";
import { isMove, matchOf } from "./match.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Info, State } from "../core/types.js" */
/** @import { Game } from "../core/game.js" */

/**
 * @param {State} state With the match's result.
 * @param {Game} game
 * @param {(event: string) => void} onAnswer Takes the answer to an overlooked jump.
 * @returns {Child[]}
 */
export function promptFor(state, game, onAnswer) {
  const [{ result, turn, table }, { engine, events }, { names }] = [state, matchOf(game), game];
  if (result !== "none") return outcome(state, events, names, game.ending.termination);
  if (turn === engine) return [el("span", { class: "thinking" }, "Zertz is thinking")];
  const opponent = names[other(turn)];
  if (table?.state === "must-jump") return [el("strong", {}, `${opponent} demands the jump.`)];
  if (table?.state !== "may-demand") return [el("strong", {}, turnText(names[turn]))];
  return [
    el("strong", {}, `${opponent} overlooked a jump.`),
    button("Demand it", () => onAnswer("demand"), { class: "primary" }),
    button("Let it stand", () => onAnswer("accept")),
  ];
}

/** @param {() => void} onResume */
export function pausedPrompt(onResume) {
  return [
    "This game is being played in another tab.",
    button("Continue here", onResume, { class: "primary" }),
  ];
}

/**
 * @param {string} event
 * @param {Info} [info]
 */
export function hintText(event, info) {
  if (!isMove(event)) return event === "demand" ? "Demand the jump." : "Let it stand.";
  const mate = info?.mate ?? 0;
  if (mate > 0) return `Try ${event}: it wins in ${turnsOf(mate)}.`;
  return mate < 0 ? `Try ${event}, though best play beats it.` : `Try ${event}.`;
}
