// What a player is asked for at each step of a turn, in words and as lit cells.
import { COLOUR_NAMES, isCell, isColour, LEAVE, PASS } from "../core/notation.js";

/** @import { TargetKind } from "./targets.js" */
/** @import { Turn } from "./turn.js" */

/**
 * Under the table rules a jump may be overlooked, so where one could place, none is pointed out.
 * @param {Turn} turn
 * @returns {Map<string, TargetKind>}
 */
export function targetsOf(turn) {
  const [first, second] = turn.steps;
  const openings = turn.openings();
  /** @type {TargetKind} */
  let kind = first || !openings.some(isColour) ? "jump" : "plain";
  if (isColour(first)) kind = second ? "remove" : "place";
  const targets = new Map();
  for (const cell of [...turn.rings(), ...(second ? [] : openings.filter(isCell))])
    targets.set(cell, "plain");
  for (const cell of turn.options().filter(isCell)) targets.set(cell, kind);
  return targets;
}

/** @param {Turn} turn */
export function instruction(turn) {
  const [first, second] = turn.steps;
  const options = turn.options();
  if (options.includes(PASS)) return "There is nothing to jump or place.";
  if (options.includes(LEAVE)) return "Claim the isolated marbles?";
  if (!first)
    return options.some(isColour)
      ? "Pick a marble, or a ring for it."
      : "You must jump. Pick a lit marble.";
  if (isColour(first))
    return second ? "Now remove a lit ring." : `Place the ${COLOUR_NAMES[first]} marble on a ring.`;
  if (second) return "Jump on.";
  return turn.fixed ? "You must jump. Pick where to land." : "Pick where to land.";
}
