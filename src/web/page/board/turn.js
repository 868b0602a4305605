// A turn that is being put together, choice by choice. It only narrows the server's legal moves.
import { isCell, isColour, LEAVE, stepsOf } from "../core/notation.js";
import { between } from "./geometry.js";

/** @import { Cells, Point } from "../core/types.js" */

export const CLAIM = "claim";

/** A legal move. Most are placements, and are never looked at beyond their marble and its ring. */
class Candidate {
  /** @type {string[] | undefined} */
  #steps;

  /**
   * @param {string} move
   * @param {Set<string>} leavers The moves that leave a group unclaimed.
   */
  constructor(move, leavers) {
    this.move = move;
    this.leavers = leavers;
  }

  get steps() {
    const { move, leavers } = this;
    return (this.#steps ??= leavers.has(move + LEAVE) ? [...stepsOf(move), CLAIM] : stepsOf(move));
  }

  /** @param {number} index */
  step(index) {
    if (index > 1 || !isColour(this.move[0])) return this.steps[index];
    return index ? this.move.slice(1, 3) : this.move[0];
  }
}

/** The moves that start with the same steps. There can be thousands, so they are sorted only once. */
class Fork {
  /** @type {Candidate[]} */
  moves = [];
  /** @type {Map<string, Fork> | undefined} */
  #branches;

  /** @param {number} depth The number of those steps. */
  constructor(depth) {
    this.depth = depth;
  }

  /** By the next step. */
  get branches() {
    if (this.#branches) return this.#branches;
    this.#branches = new Map();
    for (const entry of this.moves) {
      const step = entry.step(this.depth);
      if (!step) continue;
      let branch = this.#branches.get(step);
      if (!branch) this.#branches.set(step, (branch = new Fork(this.depth + 1)));
      branch.moves.push(entry);
    }
    return this.#branches;
  }
}

/** @type {WeakMap<string[], Fork>} */
const roots = new WeakMap();

/** @param {string[]} legal */
function rootOf(legal) {
  const known = roots.get(legal);
  if (known) return known;
  const root = new Fork(0);
  const leavers = new Set(legal.filter((move) => move.endsWith(LEAVE)));
  root.moves = legal.map((move) => new Candidate(move, leavers));
  roots.set(legal, root);
  return root;
}

export class Turn {
  /** @type {string[]} */
  steps = [];
  /** The steps at the start that cannot be taken back. */
  fixed = 0;
  #root;

  /** @param {string[]} legal */
  constructor(legal) {
    this.#root = rootOf(legal);
    const [first, another] = this.options();
    if (isCell(first) && !another) this.fix(first);
  }

  /** @param {string[]} start */
  #forkAfter(start) {
    return start.reduce((fork, step) => fork.branches.get(step) ?? new Fork(0), this.#root);
  }

  /** @param {string} step A first step that there is no way around. */
  fix(step) {
    this.steps = [step];
    this.fixed = 1;
  }

  /** @param {string[]} start */
  candidates(start = this.steps) {
    return this.#forkAfter(start).moves;
  }

  /** @param {string[]} start */
  options(start = this.steps) {
    return [...this.#forkAfter(start).branches.keys()];
  }

  /** The first steps that may replace the one taken. */
  openings() {
    return this.fixed ? [] : this.options([]);
  }

  /** The rings that may be chosen ahead of the marble for them. */
  rings() {
    if (this.steps.length) return [];
    const colours = this.options().filter(isColour);
    return [...new Set(colours.flatMap((colour) => this.options([colour])))];
  }

  /**
   * Goes on with this step, or starts anew with it. False if it can do neither.
   * @param {string} step
   */
  take(step) {
    if (this.options().includes(step)) this.steps = [...this.steps, step];
    else if (this.openings().includes(step)) this.steps = this.#restartedWith(step);
    else return false;
    return true;
  }

  /** @param {string} step */
  #restartedWith(step) {
    const [first, ring] = this.steps;
    if (isColour(first) && isColour(step) && ring) return [step, ring];
    return step === first && !ring ? [] : [step];
  }

  isBegun() {
    return this.steps.length > this.fixed;
  }

  /** @param {number} length */
  backTo(length) {
    this.steps = this.steps.slice(0, Math.max(length, this.fixed));
  }

  /** The move, once its last step is taken. */
  move(start = this.steps) {
    const [first] = this.candidates(start);
    return first?.steps.length === start.length ? first.move : undefined;
  }

  /**
   * The board as it looks so far.
   * @param {Cells} start
   * @param {Map<string, Point>} points
   */
  preview(start, points) {
    const cells = { ...start };
    const [first, ...rest] = this.steps;
    if (isColour(first)) {
      if (rest[0]) cells[rest[0]] = first;
      if (isCell(rest[1])) cells[rest[1]] = ".";
      return cells;
    }
    rest.forEach((to, hop) => {
      const from = this.steps[hop];
      cells[from] = cells[between(points, from, to)] = "o";
      cells[to] = start[first];
    });
    return cells;
  }

  /**
   * For each cell that may come next, the share of the moves through it that are among `losing`.
   * @param {Set<string>} losing
   */
  shares(losing) {
    /** @type {Map<string, { all: number, lost: number }>} */
    const tallies = new Map();
    for (const { move, steps } of this.candidates()) {
      const cell = steps.slice(this.steps.length).find(isCell);
      if (!cell) continue;
      const { all, lost } = tallies.get(cell) ?? { all: 0, lost: 0 };
      tallies.set(cell, { all: all + 1, lost: lost + Number(losing.has(move)) });
    }
    const risky = [...tallies].filter(([, { lost }]) => lost);
    return new Map(risky.map(([cell, { all, lost }]) => [cell, lost / all]));
  }
}
