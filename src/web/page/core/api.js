// Positions and searches, from the server.
import { ask, eventsOf, isConnected, post } from "./connection.js";
import { pause } from "./tasks.js";

/** @import { Info, Line, Start, State } from "./types.js" */
/** @typedef {Line & Record<string, unknown>} Search A line, with limits and options. */
/** @typedef {{ best?: string, info?: Info, after?: string }} Finding */

const CACHED_STATES = 200;
const ENGINE_ATTEMPTS = 3;
const RESTART_MS = 100;

/** @type {Map<string, State | Promise<State>>} */
const states = new Map();

/**
 * @param {string} key
 * @param {State | Promise<State>} state
 */
function keep(key, state) {
  if (states.size >= CACHED_STATES) states.clear();
  states.set(key, state);
}

/**
 * @param {Line} line
 * @param {AbortSignal} [signal]
 * @returns {Promise<State>}
 */
export async function describe(line, signal) {
  const key = JSON.stringify(line);
  const state = await (states.get(key) ?? ask("game", line, signal));
  signal?.throwIfAborted();
  keep(key, state);
  return state;
}

/**
 * Asks ahead for a position that is likely to be wanted, so that a click need not wait for it.
 * @param {Line} line
 */
export function foresee(line) {
  const key = JSON.stringify(line);
  if (states.has(key) || !isConnected()) return;
  const coming = ask("game", line);
  keep(key, coming);
  coming.catch(() => states.delete(key));
}

/**
 * @param {Start} source
 * @returns {Start}
 */
export function startOf({ board, variant, isolation, position }) {
  return { board, variant, isolation, position };
}

/**
 * @param {Line} line
 * @param {string[]} moves
 * @returns {Line}
 */
export function extend(line, ...moves) {
  return { ...line, moves: [...(line.moves ?? []), ...moves] };
}

/**
 * Gives one finding, or one for each of the request's `after`. If the engine or the server dies on
 * the way, it starts again.
 * @param {Search} request
 * @param {AbortSignal} signal
 * @param {(info: Info) => void} [onInfo]
 */
export async function searchEach(request, signal, onInfo) {
  const expected = Array.isArray(request.after) ? request.after.length : 1;
  for (let failures = 0; ; await pause(RESTART_MS, signal)) {
    /** @type {Finding[]} */
    const findings = [];
    /** @type {Info | undefined} */
    let info;
    for await (const event of eventsOf(await post("search", request, signal), signal)) {
      signal.throwIfAborted();
      if (event.error && ++failures === ENGINE_ATTEMPTS) throw new Error(event.error);
      if (event.type === "info") {
        if ((event.multipv ?? 1) === 1) info = event;
        onInfo?.(event);
      } else if (event.type === "done") {
        findings.push({ best: event.best, after: event.after, info });
        info = undefined;
      }
    }
    if (findings.length === expected) return findings;
  }
}

/**
 * @param {Search} request
 * @param {AbortSignal} signal
 * @param {(info: Info) => void} [onInfo]
 */
export async function search(request, signal, onInfo) {
  return (await searchEach(request, signal, onInfo))[0];
}
