// The players' clocks. They stand while the game is out of view or the server is away.
import { isConnected } from "../core/connection.js";
import { assign } from "../core/dom.js";

/** @import { Side } from "../core/types.js" */
/** @import { Match } from "./match.js" */

const TICK_MS = 100;
const LOW_MS = 10_000;

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return milliseconds < LOW_MS ? `${text}.${Math.floor(milliseconds / 100) % 10}` : text;
}

export class Clock {
  /** @type {Side | undefined} */
  #running;
  #since = 0;

  /**
   * @param {Match} match
   * @param {HTMLElement[]} faces
   * @param {(side: Side) => void} onFlag
   * @param {AbortSignal} signal
   */
  constructor(match, faces, onFlag, signal) {
    this.match = match;
    this.faces = faces;
    const timer = setInterval(() => {
      const side = this.#running;
      this.run(side);
      if (side !== undefined && match.remaining[side] === 0) onFlag(side);
    }, TICK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {Side} [side] Whose time runs from now on. */
  run(side) {
    const { terms, remaining } = this.match;
    if (!terms.minutes) return;
    const now = performance.now();
    if (this.#running !== undefined && isConnected())
      remaining[this.#running] = Math.max(
        Math.round(remaining[this.#running] - (now - this.#since)),
        0,
      );
    this.#running = side;
    this.#since = now;
    this.faces.forEach((face, index) => {
      face.textContent = clockText(remaining[index]);
      assign(face, { "data-running": index === side, "data-low": remaining[index] < LOW_MS });
    });
  }

  /** Ends the running side's move, which earns the increment. */
  press() {
    const side = this.#running;
    this.run();
    if (side !== undefined && this.match.remaining[side])
      this.match.remaining[side] += this.match.terms.increment * 1000;
  }

  /** The limits of a search on this clock. */
  limits() {
    const [p1time, p2time] = this.match.remaining;
    const increment = this.match.terms.increment * 1000;
    return this.match.terms.minutes
      ? { p1time, p2time, p1inc: increment, p2inc: increment }
      : undefined;
  }
}
