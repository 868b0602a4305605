// The board with the players and the pool around it, and the making of a move on it.
import { extend, foresee } from "../core/api.js";
import { assign, el, fill } from "../core/dom.js";
import { onKeys } from "../core/keys.js";
import { COLOURS, isCell, isColour, LEAVE, PASS, stepsOf } from "../core/notation.js";
import { button } from "../core/widgets.js";
import { animate, pathOf, settle, skipTravel, timeLeft } from "./animate.js";
import { allowDragging } from "./drag.js";
import { EvalBar } from "./eval-bar.js";
import { instruction, targetsOf } from "./guidance.js";
import { drawMarks, drawPlan, drawRisks } from "./marks.js";
import { PlayerCard, PoolCard } from "./players.js";
import { Targets } from "./targets.js";
import { CLAIM, Turn } from "./turn.js";
import { BoardView } from "./view.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Cells, Colour, Line, Side, State } from "../core/types.js" */
/** @import { Mark, Plan } from "./marks.js" */

/**
 * @typedef {object} Scene
 * @property {State} state
 * @property {string[]} names
 * @property {Side} [near] Who sits at the bottom.
 * @property {Child[]} [prompt] Shown before the instruction for the turn, if there is one.
 * @property {(move: string) => void} [onMove] Without it, no move can be made.
 * @property {Line} [line] What led here. With it, a move's position is asked for ahead of the click.
 * @property {(colour: Colour) => void} [onPick] With it, a marble that is picked must be played.
 * @property {Colour} [held] A marble that has been picked so.
 * @property {(cell: string) => void} [onCell] Takes every click on a cell, for editing.
 */

export class Stage {
  view = new BoardView();
  evalBar = new EvalBar();
  players = [new PlayerCard(0), new PlayerCard(1)];
  #pool = new PoolCard((colour, byKey) => this.#pick(colour, byKey));
  #targets = new Targets(
    this.view,
    (step) => this.#choose(step),
    (cell) => this.#aim(cell),
  );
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
    allowDragging(
      parent,
      (step) => this.#lift(step),
      (cell) => this.#drop(cell),
    );
    const picks = COLOURS.map((colour) => [colour.toLowerCase(), () => this.#pick(colour, true)]);
    onKeys({
      ...Object.fromEntries(picks),
      Escape: () => this.#escape(),
      Backspace: () => this.#backTo((this.#turn?.steps.length ?? 0) - 1),
    });
  }

  /**
   * Returns the milliseconds until the board is at rest.
   * @param {Scene} scene
   */
  show(scene) {
    const [shown, { state }] = [this.#scene?.state, scene];
    const stays = shown?.position === state.position && !this.#made;
    const follows = Boolean(state.last) && shown?.position === state.before;
    const unseen = follows && this.#made !== state.last;
    this.#scene = scene;
    this.#startTurn(scene, stays);
    if (!stays) this.markPlan();
    if (!stays) [this.#marks, this.#losing] = [[], new Set()];
    for (const card of this.players)
      card.draw(state, scene.names[card.side], card.side === (scene.near ?? 0));
    assign(this.view.root, { "data-position": state.position });
    if (unseen || !(follows || stays)) settle(this.view);
    const before = unseen && shown ? shown.cells : this.view.cells;
    this.#draw();
    if (follows) this.#animate(before, unseen ? pathOf(state.last ?? "") : [], 1 - state.turn);
    return timeLeft(this.view);
  }

  /** Takes no move until the next scene, which may be slow to come. */
  lock() {
    if (!this.#scene) return;
    const { state, names, near } = this.#scene;
    this.show({ state, names, near });
  }

  /** Drops all that a section added to the board. */
  release() {
    this.lock();
    this.mark([]);
    this.markPlan();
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

  /** @param {Plan} [plan] It lasts likewise. */
  markPlan(plan) {
    drawPlan(this.view, plan);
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

  /**
   * @param {Colour} colour
   * @param {boolean} byKey If so, the keys go on to the board.
   */
  #pick(colour, byKey) {
    this.#choose(colour);
    if (byKey && this.#turn?.steps.length) this.#targets.focus();
  }

  /** @param {string} step Where a drag starts: a colour in the pool, or a cell. */
  #lift(step) {
    const colour = isColour(step) ? step : this.view.cells[step];
    const turn = this.#made ? undefined : this.#turn;
    if (!turn || !isColour(colour) || (isColour(turn.steps[0]) && turn.steps.length > 1))
      return undefined;
    this.#ring = "";
    if (turn.steps.at(-1) !== step) this.#choose(step);
    return turn.steps.at(-1) === step ? colour : undefined;
  }

  /** @param {string} cell */
  #drop(cell) {
    if (!isCell(cell) || !this.#turn?.options().includes(cell)) return;
    this.#choose(cell);
    skipTravel(this.view);
  }

  /** @param {string} cell Where the pointer or the focus has come. */
  #aim(cell) {
    const [line, move] = [this.#scene?.line, this.#turn?.move([...this.#turn.steps, cell])];
    if (line && move) foresee(extend(line, move));
  }

  /** Cancels the turn, or with none begun hands the arrow keys back to the list of moves. */
  #escape() {
    if (this.#ring || this.#turn?.isBegun()) this.#backTo(0);
    else this.#targets.blur();
  }

  /** @param {string} step */
  #choose(step) {
    const [scene, turn, ring] = [this.#scene, this.#turn, this.#ring];
    if (isCell(step)) scene?.onCell?.(step);
    if (!scene || !turn || this.#made || !(step || ring)) return;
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
    animate(this.view, before, { path, supply, winnings: this.players[mover].tracks });
  }

  #draw() {
    if (!this.#scene) return;
    const { state, onCell } = this.#scene;
    const turn = this.#made ? undefined : this.#turn;
    const steps = this.#turn?.steps ?? [];
    const openings = turn?.openings() ?? [];
    this.view.fit(state.cells);
    this.view.draw(this.#turn?.preview(state.cells, this.view.points) ?? state.cells);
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
    this.#drawPrompt([...(this.#scene.prompt ?? []), ...(turn ? this.#ask(turn) : [])]);
  }

  /** @param {Child[]} children If the button with the keyboard's focus goes, the board gets it. */
  #drawPrompt(children) {
    const hadFocus = this.#prompt.querySelector(":focus-visible");
    fill(this.#prompt, ...children);
    if (hadFocus && !this.#prompt.contains(document.activeElement)) this.#targets.focus();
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
      turn.isBegun() &&
      button("Cancel", () => this.#backTo(0), { title: "Cancel this turn (Esc)" });
    return [
      el("span", {}, this.#ring ? `Pick a marble for ${this.#ring}.` : instruction(turn)),
      ...buttons,
      cancel,
    ];
  }
}
