// The board with the players and the pool around it, and the making of a move on it.
import { assign, el, fill } from "../core/dom.js";
import { onKeys } from "../core/keys.js";
import { COLOURS, isCell, isColour, LEAVE, PASS, stepsOf } from "../core/notation.js";
import { button } from "../core/widgets.js";
import { animate, settle } from "./animate.js";
import { EvalBar } from "./eval-bar.js";
import { instruction, targetsOf } from "./guidance.js";
import { drawMarks, drawRisks } from "./marks.js";
import { PlayerCard, PoolCard } from "./players.js";
import { Targets } from "./targets.js";
import { CLAIM, Turn } from "./turn.js";
import { BoardView } from "./view.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Cells, Colour, Side, State } from "../core/types.js" */
/** @import { Mark } from "./marks.js" */

/**
 * @typedef {object} Scene
 * @property {State} state
 * @property {string[]} names
 * @property {Side} [near] Who sits at the bottom.
 * @property {Child[]} [prompt] Shown before the instruction for the turn, if there is one.
 * @property {(move: string) => void} [onMove] Without it, no move can be made.
 * @property {(colour: Colour) => void} [onPick] With it, a marble that is picked must be played.
 * @property {Colour} [held] A marble that has been picked so.
 * @property {(cell: string) => void} [onCell] Takes every click on a cell, for editing.
 */

export class Stage {
  view = new BoardView();
  evalBar = new EvalBar();
  players = [new PlayerCard(0), new PlayerCard(1)];
  #pool = new PoolCard((colour) => this.#pick(colour));
  #targets = new Targets(this.view, (step) => this.#choose(step));
  #prompt = el("div", { class: "prompt", role: "status" });
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Turn | undefined} */
  #turn;
  /** A ring that was chosen ahead of its marble. */
  #ring = "";
  /** @type {string | undefined} The move that was just made here, and so is on the board already. */
  #made;
  /** @type {Mark[]} */
  #marks = [];
  /** @type {Set<string>} */
  #losing = new Set();

  /** @param {HTMLElement} parent */
  constructor(parent) {
    const area = el("div", { class: "board-area" }, this.evalBar.root, this.view.root);
    parent.prepend(this.players[0].root, this.players[1].root, this.#pool.root, area, this.#prompt);
    const picks = COLOURS.map((colour) => [colour.toLowerCase(), () => this.#pick(colour)]);
    onKeys({
      ...Object.fromEntries(picks),
      Escape: () => this.#backTo(0),
      Backspace: () => this.#backTo((this.#turn?.steps.length ?? 0) - 1),
    });
  }

  /**
   * Returns the milliseconds that its animation will take.
   * @param {Scene} scene
   */
  show(scene) {
    const [shown, { state }] = [this.#scene?.state, scene];
    const stays = shown?.position === state.position && !this.#made;
    const follows = Boolean(state.last) && shown?.position === state.before;
    const unseen = follows && this.#made !== state.last;
    this.#scene = scene;
    this.#startTurn(scene, stays);
    if (!stays) [this.#marks, this.#losing] = [[], new Set()];
    for (const card of this.players)
      card.draw(state, scene.names[card.side], card.side === (scene.near ?? 0));
    assign(this.view.root, { "data-position": state.position });
    if (unseen || !(follows || stays)) settle(this.view);
    const before = unseen && shown ? shown.cells : this.view.cells;
    this.#draw();
    if (!follows) return 0;
    const steps = unseen ? stepsOf(state.last ?? "") : [];
    return this.#animate(before, isColour(steps[0]) ? steps.slice(0, 2) : steps, 1 - state.turn);
  }

  /** Leaves the board as it is, but takes no more moves, and drops what a section added. */
  release() {
    if (this.#scene)
      this.show({ state: this.#scene.state, names: this.#scene.names, near: this.#scene.near });
    this.mark([]);
    this.markLosing(new Set());
    this.evalBar.hide();
    for (const card of this.players) card.clock.textContent = "";
  }

  /** @param {Mark[]} marks They last until the position changes. */
  mark(marks) {
    this.#marks = marks;
    const started = (this.#turn?.steps.length ?? 0) > 1;
    drawMarks(this.view, started && this.#losing.size ? [] : marks);
  }

  /** @param {Set<string>} moves Those that lose by force. They last likewise. */
  markLosing(moves) {
    this.#losing = moves;
    drawRisks(this.view, moves.size && this.#turn ? this.#turn.shares(moves) : new Map());
  }

  /** The moves that the turn so far can still become. */
  candidates() {
    return this.#turn?.candidates().map(({ move }) => move) ?? [];
  }

  /**
   * @param {Scene} scene
   * @param {boolean} stays Whether the position is the same, so that a turn can go on.
   */
  #startTurn({ state, onMove, held }, stays) {
    const steps = (stays && this.#turn?.steps) || [];
    const turn = onMove && state.legal.length ? new Turn(state.legal) : undefined;
    if (held) turn?.fix(held);
    if (turn && steps.length && turn.candidates(steps).length) turn.steps = steps;
    this.#turn = turn;
    this.#ring = "";
    this.#made = undefined;
  }

  /** @param {Colour} colour */
  #pick(colour) {
    const byKeyboard =
      this.#pool.root.querySelector(":focus-visible") || !this.#pool.root.matches(":focus-within");
    this.#choose(colour);
    if (byKeyboard && this.#turn?.steps.length) this.#targets.focus();
  }

  /** @param {string} step */
  #choose(step) {
    const [scene, turn, ring] = [this.#scene, this.#turn, this.#ring];
    if (isCell(step)) scene?.onCell?.(step);
    if (!scene || !turn || this.#made) return;
    this.#ring = step !== ring && turn.rings().includes(step) ? step : "";
    const known = turn.steps.length;
    if (this.#ring || !turn.take(step)) {
      const retracts = step === turn.steps[known - 1] && known > 1;
      return this.#backTo(retracts ? known - 1 : known, this.#ring);
    }
    const picked = scene.onPick && isColour(step) && turn.steps.length > 0;
    if (picked) turn.fix(step);
    if (ring && isColour(step)) turn.take(ring);
    this.#made = turn.move();
    this.#showStep(scene, turn, known);
    if (picked) scene.onPick?.(step);
    if (this.#made) scene.onMove?.(this.#made);
  }

  /**
   * @param {Scene} scene
   * @param {Turn} turn
   * @param {number} known The number of steps before this one.
   */
  #showStep(scene, { steps }, known) {
    const before = this.view.cells;
    settle(this.view);
    this.#draw();
    if (steps.length <= known || steps.length < 2) return;
    const removes = isColour(steps[0]) && steps.length > 2;
    this.#animate(before, removes ? [] : steps.slice(-2), scene.state.turn);
  }

  /**
   * @param {number} length
   * @param {string} ring
   */
  #backTo(length, ring = "") {
    if (!this.#turn || this.#made) return;
    this.#turn.backTo(length);
    this.#ring = ring;
    settle(this.view);
    this.#draw();
  }

  /**
   * @param {Cells} before
   * @param {string[]} path
   * @param {number} mover
   */
  #animate(before, path, mover) {
    const supply =
      this.#pool.buttons[COLOURS.findIndex((colour) => colour === path[0])] ?? this.#pool.root;
    return animate(this.view, before, { path, supply, winnings: this.players[mover].tracks });
  }

  #draw() {
    if (!this.#scene) return;
    const { state, onCell } = this.#scene;
    const turn = this.#made ? undefined : this.#turn;
    const steps = this.#turn?.steps ?? [];
    const openings = turn?.openings() ?? [];
    this.view.draw(state.cells);
    if (this.#turn) this.view.draw(this.#turn.preview(state.cells, this.view.points));
    const targets = turn
      ? targetsOf(turn)
      : new Map(
          onCell && Object.keys(state.cells).map((cell) => [cell, /** @type {const} */ ("plain")]),
        );
    const chosen = [...steps.filter(isCell), this.#ring].filter(Boolean);
    this.#targets.set(targets, chosen.length ? chosen : stepsOf(state.last ?? ""));
    this.#targets.offer(this.#ring, openings.filter(isColour));
    this.#pool.draw(state, openings, steps[0]);
    this.mark(this.#marks);
    this.markLosing(this.#losing);
    fill(this.#prompt, ...(this.#scene.prompt ?? []), ...(turn ? this.#ask(turn) : []));
  }

  /** @param {Turn} turn */
  #ask(turn) {
    const answers = { [CLAIM]: "Claim", [LEAVE]: "Leave them", [PASS]: "Pass" };
    const options = turn.options();
    const buttons = Object.entries(answers)
      .filter(([step]) => options.includes(step))
      .map(([step, label]) =>
        button(label, () => this.#choose(step), { class: step !== LEAVE && "primary" }),
      );
    const cancel =
      turn.steps.length > turn.fixed &&
      button("Cancel", () => this.#backTo(0), { title: "Cancel this turn (Esc)" });
    return [
      el("span", {}, this.#ring ? `Pick a marble for ${this.#ring}.` : instruction(turn)),
      ...buttons,
      cancel,
    ];
  }
}
