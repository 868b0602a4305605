// The review of a game: asks the server for it, and shows its graph, grades and findings.
import { lastEvent } from "../core/connection.js";
import { el, fill } from "../core/dom.js";
import { counted } from "../core/notation.js";
import { Latest } from "../core/tasks.js";
import { button } from "../core/widgets.js";
import { recordOf } from "../library/record.js";
import { graph } from "./graph.js";

/** @import { Game } from "../core/game.js" */
/** @import { Note } from "../core/move-list.js" */
/** @import { MoveNode } from "../core/tree.js" */

/** @typedef {{ proven: boolean, winner?: number, cp?: number, chance: number }} Verdict */
/** @typedef {{ move: string, line: string[], score: Verdict }} TriedMove */
/** @typedef {{ ply: number, player: number, position: string, turns: number, line: string[], themes: string[] }} MissedWin */
/** @typedef {{ proven: boolean, text: string, ply: number | null, line: string[] }} Point */

/**
 * @typedef {object} ReviewedMove
 * @property {number} ply
 * @property {number} player 1 or 2.
 * @property {string} move
 * @property {string} grade
 * @property {boolean} [uncertain]
 * @property {boolean} [loses_by_table]
 * @property {boolean} loses
 * @property {boolean} missed_win
 * @property {Verdict} score
 * @property {TriedMove | null} alternative
 */

/**
 * @typedef {object} Review As `zertz review --to json` gives a game.
 * @property {string} headline
 * @property {number | null} turning_point
 * @property {{ accuracy: number | null }[]} [scorecards] A review by version 0.1.0 lacks these two.
 * @property {MissedWin[]} [puzzles]
 * @property {Verdict} start_score
 * @property {ReviewedMove[]} moves
 * @property {{ title: string, ply: number, points: Point[] }[]} findings
 */

/** @type {Record<string, string>} */
const MARKS = { blunder: "??", mistake: "?", inaccuracy: "?!" };

/**
 * The start, and the node of each reviewed move. Nothing if one of them has been deleted.
 * @param {Game} game
 */
export function reviewedNodes({ recordRoot, review }) {
  const moves = review?.moves.map(({ move }) => move) ?? [];
  const nodes = recordRoot.find(moves).path().slice(recordRoot.ply);
  return review && nodes.length === moves.length ? [recordRoot, ...nodes] : [];
}

/**
 * @param {Review} review
 * @param {number} side
 */
export function mistakesOf({ moves, turning_point }, side) {
  return moves.filter(
    ({ ply, player, grade, alternative }) =>
      player === side + 1 &&
      (ply === turning_point || (alternative && (grade === "blunder" || grade === "mistake"))),
  );
}

/**
 * @param {ReviewedMove} move
 * @returns {Note}
 */
export function noteOn({ grade, uncertain, loses, loses_by_table, missed_win, alternative }) {
  const mark = MARKS[grade] ?? "";
  const loss = loses ? "loses by force" : loses_by_table && "loses by the opening table";
  const flaws = [missed_win && "misses a forced win", loss].filter(Boolean).join(" and ");
  const name = grade.charAt(0).toUpperCase() + grade.slice(1);
  const better = (mark && alternative?.line) || [];
  return {
    grade,
    mark,
    better,
    text:
      mark || uncertain
        ? `${name}${uncertain ? " (uncertain)" : ""}${flaws ? `: it ${flaws}` : ", by estimate"}.`
        : "",
  };
}

/** @param {Game} game */
export function notesOf(game) {
  const moves = game.review?.moves ?? [];
  return new Map(
    reviewedNodes(game)
      .slice(1)
      .map((node, index) => [node, noteOn(moves[index])]),
  );
}

export class ReviewPanel {
  root = el("div", { class: "review" });
  #chart = el("div");
  /** @type {HTMLProgressElement | undefined} While a review runs. */
  #progress;
  /** @type {Review | undefined} The one whose findings are drawn. */
  #drawn;

  /**
   * @param {Game} game
   * @param {{ go: (node: MoveNode) => void, explain: (from: MoveNode, moves: string[]) => void, retry: (side: number) => void }} actions
   * @param {AbortSignal} signal
   */
  constructor(game, actions, signal) {
    this.game = game;
    this.actions = actions;
    this.work = new Latest(signal);
  }

  /** Is there a main line that the review, if any, does not cover, or a review by 0.1.0? */
  isDue() {
    const end = this.game.recordRoot.mainLine().at(-1);
    const isCovered = end === reviewedNodes(this.game).at(-1) && this.game.review?.scorecards;
    return Boolean(end) && !this.#progress && !isCovered;
  }

  start() {
    const progress = (this.#progress = el("progress", { "aria-label": "Review", value: 0 }));
    const finish = () => {
      this.work.stop();
      [this.#progress, this.#drawn] = [undefined, undefined];
      this.actions.go(this.game.cursor);
    };
    fill(
      this.root,
      el("div", { class: "section working" }, "Reviewing", progress, button("Stop", finish)),
    );
    this.work.run((signal) =>
      this.#fetch(progress, signal).finally(() => signal.aborted || finish()),
    );
    this.actions.go(this.game.cursor);
  }

  /**
   * @param {HTMLProgressElement} progress
   * @param {AbortSignal} signal
   */
  async #fetch(progress, signal) {
    const show = (/** @type {number} */ done) => (progress.value = done);
    this.game.review = (await lastEvent("review", recordOf(this.game), signal, show)).review;
  }

  draw() {
    if (this.#progress) return;
    const nodes = reviewedNodes(this.game);
    const review = nodes.length ? this.game.review : undefined;
    if (!review) return fill(this.root);
    fill(
      this.#chart,
      graph(review, nodes.indexOf(this.game.cursor), (ply) => this.actions.go(nodes[ply])),
    );
    if (review === this.#drawn) return;
    this.#drawn = review;
    const findings = review.findings.map((finding) => this.#finding(finding, nodes));
    const headline = el("details", {}, el("summary", {}, review.headline), ...findings);
    fill(
      this.root,
      this.#chart,
      el(
        "div",
        { class: "section stack" },
        headline,
        ...[0, 1].map((side) => this.#tally(review, side)),
      ),
    );
  }

  /**
   * @param {Review["findings"][number]} finding
   * @param {MoveNode[]} nodes
   */
  #finding({ title, ply, points }, nodes) {
    const paragraphs = points.map(({ proven, text, ply: from, line }) => {
      const start = nodes[(from ?? 1) - 1];
      const show = () =>
        proven
          ? this.actions.explain(start, line)
          : this.actions.go(this.game.explore(start, line)[0]);
      const tag = el(
        "span",
        { class: proven ? "tag" : "tag estimated" },
        proven ? "proven" : "estimated",
      );
      return el(
        "p",
        {},
        tag,
        ` ${text} `,
        line.length > 0 && button("Step through", show, { class: "link" }),
      );
    });
    const heading = button(title, () => this.actions.go(nodes[ply] ?? nodes[ply - 1]), {
      class: "link title",
    });
    return el("div", { class: "finding" }, heading, ...paragraphs);
  }

  /**
   * @param {Review} review
   * @param {number} side
   */
  #tally(review, side) {
    const own = review.moves.filter(({ player }) => player === side + 1);
    const counts = Object.keys(MARKS).map((grade) => {
      const count = own.filter((move) => move.grade === grade).length;
      return el("small", { "data-grade": count > 0 && grade }, counted(count, grade));
    });
    const accuracy = review.scorecards?.[side].accuracy ?? undefined;
    const mistakes = mistakesOf(review, side).length;
    const retry = button("Retry", () => this.actions.retry(side), {
      disabled: !mistakes,
      title: `Retry ${counted(mistakes, "mistake")}`,
    });
    return el(
      "div",
      { class: `tally side-${side}` },
      el("span", { class: "badge", title: this.game.names[side] }, side + 1),
      el(
        "div",
        {},
        accuracy !== undefined &&
          el("small", { class: "accuracy" }, `${Math.round(accuracy)}% accuracy`),
        ...counts,
      ),
      retry,
    );
  }
}
