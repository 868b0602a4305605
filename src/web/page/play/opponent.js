// What the engine does on its turn, or advises on the player's.
import { describe, search } from "../core/api.js";
import { ask } from "../core/connection.js";

/** @import { Info, Line, State } from "../core/types.js" */

/**
 * A move; or under the table rules "demand" or "accept", as the library judges from two searches.
 * @param {Line} line
 * @param {State} state
 * @param {Record<string, unknown>} options The level and the limits.
 * @param {AbortSignal} signal
 * @returns {Promise<{ event: string, info?: Info }>}
 */
export async function decide(line, state, options, signal) {
  const { table, legal } = state;
  const searchmoves = table?.state.startsWith("holds-")
    ? await playable(table.plain, legal, signal)
    : undefined;
  const { best, info } = await search(
    { ...(table?.plain ?? line), ...options, searchmoves },
    signal,
  );
  if (table?.demanded) {
    const otherwise = (await search({ ...table.demanded, ...options }, signal)).info;
    const scores = {
      mate: info?.mate,
      cp: info?.cp,
      demandedMate: otherwise?.mate,
      demandedCp: otherwise?.cp,
    };
    const weighed = await describe({ ...line, ...scores }, signal);
    if (weighed.table?.shouldDemand) return { event: "demand" };
    if (!legal.length) return { event: "accept" };
  }
  if (!best) throw new Error("the engine gave no move");
  return { event: best, info };
}

/**
 * Those of the table's moves that the engine's rules allow too, if there are any. The engine
 * heeds the opening table only when it has every move, so lost first moves are left out here.
 * @param {Line} plain
 * @param {string[]} moves
 * @param {AbortSignal} signal
 */
async function playable(plain, moves, signal) {
  const allowed = new Set((await describe(plain, signal)).legal);
  const verdicts = (await ask("openings", plain, signal)).moves;
  const both = moves.filter((move) => allowed.has(move) && verdicts[move] !== "loss");
  return both.length ? both : undefined;
}
