// Work that can be called off.
import { report } from "./notices.js";

/** Runs one piece of work at a time: a new one calls off the last, as does the parent signal. */
export class Latest {
  #controller = new AbortController();

  /** @param {AbortSignal} parent */
  constructor(parent) {
    this.parent = parent;
    parent.addEventListener("abort", () => this.stop());
  }

  stop() {
    this.#controller.abort();
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} work */
  run(work) {
    this.stop();
    if (this.parent.aborted) return;
    this.#controller = new AbortController();
    work(this.#controller.signal).catch(report);
  }
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal?.throwIfAborted();
}

/**
 * However often the result is called, `draw` runs at most once in so many milliseconds, and always
 * after the last call.
 * @param {number} milliseconds
 * @param {() => void} draw
 */
export function sparingly(milliseconds, draw) {
  let requested = false;
  let drawn = -Infinity;
  const run = () => {
    [requested, drawn] = [false, performance.now()];
    draw();
  };
  return () => {
    if (!requested) setTimeout(run, Math.max(drawn + milliseconds - performance.now(), 0));
    requested = true;
  };
}
