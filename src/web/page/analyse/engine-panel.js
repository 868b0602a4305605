// The engine's view of the position: its score, its lines, and the opponent's threat.
import { search } from "../core/api.js";
import { el, fill } from "../core/dom.js";
import { forFirstPlayer, other, scoreText, turnsOf, winsText } from "../core/notation.js";
import { Latest, sparingly } from "../core/tasks.js";
import { button } from "../core/widgets.js";
import { preferences } from "./preferences.js";

/** @import { Stage } from "../board/stage.js" */
/** @import { Mark } from "../board/marks.js" */
/** @import { Info, Line, Score, Side, State } from "../core/types.js" */

const THINK_MS = 15_000;
const THREAT_MS = 1000;
const REDRAW_MS = 120;
const MOVES_SHOWN = 8;

export class EnginePanel {
  score = el("output", { class: "score", "aria-label": "Score", "aria-live": "off" });
  status = el("span", { class: "help" });
  #proof = el("div", { class: "proof" });
  #rows = el("div", { class: "lines" });
  #threatRow = el("div", { class: "threat-line" });
  root = el("div", {}, this.#rows, this.#proof, this.#threatRow);
  /** @type {Info[]} */
  #lines = [];
  /** @type {Info | undefined} */
  #threat;
  /** @type {{ line: Line, state: State, names: string[] } | undefined} */
  #subject;
  /** @type {string | undefined} The first move of the line under the pointer. */
  #hovered;
  #pressed = false;
  #busy = { lines: false, threat: false };
  #redraw = sparingly(REDRAW_MS, () => this.#draw());

  /**
   * @param {Stage} stage
   * @param {(moves: string[], steps: number) => void} onPlay Adds a line, and goes so far into it.
   * @param {(moves: string[]) => void} onExplain Starts to step through a proven win.
   * @param {AbortSignal} signal
   */
  constructor(stage, onPlay, onExplain, signal) {
    this.onExplain = onExplain;
    this.stage = stage;
    this.onPlay = onPlay;
    this.signal = signal;
    this.thinking = new Latest(signal);
    this.watching = new Latest(signal);
    // A button that is replaced between press and release would lose its click.
    this.root.addEventListener("pointerdown", () => (this.#pressed = true));
    const release = () => {
      if (this.#pressed) this.#redraw();
      this.#pressed = false;
    };
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, { signal });
    this.#rows.addEventListener("pointerleave", () => this.#hover(undefined));
  }

  /** The move that the engine would play, once it has one. */
  best() {
    return this.#lines[0]?.pv[0];
  }

  stop() {
    this.thinking.stop();
    this.watching.stop();
    this.#lines = [];
    this.#threat = undefined;
    this.#subject = undefined;
    this.#hovered = undefined;
    this.#busy = { lines: false, threat: false };
  }

  /**
   * @param {Line} line
   * @param {State} state
   * @param {string[]} names
   */
  study(line, state, names) {
    this.stop();
    this.#subject = { line, state, names };
    const { engine, threat } = preferences.values;
    if (engine && state.legal.length) this.#think(THINK_MS);
    if (threat && state.legal.length && !this.#mustJump())
      this.watching.run((signal) => this.#watch(line, signal));
    this.#draw();
  }

  /** @param {number} [movetime] */
  #think(movetime) {
    const { multipv, threads, hash } = preferences.values;
    const request = { ...this.#subject?.line, multipv, threads, hash, movetime };
    this.#busy.lines = true;
    this.thinking.run(async (signal) => {
      await search(request, signal, (info) => {
        this.#lines[(info.multipv ?? 1) - 1] = info;
        this.#redraw();
      });
      this.#busy.lines = false;
      this.#redraw();
    });
  }

  /**
   * @param {Line} line
   * @param {AbortSignal} signal
   */
  async #watch(line, signal) {
    this.#busy.threat = true;
    const { best, info } = await search({ ...line, threat: true, movetime: THREAT_MS }, signal);
    this.#threat = best ? info : undefined;
    this.#busy.threat = false;
    this.#redraw();
  }

  /**
   * What a line's button does, unless the board has moved on since it was drawn.
   * @param {string[]} moves
   * @param {number} steps
   */
  #player(moves, steps) {
    const subject = this.#subject;
    return () => subject === this.#subject && this.onPlay(moves, steps);
  }

  #mustJump() {
    return this.#subject?.state.legal[0]?.startsWith("x");
  }

  /** @param {string | undefined} move */
  #hover(move) {
    this.#hovered = move;
    /** @type {[string | undefined, Mark["kind"]][]} */
    const wanted = [
      [this.#threat?.pv[0], "threat"],
      [move ?? this.best(), "best"],
    ];
    this.stage.mark(wanted.flatMap(([each, kind]) => (each ? { move: each, kind } : [])));
  }

  #draw() {
    if (!this.#subject || this.signal.aborted || this.#pressed) return;
    const { state, names } = this.#subject;
    const { engine, multipv } = preferences.values;
    const [best] = this.#lines;
    this.#drawScore(state, best);
    const count = engine && state.legal.length ? multipv : 0;
    fill(
      this.#rows,
      ...Array.from({ length: count }, (_, rank) => this.#row(this.#lines[rank], state.turn)),
    );
    fill(
      this.#proof,
      ...(best?.mate
        ? this.#proofOf(best, names[best.mate > 0 ? state.turn : other(state.turn)])
        : []),
    );
    fill(this.#threatRow, ...this.#threatText(state, names));
    this.#hover(this.#hovered);
  }

  /**
   * @param {State} state
   * @param {Info | undefined} best
   */
  #drawScore({ result, turn }, best) {
    /** @type {Score | undefined} */
    const final = { p1win: { mate: 1 }, p2win: { mate: -1 }, draw: { cp: 0 }, none: undefined }[
      result
    ];
    const score = final ?? (best && forFirstPlayer(best, turn));
    const { engine } = preferences.values;
    if (!engine) this.stage.evalBar.hide();
    else if (score) this.stage.evalBar.show(score);
    const ending = { p1win: "1–0", p2win: "0–1", draw: "½–½", none: "" }[result];
    this.score.textContent = ending || (score ? scoreText(score) : engine ? "…" : "Off");
    const { depth, nps } = best ?? {};
    const speed = this.#busy.lines && nps && ` · ${(nps / 1e6).toFixed(1)} M nodes/s`;
    const deeper =
      best && !this.#busy.lines && button("Go deeper", () => this.#think(), { class: "link" });
    fill(this.status, depth && `Depth ${depth}`, speed || " ", deeper);
  }

  /**
   * @param {Info | undefined} info
   * @param {Side} turn
   */
  #row(info, turn) {
    if (!info) return el("div", { class: "line" });
    const moves = info.pv.slice(0, MOVES_SHOWN).map((move, index) =>
      button(move, this.#player(info.pv.slice(0, index + 1), index + 1), {
        class: "move",
        tabindex: index ? -1 : 0,
      }),
    );
    const score = el("b", {}, scoreText(forFirstPlayer(info, turn)));
    return el(
      "div",
      { class: "line", onpointerenter: () => this.#hover(info.pv[0]) },
      score,
      ...moves,
    );
  }

  /**
   * @param {Info} info
   * @param {string} winner
   */
  #proofOf({ mate = 0, pv }, winner) {
    const subject = this.#subject;
    const text = `${winsText(winner)} in ${turnsOf(mate)}`;
    return [
      el("strong", {}, text),
      el("span", { class: "tag" }, "proven"),
      button("Step through", () => subject === this.#subject && this.onExplain(pv)),
    ];
  }

  /**
   * @param {State} state
   * @param {string[]} names
   */
  #threatText(state, names) {
    if (!preferences.values.threat || !state.legal.length) return [];
    if (this.#mustJump()) return ["A jump is due first."];
    if (!this.#threat) return [this.#busy.threat ? "Looking for a threat…" : "No threat found."];
    const { mate = 0, pv } = this.#threat;
    const name = names[other(state.turn)];
    const gain =
      mate > 0 ? `${winsText(name)} in ${turnsOf(mate)}` : `a gain for ${name}, by estimate`;
    return [el("strong", {}, `Threat: ${gain}`), el("span", {}, pv.join(" "))];
  }
}
