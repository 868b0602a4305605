// Hunts for forced wins, which finds them far sooner than a general search does.
import { searchEach } from "./api.js";

/** @import { Info, Line } from "./types.js" */

export const ANY_LENGTH = 99;
const FEW_REPLIES = 12;

/**
 * A proof that the side to move loses, with its longest defence. It is tried only among few moves.
 * @param {Line} line
 * @param {string[]} legal
 * @param {number} nodes
 * @param {AbortSignal} signal
 * @returns {Promise<Info | undefined>}
 */
export async function proveLoss(line, legal, nodes, signal) {
  if (legal.length > FEW_REPLIES) return undefined;
  const limits = { mate: ANY_LENGTH, nodes: Math.ceil(nodes / Math.sqrt(legal.length)) };
  const findings = await searchEach({ ...line, after: legal, ...limits }, signal);
  const lengths = findings.map(({ info }) => info?.mate ?? 0);
  if (lengths.some((plies) => plies <= 0)) return undefined;
  const longest = lengths.indexOf(Math.max(...lengths));
  return {
    mate: -1 - lengths[longest],
    pv: [legal[longest], ...(findings[longest].info?.pv ?? [])],
  };
}
