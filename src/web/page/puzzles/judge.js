// Judges a player's move by what the engine can prove about the position after it.
import { describe, search, searchEach } from "../core/api.js";
import { other, winFor } from "../core/notation.js";

/** @import { Line } from "../core/types.js" */

/**
 * @typedef {object} Judgement
 * @property {"wins" | "loses" | "unproven"} verdict For the player who moved.
 * @property {string[]} line How the game goes on, from the opponent's reply.
 * @property {number} cp An estimate for that player, where nothing is proven.
 */

/** Limits in nodes give the same verdict on any machine. */
const NODES = 3_000_000;
const FEW_REPLIES = 12;
const ANY_LENGTH = 99;

/**
 * The hunt for a win is far sharper than a general search, so with few replies it follows each.
 * @param {Line} line
 * @param {string[]} replies
 * @param {AbortSignal} signal
 * @returns {Promise<string[] | undefined>} The longest defence, if all of them lose.
 */
async function longestDefence(line, replies, signal) {
  const nodes = Math.ceil(NODES / Math.sqrt(replies.length));
  const findings = await searchEach({ ...line, after: replies, mate: ANY_LENGTH, nodes }, signal);
  const lengths = findings.map(({ info }) => info?.mate ?? 0);
  if (lengths.some((plies) => plies <= 0)) return undefined;
  const longest = lengths.indexOf(Math.max(...lengths));
  return [replies[longest], ...(findings[longest].info?.pv ?? [])];
}

/**
 * @param {Line} line It ends with the move.
 * @param {AbortSignal} signal
 * @returns {Promise<Judgement>}
 */
export async function judge(line, signal) {
  const { result, turn, legal } = await describe(line, signal);
  if (result !== "none")
    return { verdict: result === winFor(other(turn)) ? "wins" : "unproven", line: [], cp: 0 };
  const defence = legal.length <= FEW_REPLIES && (await longestDefence(line, legal, signal));
  if (defence) return { verdict: "wins", line: defence, cp: 0 };
  const { info } = await search({ ...line, nodes: NODES }, signal);
  const { mate = 0, cp = 0, pv = [] } = info ?? {};
  return { verdict: mate < 0 ? "wins" : mate > 0 ? "loses" : "unproven", line: pv, cp: -cp };
}
