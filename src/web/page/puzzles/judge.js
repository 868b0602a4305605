// Judges a player's move by what the engine can prove about the position after it.
import { describe, search } from "../core/api.js";
import { other, winFor } from "../core/notation.js";
import { proveLoss } from "../core/proofs.js";

/** @import { Line } from "../core/types.js" */

/**
 * @typedef {object} Judgement
 * @property {"wins" | "loses" | "unproven"} verdict For the player who moved.
 * @property {string[]} line How the game goes on, from the opponent's reply.
 */

/** A limit in nodes makes a slow machine no stricter a judge. */
const NODES = 3_000_000;

/**
 * @param {Line} line It ends with the move.
 * @param {AbortSignal} signal
 * @returns {Promise<Judgement>}
 */
export async function judge(line, signal) {
  const { result, turn, legal } = await describe(line, signal);
  if (result !== "none")
    return { verdict: result === winFor(other(turn)) ? "wins" : "unproven", line: [] };
  const info =
    (await proveLoss(line, legal, NODES, signal)) ??
    (await search({ ...line, nodes: NODES }, signal)).info;
  const { mate = 0, pv = [] } = info ?? {};
  return { verdict: mate < 0 ? "wins" : mate > 0 ? "loses" : "unproven", line: pv };
}
