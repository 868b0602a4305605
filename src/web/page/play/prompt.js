// What the line under the board says of a game, and of a hint.
import { el } from "../core/dom.js";
import { other, resultText, turnsOf, turnText } from "../core/notation.js";
import { button } from "../core/widgets.js";
import { isMove } from "./match.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Info, State } from "../core/types.js" */
/** @import { Match } from "./match.js" */

/**
 * @param {State} state With the match's result.
 * @param {Match} match
 * @param {string[]} names
 * @param {(event: string) => void} onAnswer Takes the answer to an overlooked jump.
 * @returns {Child[]}
 */
export function promptFor({ result, turn, table }, { ending, engine }, names, onAnswer) {
  if (result !== "none")
    return [el("strong", { class: "outcome" }, resultText(result, names, ending?.reason))];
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
