// The players' clocks. They stand while the game is out of view or the server is away.
import { ask, isConnected } from "../core/connection.js";
import { assign } from "../core/dom.js";
import { PerGame, watch } from "../core/store.js";
import { Latest } from "../core/tasks.js";
import { lineOf, matchOf } from "./match.js";

/** @import { Game } from "../core/game.js" */
/** @import { Side } from "../core/types.js" */

const TICK_MS = 100;
const HEARTBEAT_MS = 1000;
const LOW_MS = 10_000;

/**
 * The match holds the clocks as they stood at its last event, and this the time used since.
 * @type {PerGame<{ turn: string, used: number }>}
 */
const timeUsed = new PerGame("clocks");

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return milliseconds < LOW_MS ? `${text}.${Math.floor(milliseconds / 100) % 10}` : text;
}

export class Clock {
  /** @type {Side | undefined} Whose turn is being timed. */
  #side;
  #isRunning = false;
  #since = 0;
  #used = 0;
  /** The part of the time used for which the server is known to have been there. */
  #confirmed = 0;
  #awaitsHeartbeat = false;

  /**
   * @param {Game} game
   * @param {HTMLElement[]} faces
   * @param {(side: Side) => void} onFlag
   * @param {AbortSignal} signal
   */
  constructor(game, faces, onFlag, signal) {
    this.game = game;
    this.faces = faces;
    this.onFlag = onFlag;
    this.heartbeat = new Latest(signal);
    const timer = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.stop();
    });
    addEventListener("pagehide", () => this.#charge(), { signal });
    watch(timeUsed.key, () => this.#catchUp(), signal);
  }

  /**
   * Takes up the game's present turn where it was left, in this tab or another.
   * @param {Side | undefined} side Whose time counts, if anyone's.
   * @param {boolean} runs
   */
  set(side, runs) {
    this.stop();
    this.#side = matchOf(this.game).terms.minutes ? side : undefined;
    this.#isRunning = runs && this.#side !== undefined;
    this.#since = performance.now();
    this.#used = this.#confirmed = 0;
    this.#catchUp();
  }

  stop() {
    this.#charge();
    this.#isRunning = this.#awaitsHeartbeat = false;
    this.heartbeat.stop();
    this.#draw();
  }

  /** Leaves the turn without storing its time, because the game has gone on from it. */
  clear() {
    this.#isRunning = false;
    this.set(undefined, false);
  }

  /**
   * Books the time used into the match, just before an event or the end is added to it.
   * @param {boolean} isMove A move earns the increment.
   */
  press(isMove) {
    this.stop();
    const [match, side, left] = [matchOf(this.game), this.#side, this.#left()];
    if (isMove && side !== undefined && left[side]) left[side] += match.terms.increment * 1000;
    if (match.terms.minutes) match.history[match.events.length] = match.remaining;
    match.remaining = left;
    this.#used = this.#confirmed = 0;
    this.#draw();
    if (side !== undefined) timeUsed.set(this.game.id, { turn: "", used: 0 });
  }

  /** The limits of a search, if a clock is running. */
  limits() {
    const [p1time, p2time] = this.#left();
    const increment = matchOf(this.game).terms.increment * 1000;
    return this.#isRunning ? { p1time, p2time, p1inc: increment, p2inc: increment } : undefined;
  }

  #turn() {
    const { events, remaining } = matchOf(this.game);
    return `${events.length} ${remaining}`;
  }

  #left() {
    return matchOf(this.game).remaining.map((time, side) =>
      side === this.#side ? Math.max(Math.round(time - this.#used), 0) : time,
    );
  }

  #catchUp() {
    const stored = timeUsed.get(this.game.id);
    if (stored?.turn === this.#turn() && stored.used > this.#used)
      this.#used = this.#confirmed = stored.used;
    this.#draw();
  }

  #charge() {
    if (!this.#isRunning) return;
    const now = performance.now();
    this.#used = isConnected() ? this.#used + now - this.#since : this.#confirmed;
    this.#since = now;
    timeUsed.set(this.game.id, { turn: this.#turn(), used: this.#used });
  }

  #tick() {
    const side = this.#side;
    if (!this.#isRunning || side === undefined) return;
    this.#charge();
    this.#draw();
    const isDue = this.#used - this.#confirmed >= HEARTBEAT_MS || !this.#left()[side];
    if (isDue && !this.#awaitsHeartbeat)
      this.heartbeat.run((signal) => this.#confirm(side, signal));
  }

  /**
   * Nothing else calls the server while a person thinks, so its absence would go unnoticed.
   * @param {Side} side
   * @param {AbortSignal} signal
   */
  async #confirm(side, signal) {
    const used = this.#used;
    this.#awaitsHeartbeat = true;
    await ask("game", lineOf(this.game), signal);
    this.#awaitsHeartbeat = false;
    this.#confirmed = Math.min(used, this.#used);
    if (this.#confirmed >= matchOf(this.game).remaining[side] - 1) this.onFlag(side);
  }

  #draw() {
    if (!matchOf(this.game).terms.minutes) return;
    this.#left().forEach((time, side) => {
      const runs = this.#isRunning && side === this.#side && isConnected();
      this.faces[side].textContent = clockText(time);
      assign(this.faces[side], { "data-running": runs, "data-low": time < LOW_MS });
    });
  }
}
